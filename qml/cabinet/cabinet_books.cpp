// The cabinet's screens that read the books: admin, recall and high scores.

#include "core/formats/editions.h"
#include "core/formats/scenarios.h"
#include "qml/art/words.h"
#include "qml/cabinet/cabinet_screens.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

#include <cmath>

namespace rw {
namespace {

constexpr int roundsAPage = 10;
/// Of the normal distribution, for 95%.
constexpr double bandWidth = 1.96;

QString percent(double share)
{
    return CabinetScreens::tr("%1%").arg(QLocale().toString(100 * share, 'f', 2));
}

QString countText(std::int64_t count)
{
    return QLocale().toString(qlonglong(count));
}

/// The locale's short form, but with the century.
QString dayText(const QDateTime &moment)
{
    const QLocale locale;
    const QString format = locale.dateFormat(QLocale::ShortFormat).replace(QRegularExpression("y+"), "yyyy");
    return locale.toString(moment.toLocalTime().date(), format);
}

QString editionCaption(const std::string &id)
{
    return id.empty() ? CabinetScreens::tr("Standard") : qs(id);
}

} // namespace

Sheet CabinetScreens::adminSheet()
{
    if (m_choosingEdition)
        return editionsSheet();
    const Meters &meters = m_session.till().meters();
    if (m_session.game())
        m_odds.find(m_session.machine(), *m_session.game());
    const std::optional<Figures> &figures = m_odds.figures();
    const QString none = "–";
    const bool working = m_session.game() && !figures && m_odds.refusal().isEmpty();
    QString rtp = working ? tr("working…") : none, band = rtp;
    if (figures && m_session.game()) {
        rtp = figures->rtpError > 0 ? tr("%1, simulated").arg(percent(figures->rtp)) : percent(figures->rtp);
        if (meters.bets > 0) {
            const double reach = bandWidth * figures->stdDev * std::sqrt(meters.stakeSquares) / double(meters.bets);
            band = tr("%1 to %2").arg(percent(std::max(0.0, figures->rtp - reach)), percent(figures->rtp + reach));
        }
    }
    const bool locked = meters.locked;
    Sheet sheet{
        .title = tr("ADMIN"),
        .rows = {{tr("Balance"), amountText(meters.balance)},
                 {tr("Payout so far"), meters.bets > 0 ? percent(double(meters.wins) / double(meters.bets)) : none},
                 {tr("Money in"), amountText(meters.moneyIn)},
                 {tr("Theoretical RTP"), rtp},
                 {tr("Money out"), amountText(meters.moneyOut)},
                 {tr("Expected band"), band},
                 {tr("Total bets"), amountText(meters.bets)},
                 {tr("Paid spins"), countText(meters.rounds)},
                 {tr("Total wins"), amountText(meters.wins)},
                 {tr("Free spins"), countText(std::max<std::int64_t>(0, meters.spins - meters.rounds))},
                 {tr("Machine number"), QString::number(meters.machineNumber)},
                 {tr("Scatter hits"), countText(meters.scatterHits)},
                 {tr("Installed"), dayText(meters.installed)},
                 {tr("Bonus hits"), countText(meters.bonusHits)}},
        .rowsAcross = 2,
        .note = locked ? tr("Locked out: nobody can play until the lock-out is lifted here.")
                       : tr("The RTP is for the present bet. After many spins, 19 machines in 20 pay within the band."),
        .actions = {{.id = "lock",
                     .caption = locked ? tr("LIFT LOCK-OUT") : tr("LOCK OUT"),
                     .action = [this, locked] { m_session.till().setLocked(!locked); },
                     .on = locked},
                    closeButton(tr("CLOSE"))}};
    if (!m_package->editions.empty() || !meters.edition.empty()) {
        sheet.rows << QStringList{tr("Edition"), editionCaption(m_package->edition())};
        sheet.actions.insert(sheet.actions.begin(), {"edition", tr("EDITION"), [this] { m_choosingEdition = true; }});
    }
    return sheet;
}

Sheet CabinetScreens::editionsSheet()
{
    Sheet sheet{.title = tr("EDITION"),
                .note = tr("Rounds from now on are played on the edition that you choose, and the books record it."),
                .actions = {{"back", tr("BACK"), [this] { m_choosingEdition = false; }}}};
    for (const EditionMaths &maths : everyEdition(*m_package)) {
        sheet.entries.push_back({.id = "edition-" + qs(maths.id),
                                 .caption = editionCaption(maths.id),
                                 .action =
                                     [this, id = maths.id] {
                                         m_choosingEdition = false;
                                         emit editionRequested(id);
                                     },
                                 .detail = maths.faults.empty() ? QString() : tr("faulty"),
                                 .enabled = maths.faults.empty(),
                                 .on = maths.id == m_package->edition()});
    }
    sheet.entriesAcross = 2 + int(sheet.entries.size()) / 12;
    return sheet;
}

void CabinetScreens::renameCasino(const QString &name)
{
    if (name != casino())
        attempt([&] { m_session.till().setCasino(name); });
}

Sheet CabinetScreens::recallSheet()
{
    const std::vector<StoredRound> rounds = m_session.till().recentRounds();
    const int pages = std::max(1, (int(rounds.size()) + roundsAPage - 1) / roundsAPage);
    m_recallPage = (m_recallPage % pages + pages) % pages;
    Sheet sheet{.title = tr("RECALL"),
                .entriesAcross = 2,
                .note = rounds.empty()
                            ? tr("No rounds yet. The last %1 will be here to watch again.").arg(Till::recalledRounds)
                            : tr("Press a round to watch it again. Page %1 of %2.").arg(m_recallPage + 1).arg(pages)};
    for (int index = m_recallPage * roundsAPage; index < std::min(int(rounds.size()), (m_recallPage + 1) * roundsAPage);
         ++index) {
        const StoredRound &round = rounds[size_t(index)];
        const Money win = round.win();
        sheet.entries.push_back(
            {.id = QString("round-%1").arg(round.number),
             .caption = tr("#%1 · %2 · bet %3")
                            .arg(countText(round.number), round.played.toLocalTime().toString("HH:mm"),
                                 moneyText(round.stake)),
             .action =
                 [this, round] {
                     if (std::exchange(m_copying, false))
                         copyRound(round);
                     else
                         emit replayRequested(round);
                 },
             .detail = (round.edition.empty() ? QString() : qs(round.edition) + " · ")
                       + (win > 0 ? tr("won %1").arg(moneyText(win)) : tr("no win")),
             .on = win >= round.stake});
    }
    if (pages > 1)
        sheet.actions = {{"newer", tr("NEWER"), [this] { --m_recallPage; }},
                         {"older", tr("OLDER"), [this] { ++m_recallPage; }}};
    if (m_copying)
        sheet.note = tr("Press the round to copy.");
    if (!rounds.empty())
        sheet.actions.push_back({.id = "copy",
                                 .caption = tr("COPY A ROUND"),
                                 .action = [this] { m_copying = !m_copying; },
                                 .on = m_copying});
    sheet.actions.push_back(closeButton(tr("CLOSE")));
    return sheet;
}

void CabinetScreens::copyRound(const StoredRound &round)
{
    const Game game = compileGame(m_session.till().packageOf(round)->machine, round.progress.record.wager);
    const Scenario copy{tr("Round %1").arg(round.number).toStdString(),
                        playOut(game, round.progress.record).progress.record, round.progress.win};
    QGuiApplication::clipboard()->setText(qs(scenariosText({copy})));
    m_note = tr("Round %1 is copied. Paste it into the editor's spin log.").arg(round.number);
}

Sheet CabinetScreens::scoresSheet()
{
    Sheet sheet{.title = tr("HIGH SCORES"), .actions = {closeButton(tr("CLOSE"))}};
    for (const HighScore &score : m_session.till().highScores()) {
        const double stakes = double(score.win) / double(score.stake);
        sheet.rows << QStringList{
            tr("%1. %2").arg(QString::number(sheet.rows.size() + 1), score.profile), dayText(score.played),
            tr("%1 on %2").arg(moneyText(score.win), moneyText(score.stake)), "×" + QLocale().toString(stakes, 'f', 1)};
    }
    sheet.note = sheet.rows.isEmpty() ? tr("No wins yet. The best rounds on this machine will be listed here.")
                                      : tr("The best rounds on this machine, by win ÷ stake.");
    return sheet;
}

} // namespace rw
