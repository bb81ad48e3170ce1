// What each part of the stage says, and whether it is shown and enabled.

#include "qml/art/words.h"
#include "qml/player/player.h"

#include <QKeySequence>

namespace rw {
namespace {

/// The offer that a button stands for: its own, or the one before, at or after the present one.
template <typename Value>
std::optional<Value> offerFor(const std::vector<Value> &offers, Value present, const std::string &step, int index)
{
    if (!step.empty())
        index = int(std::ranges::find(offers, present) - offers.begin())
                + (step == "-less"   ? -1
                   : step == "-more" ? 1
                                     : 0);
    return index >= 0 && index < std::ssize(offers) ? std::optional(offers[size_t(index)]) : std::nullopt;
}

} // namespace

bool Player::isAtRest() const
{
    return !m_director.scene().busy && !isReplaying() && !m_autoplay.isRunning();
}

bool Player::canSpin() const
{
    return m_session.game() && m_session.canAfford(m_session.wager()) && !m_session.till().meters().locked;
}

QString Player::stamp() const
{
    return !isReplaying() && m_session.isForced() ? tr("FORCED") : m_replayStamp;
}

bool Player::isShown(const PartView &part) const
{
    const Scene &scene = m_director.scene();
    const std::string &role = part.part().role;
    const bool showsWin = !scene.winLabel.isEmpty();
    if (part.part().properties.flag("hidden") || ((role == "win" || role == "win-label") && !showsWin)
        || (role.starts_with("session") && showsWin && part.rect() == m_look.part("win")->rect())
        || (role == "session-label" && !isShown(*m_look.part("session"))))
        return false;
    const std::string screen = part.text("screen");
    return screen == "always" || screen == scene.cover || screen == m_help.screen() || screen == m_cabinet.screen()
           || screen == (scene.freeSpins ? "free_spins" : "game") || (screen == "win" && scene.winning);
}

std::optional<Wager> Player::wagerOf(const std::string &role, int index) const
{
    const Wager &now = m_session.wager();
    if (role.starts_with("line")) {
        const std::optional<int> lines = offerFor(m_session.machine().offeredLines(), now.lines, role.substr(4), index);
        return lines ? std::optional(Wager{*lines, now.bet}) : std::nullopt;
    }
    const std::optional<Money> bet = role.starts_with("bet")
                                         ? offerFor(m_session.machine().offeredBets(), now.bet, role.substr(3), index)
                                         : std::nullopt;
    return bet ? std::optional(Wager{now.lines, *bet}) : std::nullopt;
}

PartStatus Player::wagerButtonStatus(const std::string &role, int index) const
{
    const std::optional<Wager> wager = wagerOf(role, index);
    const Wager &now = m_session.wager();
    // A step down is allowed even if that is still too dear: otherwise there would be no way to reach a cheaper one.
    PartStatus status{.enabled = wager && isAtRest()
                                 && (m_session.canAfford(*wager) || wager->lines < now.lines || wager->bet < now.bet)};
    if (role.ends_with("-less") || role.ends_with("-more")) {
        status.caption = role.ends_with("-less") ? "−" : "+";
    } else if (wager) {
        status.on = *wager == now;
        // Where a spin has a fixed cost, the player chooses between whole stakes.
        const Money shown = m_session.game() ? wager->bet * m_session.machine().bets.cost.value_or(1) : wager->bet;
        status.caption = role.starts_with("line") ? QString::number(wager->lines) : moneyText(shown);
        status.detail = role.starts_with("bet") ? tr("BET") : wager->lines == 1 ? tr("LINE") : tr("LINES");
    }
    return status;
}

std::optional<PartStatus> Player::meterStatus(const PartView &part) const
{
    const std::string &role = part.part().role;
    const Scene &scene = m_director.scene();
    const bool showsRound = scene.busy && !isPosing();
    const auto ownOr = [&](const QString &usual) {
        return PartStatus{.caption = part.part().properties.contains("text") ? qs(part.text("text")) : usual};
    };
    if (role == "balance")
        return PartStatus{.caption = moneyText(showsRound ? m_session.balanceInRound() : m_session.balance())};
    if (role == "stake")
        return PartStatus{.caption = moneyText(m_session.game() ? m_session.game()->stake : 0)};
    if (role == "win")
        return PartStatus{.caption = moneyText(scene.singleWin ? scene.singleWin->second : scene.win)};
    if (role == "session")
        return PartStatus{.caption = signedMoneyText(showsRound ? m_session.netBeforeWin() : m_session.net())};
    if (role == "win-label")
        return ownOr(scene.singleWin ? scene.singleWin->first : scene.winLabel);
    if (role == "session-label")
        return ownOr(tr("Net in %1 min").arg(m_cabinet.sessionMinutes()));
    if (role == "currency")
        return ownOr(part.text("image").empty() ? m_cabinet.currencyLabel() : QString());
    return std::nullopt;
}

std::optional<PartStatus> Player::buttonStatus(const std::string &role) const
{
    const Scene &scene = m_director.scene();
    const bool rests = isAtRest();
    const bool locked = m_session.till().meters().locked;
    const auto opening = [&](const QString &caption) {
        return PartStatus{.caption = caption, .enabled = rests, .on = m_cabinet.screen() == role};
    };
    if (role == "spin") {
        return PartStatus{.caption = scene.busy || m_autoplay.isRunning() ? tr("STOP")
                                     : isReplaying()                      ? tr("BACK")
                                                                          : tr("SPIN"),
                          .enabled = rests ? canSpin() : !scene.awaitsChoice};
    }
    if (role == "help")
        return PartStatus{.caption = tr("PAYS"), .enabled = rests, .on = m_help.isOpen()};
    if (role == "cash-slot") {
        const bool needed = m_session.game() && rests && !locked && !canSpin();
        return PartStatus{
            .caption = tr("ADD CASH"), .enabled = rests && !locked, .on = needed || m_cabinet.screen() == "cash"};
    }
    if (role == "cash-out")
        return opening(m_session.balance() > 0 || !rests ? tr("CASH OUT") : tr("QUIT"));
    if (role == "autoplay" && m_autoplay.isRunning())
        return PartStatus{.caption = tr("■ %1").arg(m_autoplay.roundsLeft()), .on = true};
    if (role == "autoplay")
        return opening(tr("AUTO"));
    if (role == "fast")
        return PartStatus{.caption = m_fast ? tr("FAST ✓") : tr("FAST"), .on = m_fast};
    if (role == "menu")
        return PartStatus{
            .caption = tr("MENU"), .enabled = rests || scene.awaitsChoice, .on = m_cabinet.screen() == role};
    return std::nullopt;
}

QString Player::messageText(const PartView &part) const
{
    const Scene &scene = m_director.scene();
    if (m_session.till().meters().locked && isAtRest())
        return tr("Locked out. Lift it on the admin screen");
    if (scene.busy || !scene.message.isEmpty() || !isAtRest())
        return scene.message;
    if (!m_session.game())
        return qs(m_session.refusal());
    if (!canSpin())
        return m_session.balance() > 0 ? tr("Lower the bet or add cash") : tr("Add cash to play");
    const QList<int> keys = m_preferences.keysOf("spin");
    const QString usual =
        keys.isEmpty() ? tr("Press Spin to play")
                       : tr("Press Spin or %1 to play").arg(QKeySequence(keys[0]).toString(QKeySequence::NativeText));
    return qs(part.part().properties.text("text", usual.toStdString()));
}

PartStatus Player::statusOf(const PartView &part) const
{
    const std::string &role = part.part().role;
    const Scene &scene = m_director.scene();
    if (part.kind() == PartView::Wheel || part.kind() == PartView::Pick || part.kind() == PartView::Bonus)
        return {.caption = scene.coverTitle};
    if (part.kind() == PartView::Screen)
        return {.caption = m_cabinet.screen() == part.part().id ? m_cabinet.sheet().title : QString()};
    if (role.empty() || role == "title")
        return {.caption = qs(part.part().properties.text("text"))};
    if (role.starts_with("line") || role.starts_with("bet"))
        return wagerButtonStatus(role, part.index());
    if (role == "banner")
        return {.caption = scene.coverTitle, .detail = scene.coverDetail};
    if (role == "free-counter" && scene.freeSpins)
        return {.caption = tr("%1 of %2").arg(scene.freeSpins->played).arg(scene.freeSpins->total),
                .detail = tr("FREE SPINS")};
    if (role == "free-total")
        return {.caption = moneyText(scene.win - scene.winBeforeFreeSpins), .detail = tr("TOTAL WON")};
    if (role == "message")
        return {.caption = messageText(part)};
    return (part.kind() == PartView::Button ? buttonStatus(role) : meterStatus(part)).value_or(PartStatus());
}

} // namespace rw
