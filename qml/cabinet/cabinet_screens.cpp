#include "qml/cabinet/cabinet_screens.h"

#include "core/base/text.h"
#include "qml/art/words.h"

namespace rw {

CabinetScreens::CabinetScreens(Session &session, const Look &look, Sounds &sounds, Autoplay &autoplay)
    : m_session(session)
    , m_look(look)
    , m_sounds(sounds)
    , m_autoplay(autoplay)
{
    m_sessionClock.start();
    connect(&m_odds, &OddsFinder::found, this, &CabinetScreens::rebuild);
}

void CabinetScreens::open(const std::string &screen)
{
    const Part *part = m_look.layout().find(screen);
    const bool exists = part && part->role == PartRole::CabinetScreen;
    if (!exists && m_screen.empty())
        return;
    m_screen = exists ? screen : std::string();
    m_note.clear();
    m_copying = false;
    m_choosingEdition = false;
    if (m_screen != "admin")
        m_odds.cancel();
    rebuild();
}

void CabinetScreens::pose(const std::string &screen)
{
    // A pose must not depend on the time of day, or on how long the editor has been open.
    m_sessionClock.restart();
    if (screen == "voucher") {
        const Till &till = m_session.till();
        m_voucher = {1,
                     till.meters().casino,
                     till.meters().machineNumber,
                     QDateTime(QDate::currentDate(), QTime(12, 0)),
                     m_session.balance(),
                     fewestNotes(m_session.balance()),
                     qs(till.rules().currency),
                     qs(till.rules().label)};
    }
    if (screen == "buy") {
        const std::vector<BetMode> &modes = m_session.machine().modes;
        m_offeredMode = int(std::ranges::find_if(modes, [](const BetMode &mode) { return mode.feature.has_value(); })
                            - modes.begin());
    }
    if (screen == "notice")
        showNotice(tr("When the machine cannot do something, it says why here."));
    else
        open(screen);
}

void CabinetScreens::showNotice(const QString &text)
{
    m_screen = "notice";
    m_note = text;
    rebuild();
}

void CabinetScreens::rebuild()
{
    static const std::map<std::string, Sheet (CabinetScreens::*)()> builders{
        {"cash", &CabinetScreens::cashSheet},     {"voucher", &CabinetScreens::voucherSheet},
        {"admin", &CabinetScreens::adminSheet},   {"recall", &CabinetScreens::recallSheet},
        {"scores", &CabinetScreens::scoresSheet}, {"autoplay", &CabinetScreens::autoplaySheet},
        {"menu", &CabinetScreens::menuSheet},     {"notice", &CabinetScreens::noticeSheet},
        {"buy", &CabinetScreens::buySheet}};
    try {
        m_sheet = m_screen.empty() ? Sheet() : (this->*builders.at(m_screen))();
    } catch (const Error &error) {
        showNotice(qs(error.what()));
        return;
    }
    if (!m_note.isEmpty())
        m_sheet.note = m_note;
    m_sheetForQml = m_sheet.forQml();
    emit changed();
}

void CabinetScreens::act(const QString &id)
{
    if (const SheetButton *button = m_sheet.find(id)) {
        m_sounds.play("button");
        // The action may replace the sheet that holds it.
        attempt(std::function(button->action));
    }
}

void CabinetScreens::attempt(const std::function<void()> &action)
{
    m_note.clear();
    try {
        action();
    } catch (const Error &error) {
        m_note = qs(error.what());
        m_note.replace(0, 1, m_note.left(1).toUpper());
    }
    rebuild();
}

SheetButton CabinetScreens::closeButton(const QString &caption)
{
    return {"close", caption, [this] { close(); }};
}

SheetButton CabinetScreens::controlButton(const QString &id, Control::Kind kind, const QString &caption)
{
    return {id, caption, [this, kind] { emit pressed({kind}); }};
}

QString CabinetScreens::amountText(Money amount) const
{
    return moneyText(amount) + ' ' + currencyLabel();
}

Sheet CabinetScreens::noticeSheet()
{
    return {.title = tr("SORRY"), .actions = {closeButton(tr("CLOSE"))}};
}

Sheet CabinetScreens::menuSheet()
{
    Sheet sheet{.title = tr("MENU"),
                .rows = {{tr("Session time"), tr("%1 min").arg(sessionMinutes())},
                         {tr("Session net"), signedMoneyText(m_session.net()) + ' ' + currencyLabel()}},
                .rowsAcross = 2,
                .entries = {controlButton("recall", Control::Recall, tr("Recall")),
                            controlButton("scores", Control::Scores, tr("High scores")),
                            controlButton("admin", Control::Admin, tr("Admin")),
                            controlButton("mute", Control::Mute,
                                          m_sounds.isMuted() ? tr("Turn the sound on") : tr("Turn the sound off")),
                            controlButton("full-screen", Control::FullScreen, tr("Full screen"))},
                .entriesAcross = 2,
                .note = tr("All money here is fictional."),
                .actions = {closeButton(tr("CLOSE"))}};
    if (m_hasOptions) {
        sheet.entries.push_back(controlButton("options", Control::Options, tr("Options")));
        sheet.actions.insert(sheet.actions.begin(), controlButton("leave", Control::Leave, tr("LOBBY")));
    }
    return sheet;
}

Sheet CabinetScreens::autoplaySheet()
{
    const auto stepping = [](const QString &id, const QString &caption, int &value, const QList<int> &steps,
                             const QString &text) -> SheetButton {
        return {id, caption, [&value, steps] { value = steps[(steps.indexOf(value) + 1) % steps.size()]; }, text};
    };
    const auto limit = [&](const QString &id, const QString &caption, int &stakes) {
        const Money price = m_session.game() ? m_session.game()->price : 0;
        return stepping(id, caption, stakes, {0, 5, 10, 20, 50, 100},
                        stakes == 0 ? tr("No limit") : amountText(stakes * price));
    };
    AutoplayPlan &plan = m_autoplay.plan;
    return {
        .title = tr("AUTOPLAY"),
        .entries = {stepping("rounds", tr("Rounds"), plan.rounds, {10, 25, 50, 100, 250, 1000},
                             QLocale().toString(plan.rounds)),
                    {"bonus", tr("Stop after a bonus"), [&plan] { plan.stopsOnBonus = !plan.stopsOnBonus; },
                     plan.stopsOnBonus ? tr("Yes") : tr("No")},
                    limit("win", tr("Stop at a single win of"), plan.singleWin),
                    limit("loss", tr("Lose no more than"), plan.loss),
                    limit("gain", tr("Stop when ahead by"), plan.gain)},
        .note = tr("Press a row to change it."),
        .actions = {controlButton("autoplay-start", Control::StartAutoplay, tr("START")), closeButton(tr("CLOSE"))}};
}

} // namespace rw
