#include "qml/play/player.h"

#include "core/base/text.h"
#include "qml/art/words.h"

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

Player::Player(QObject *parent)
    : QObject(parent)
{
    connect(&m_director, &Director::sceneChanged, this, &Player::refresh);
    connect(&m_help, &HelpBook::changed, this, &Player::refresh);
}

void Player::setPackage(std::shared_ptr<const Package> package, const std::string &themeId)
{
    m_package = std::move(package);
    m_themeId = themeId;
    if (m_package->machine == m_session.machine()) {
        applyLook();
        refresh();
        return;
    }
    // The timeline refers to the old game, so it goes first.
    m_director.timeline().clear();
    m_session.setMachine(m_package->machine);
    m_board.reset(m_package->machine);
    applyLook();
    const std::string screen = m_pose;
    if (hasScreen(screen)) {
        pose(screen);
        return;
    }
    m_pose = screen.empty() ? screen : "game";
    m_screens.showLadder(m_session.game() ? m_session.game()->base : SpinRules(), 0);
    m_director.cut();
}

void Player::applyLook()
{
    Theme theme = m_package->look(m_themeId);
    if (const Theme *skin = m_package->findTheme(theme[Section::Stage].text("free_spin_skin")); skin && m_wearsSkin)
        theme = m_package->look(skin->id);
    m_sounds.setTheme(theme);
    m_look.show(m_package->machine, std::move(theme));
    m_help.rebuild();
}

void Player::refresh()
{
    if (const bool free = m_director.scene().freeSpins && (m_posesInSkin || !isPosing());
        std::exchange(m_wearsSkin, free) != free)
        applyLook();
    for (PartView *part : m_look.parts()) {
        PartStatus status = statusOf(*part);
        status.shown = isShown(*part);
        if (part->part().properties.contains("text") && part->kind() == PartView::Button) {
            status.caption = qs(part->text("text"));
            status.detail.clear();
        }
        part->setStatus(status);
    }
    emit changed();
}

bool Player::isShown(const PartView &part) const
{
    const Scene &scene = m_director.scene();
    const std::string screen = part.text("screen");
    return !part.part().properties.flag("hidden")
           && (screen == "always" || screen == scene.cover || screen == m_help.screen()
               || screen == (scene.freeSpins ? "free_spins" : "game") || (screen == "win" && scene.winning));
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
    PartStatus status{.enabled = wager && !m_director.scene().busy
                                 && (m_session.canAfford(*wager) || role.ends_with("-less"))};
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

PartStatus Player::statusOf(const PartView &part) const
{
    const std::string &role = part.part().role;
    const Scene &scene = m_director.scene();
    const Game *game = m_session.game();
    const bool canPay = game && m_session.canAfford(m_session.wager());
    if (role.empty() || role == "title" || role == "currency") {
        if (part.kind() == PartView::Wheel || part.kind() == PartView::Pick)
            return {.caption = scene.coverTitle};
        return {.caption = qs(part.part().properties.text("text"))};
    }
    if (role.starts_with("line") || role.starts_with("bet"))
        return wagerButtonStatus(role, part.index());
    if (role == "balance")
        return {.caption = moneyText(m_session.balance() - (scene.busy ? m_session.round().win : 0))};
    if (role == "stake")
        return {.caption = moneyText(game ? game->stake : 0)};
    if (role == "win")
        return {.caption = moneyText(scene.win)};
    if (role == "spin")
        return {.caption = scene.busy ? tr("SKIP") : tr("SPIN"), .enabled = scene.busy ? !scene.awaitsPick : canPay};
    if (role == "help")
        return {.caption = tr("PAYS"), .enabled = !scene.busy, .on = !m_help.screen().empty()};
    if (role == "cash-slot")
        return {.caption = tr("ADD CASH"), .enabled = !scene.busy, .on = game && !canPay && !scene.busy};
    if (role == "banner")
        return {.caption = scene.coverTitle, .detail = scene.coverDetail};
    if (role == "free-counter" && scene.freeSpins)
        return {.caption = tr("%1 of %2").arg(scene.freeSpins->played).arg(scene.freeSpins->total),
                .detail = tr("FREE SPINS")};
    if (role == "free-total")
        return {.caption = moneyText(scene.win - scene.winBeforeFreeSpins), .detail = tr("TOTAL WON")};
    if (role != "message" || scene.busy || !scene.message.isEmpty())
        return {.caption = role == "message" ? scene.message : QString()};
    const QString invitation = qs(part.part().properties.text("text", tr("Press Spin or Space to play").toStdString()));
    return {.caption = !game ? qs(m_session.refusal()) : canPay ? invitation : tr("Lower the bet or add cash")};
}

void Player::press(const QString &role, int index)
{
    const Scene &scene = m_director.scene();
    if (isPosing() || (scene.busy && role != "spin"))
        return;
    if (role == "spin" && scene.busy) {
        m_director.timeline().skip();
    } else if (role == "spin" && m_session.game() && m_session.canAfford(m_session.wager())) {
        m_help.close();
        m_director.startRound();
    } else if (role == "help") {
        m_sounds.play("button");
        m_help.toggle();
    } else if (role == "cash-slot") {
        m_sounds.play("cash_in");
        m_session.addCredits();
        refresh();
    } else if (const std::optional<Wager> wager = wagerOf(role.toStdString(), index);
               wager && wagerButtonStatus(role.toStdString(), index).enabled) {
        m_sounds.play("button");
        m_director.timeline().clear();
        m_session.setWager(*wager);
        m_board.showLines(role.startsWith("line") ? wager->lines : 0);
        m_help.rebuild();
        m_director.cut();
    }
}

} // namespace rw
