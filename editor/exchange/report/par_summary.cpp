#include "core/analysis/breakdown.h"
#include "core/base/text.h"
#include "editor/exchange/report/par_tables.h"
#include "qml/art/words.h"

#include <cmath>

namespace rw {
namespace {

std::string rtpMeaning(const ParFacts &facts)
{
    constexpr size_t longestFraction = 60;
    const Figures &figures = facts.figures;
    const std::string meaning = facts.game.mode < 0
                                    ? tr("The mean win of a round, features included, divided by the stake.")
                                    : tr("The mean win of a round, features included, divided by its price.");
    if (!facts.isRtpExact()) {
        const std::string text =
            meaning + ' '
            + tr("From %1 spins and plays, it is known to ± %2 points at 95%.")
                  .arg(grouped(figures.rounds), ReportCell::number(figures.rtpError * 100, 3).text.toStdString());
        return figures.rtpErrorReliable
                   ? text
                   : text + ' '
                         + std::string(
                             tr("The interval is not reliable: a prize may be too rare for the sample to measure."));
    }
    return figures.rtpFraction.empty() || figures.rtpFraction.size() > longestFraction
               ? meaning
               : meaning + ' ' + tr("As a fraction, %1.").arg(figures.rtpFraction);
}

ReportTable headlineTable(const ParFacts &facts)
{
    const Figures &figures = facts.figures;
    ReportTable table{
        qs(tr("Main figures")),
        qs(tr("A round is one paid spin with every feature that follows from it. An exact figure is worked "
              "out from all outcomes, and a simulated one from a sample with a fixed seed.")),
        {{qs(tr("Figure")), ReportColumn::Name},
         {qs(tr("Value"))},
         {qs(tr("Basis")), ReportColumn::Name},
         {qs(tr("Meaning")), ReportColumn::Prose}}};
    const auto add = [&](const std::string &name, const ReportCell &value, bool exact, const std::string &meaning) {
        table.rows.push_back({qs(name), value, basisText(exact), qs(meaning)});
    };
    add(tr("Return to player (RTP)"), ReportCell::percent(figures.rtp).named("rtp"), facts.isRtpExact(),
        rtpMeaning(facts));
    add(tr("RTP without features"), ReportCell::percent(figures.baseRtp).named("baseRtp"), facts.areMeansExact(),
        tr("The same for the paid spin alone, with its cascades."));
    add(tr("Hit frequency"), ReportCell::percent(figures.hitFrequency), facts.spinsExact,
        tr("The chance that a paid spin pays something or starts a feature."));
    add(tr("Odds of a hit"), ReportCell::odds(figures.hitFrequency), facts.spinsExact, tr("The same, as odds."));
    add(tr("Standard deviation"), ReportCell::number(figures.stdDev, 4), figures.exact,
        facts.game.mode < 0 ? tr("Of a whole round's win, in stakes.") : tr("Of a whole round's win, over its price."));
    for (const auto &[percent, z] : {std::pair(90, z90), std::pair(95, z95)}) {
        add(tr("Volatility index at %1%").arg(percent), ReportCell::number(z * figures.stdDev, 4), figures.exact,
            tr("The standard deviation times z = %1.").arg(ReportCell::number(z, 6).text.toStdString()));
    }
    const TopWin &top = figures.round->whole.top;
    add(tr("Top win"), top.kind == TopWin::Unbounded ? qs(tr("Unbounded")) : creditsCell(top.win),
        top.kind != TopWin::AtLeast,
        top.kind == TopWin::Unbounded ? tr("Features can go on, and win, for any length of time.")
        : top.kind == TopWin::Known   ? tr("The most that a whole round can win, with its features and without pots.")
                                      : tr("The most that a whole round was found to win. More may be possible."));
    if (top.kind == TopWin::Known)
        add(tr("Odds of the top win"), rareOddsCell(top.chance, figures.round->exact), figures.round->exact,
            tr("How often a round wins that much."));
    if (figures.jackpotShare > 0)
        add(tr("Through the pots"), ReportCell::percent(figures.jackpotShare), true,
            tr("The part of the RTP that the jackpots' pots pay out."));
    if (facts.game.cap)
        add(tr("Reaches the cap"),
            top.kind == TopWin::Known && top.win < *facts.game.cap ? ReportCell::odds(0)
                                                                   : rareOddsCell(figures.capChance, figures.exact),
            figures.exact, tr("How often a round wins the cap of %1.").arg(moneyText(*facts.game.cap).toStdString()));
    if (figures.cutShortChance > 0)
        add(tr("Cut short"), ReportCell::odds(figures.cutShortChance), figures.exact,
            tr("How often a round is ended by the limit on plays. The figures lack what it would have won."));
    if (facts.game.bought.empty() && !facts.game.features.empty()) {
        add(tr("Top win without features"), creditsCell(figures.maxWin), facts.spinsExact,
            facts.spinsExact
                ? tr("The most that one paid spin can win, with its cascades but without features.")
                : tr("The most that one paid spin won in the sample, without features. More may be possible."));
        add(tr("Odds of that win"), ReportCell::odds(figures.distribution.back().probability), facts.spinsExact,
            tr("How often a paid spin wins that much."));
    }
    if (facts.game.bought.empty() && hasCycle(facts.game.base))
        add(tr("Cycle"), cycleCell(cycleOf(facts.game.base)).named("cycle"), true,
            facts.game.base.halfStop > 0 ? tr("The equally likely outcomes of a paid spin: the product of each reel's "
                                              "total weight, times %1 for "
                                              "each reel's half stops.")
                                               .arg(facts.game.base.halfStop.get_den().get_str())
            : facts.game.base.independentCells
                ? tr("The equally likely outcomes of a paid spin: the product of the total weights that its cells draw "
                     "from.")
                : tr("The equally likely outcomes of a paid spin: the product of the reels' total weights."));
    if (!facts.machine.version.empty())
        table.rows.push_back({qs(tr("Version")),
                              qs(facts.machine.version),
                              {},
                              qs(tr("The studio's label for this state of the maths."))});
    add(tr("Maths checksum"), facts.checksum.left(16), true,
        tr("The start of the SHA-256 of the maths, which is given whole at the foot. The name, cabinet, themes and "
           "file layout do not change it."));
    return table;
}

ReportTable bandsTable(const ParFacts &facts)
{
    ReportTable table{
        qs(tr("RTP bands")),
        qs(tr("Where the return of so many rounds falls 90 or 95 times in 100: the RTP ± the volatility index "
              "÷ √rounds, and never below 0. This is the normal approximation, which is rough for few rounds."))
            + ' '
            + qs(facts.figures.exact ? tr("It starts from exact figures.") : tr("It starts from simulated figures.")),
        {{qs(tr("Rounds")), ReportColumn::Name},
         {qs(tr("90% from"))},
         {qs(tr("90% to"))},
         {qs(tr("95% from"))},
         {qs(tr("95% to"))}}};
    for (int rounds = 1'000; rounds <= 10'000'000; rounds *= 10) {
        ReportRow &row = table.rows.emplace_back(1, ReportCell::number(rounds));
        for (const double z : {-z90, z90, -z95, z95})
            row.push_back(
                ReportCell::percent(std::max(0.0, facts.figures.rtp + z * facts.figures.stdDev / std::sqrt(rounds))));
    }
    return table;
}

ReportTable buttonsTable(const ParFacts &facts)
{
    ReportTable table{qs(tr("RTP of each button")),
                      qs(tr("The return at every line count and bet on offer.")),
                      {{qs(tr("Button")), ReportColumn::Name},
                       {qs(tr("Stake"))},
                       {qs(tr("RTP"))},
                       {qs(tr("Basis")), ReportColumn::Name}}};
    for (const auto &[wager, rtp, exact, error] : facts.buttons) {
        const std::string bet = moneyText(wager.bet).toStdString();
        const QString name = qs(wager.lines > 0 ? tr("Lines %1, bet %2").arg(wager.lines, bet) : tr("Bet %1").arg(bet));
        if (rtp)
            table.rows.push_back(
                {name, creditsCell(facts.machine.stake(wager)), ReportCell::percent(*rtp), basisText(exact)});
        else
            table.rows.push_back({name, {}, {}, qs(tr("It cannot be analysed"))});
    }
    return table;
}

} // namespace

ReportSection parSummary(const ParFacts &facts)
{
    return {qs(tr("Summary")), {headlineTable(facts), bandsTable(facts), buttonsTable(facts)}};
}

} // namespace rw
