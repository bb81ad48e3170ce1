#include "core/base/text.h"
#include "core/review/odds_view.h"
#include "editor/exchange/report/par_tables.h"
#include "qml/art/words.h"

#include <QLocale>

namespace rw {
namespace {

ReportTable winBandsTable(const OddsView &round)
{
    ReportTable table{qs(tr("Win distribution")),
                      noteWithBasis(tr("What a whole round wins, with its features and without pots."), round.exact),
                      {{qs(tr("Win, in stakes")), ReportColumn::Name},
                       {qs(tr("Chance")), ReportColumn::Summed},
                       {qs(tr("Odds"))},
                       {qs(tr("RTP")), ReportColumn::Summed}}};
    for (const auto &[from, below, chance, rtp] : round.bands()) {
        const std::string name = !from        ? tr("Nothing")
                                 : !below     ? tr("%1 or more").arg(grouped(*from))
                                 : *from == 0 ? tr("Under %1").arg(*below)
                                              : tr("From %1, under %2").arg(*from, grouped(*below));
        table.rows.push_back(
            {qs(name), ReportCell::percent(chance), rareOddsCell(chance, round.exact), ReportCell::percent(rtp)});
    }
    return table;
}

std::string topWinNote(const OddsView &view)
{
    const TopWin &top = view.odds.top;
    if (top.kind == TopWin::Unbounded)
        return tr("The top win is unbounded: features can go on winning.");
    const std::string win = moneyText(top.win).toStdString();
    return top.kind == TopWin::Known
               ? tr("The top win is %1: %2.").arg(win, rareOddsCell(top.chance, view.exact).text.toStdString())
               : tr("The top win is %1 or more.").arg(win);
}

ReportTable thresholdsTable(const ParFacts &facts, const OddsView &view, const std::string &title,
                            const std::string &note)
{
    ReportTable table{qs(title),
                      noteWithBasis(note + ' ' + topWinNote(view), view.exact),
                      {{qs(tr("Stakes, at least")), ReportColumn::Name},
                       {qs(tr("Credits"))},
                       {qs(tr("Chance"))},
                       {qs(tr("Odds"))},
                       {qs(tr("RTP"))}}};
    for (const double stakes : view.thresholdsWith(facts.thresholds)) {
        const TailPoint point = view.at(stakes).value();
        table.rows.push_back(
            {stakes == 0 ? qs(tr("Any win")) : QLocale().toString(stakes, 'g', 9) + "×",
             stakes == 0 ? ReportCell() : ReportCell::number(stakes * double(facts.game.stake) / oneCredit, 2),
             ReportCell::percent(point.chance),
             view.canReach(stakes) ? rareOddsCell(point.chance, view.exact) : ReportCell::odds(0),
             ReportCell::percent(point.win * view.rtpPerStake)});
    }
    return table;
}

} // namespace

std::vector<ReportTable> parOddsTables(const ParFacts &facts)
{
    const auto viewOf = [&](int view) { return oddsView(facts.game, facts.figures, view, facts.thresholds); };
    const OddsView round = viewOf(wholeRoundView).value();
    std::vector<ReportTable> tables{
        winBandsTable(round),
        thresholdsTable(facts, round, tr("Odds of the whole round"),
                        tr("How often a round wins at least so much, and the RTP from those wins."))};
    if (const std::optional<OddsView> spin = viewOf(paidSpinView); spin && !facts.game.features.empty())
        tables.push_back(thresholdsTable(facts, *spin, tr("Odds of the paid spin alone"),
                                         tr("What one paid spin wins, with its cascades but without features.")));
    for (int index = 0; const Feature &feature : facts.machine.features) {
        if (const std::optional<OddsView> own = viewOf(index++))
            tables.push_back(thresholdsTable(
                facts, *own, tr("Odds of “%1” alone").arg(feature.name),
                tr("What it wins, with all that follows from it, once a paid spin or a buy has started it.")));
    }
    return tables;
}

} // namespace rw
