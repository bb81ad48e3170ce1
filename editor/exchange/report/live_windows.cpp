// Ways and scatters, which go by all that a reel shows, and so by the order of its strip too.

#include "core/base/text.h"
#include "editor/exchange/report/live_spin.h"
#include "qml/art/words.h"

#include <numeric>

namespace rw {
namespace {

std::string windowNote(const LiveSpin &spin)
{
    return spin.rules.independentCells
               ? std::string()
               : ' ' + tr("The inputs are counted from the strips, as they depend on the order of the stops.");
}

/// By a number of cells: the weight of the stops that show so many of the symbols.
std::vector<double> stopsShowing(const ReelRules &reel, const SymbolMask &symbols)
{
    std::vector<double> weights(size_t(reel.rows) + 1);
    for (int stop = 0; stop < reel.length(); ++stop) {
        size_t shown = 0;
        for (int row = 0; row < reel.rows; ++row)
            shown += symbols[reel.at(reel.topOf(stop) + row)] ? 1 : 0;
        weights[shown] += double(reel.weights[size_t(stop)]);
    }
    return weights;
}

/// The outcomes of a reel that show from `least` to `most` of the symbols; `least` is not 0.
Formula outcomesShowing(const LiveSpin &spin, int reel, const SymbolMask &symbols, int least, int most)
{
    const ReelRules &rules = spin.rules.reels[size_t(reel)];
    const std::vector<double> stops = stopsShowing(rules, symbols);
    const Formula hit = spin.weightOf(reel, 0, symbols);
    Formula drawn;
    double counted = 0;
    for (int shown = least; shown <= std::min(most, rules.rows); ++shown) {
        drawn = drawn + binomialTerm(rules.rows, shown, hit, spin.totalWeights[size_t(reel)] - hit);
        counted += stops[size_t(shown)] * spin.wholeStops();
    }
    return spin.rules.independentCells ? drawn : Formula(counted);
}

/// The cells that show one of the symbols, over all outcomes of the reel.
Formula cellsShowing(const LiveSpin &spin, int reel, const SymbolMask &symbols)
{
    const int rows = spin.rules.reels[size_t(reel)].rows, kinds = int(spin.weights[size_t(reel)].size());
    Formula cells;
    for (int row = 0; row < kinds; ++row)
        cells = cells + spin.weightOf(reel, row, symbols);
    return (kinds == 1 ? rows : 1) * cells * spin.wholeStops() * spin.otherCells(reel);
}

Formula productOver(const std::vector<Formula> &byReel, std::int64_t first, std::int64_t end)
{
    return std::accumulate(byReel.begin() + first, byReel.begin() + end, Formula(1), std::multiplies());
}

} // namespace

void workOutWays(LiveSpin &spin, const PayRule &rule)
{
    const Match &match = rule.matches[0];
    const int reels = spin.rules.reelCount();
    ReportTable table =
        spin.reelTable(tr("Ways of %1").arg(spin.namesOf(match.natural).toStdString()),
                       tr("Over all outcomes of each reel. The ways of a win are the product of its reels' fitting "
                          "cells, less those of wilds alone.")
                           + windowNote(spin),
                       tr("Figure"));
    const auto addRow = [&](const std::string &name, const auto &ofReel) {
        std::vector<Formula> byReel;
        ReportRow &row = table.rows.emplace_back(1, qs(name));
        for (int reel = 0; reel < reels; ++reel)
            row.push_back(spin.work.inputCell(byReel.emplace_back(ofReel(reel))));
        return byReel;
    };
    const auto showing = [&](const SymbolMask &symbols) {
        return [&spin, symbols](int reel) { return outcomesShowing(spin, reel, symbols, 1, limits::rows); };
    };
    const std::vector<Formula> fit = addRow(tr("Outcomes that fit"), showing(match.natural | match.helping));
    // A wild with a multiplier of 0 lengthens a win, but its own ways pay nothing.
    SymbolMask paying = match.natural;
    for (size_t symbol = 0; symbol < spin.rules.symbols.size(); ++symbol)
        paying[symbol] = paying[symbol] || (match.helping[symbol] && spin.rules.symbols[symbol].multiplier > 0);
    const std::vector<Formula> pay =
        paying == (match.natural | match.helping) ? fit : addRow(tr("Outcomes that can pay"), showing(paying));
    const std::vector<Formula> natural = addRow(tr("Outcomes with the symbol"), showing(match.natural));
    const std::vector<Formula> cells =
        addRow(tr("Cells with the symbol"), [&](int reel) { return cellsShowing(spin, reel, match.natural); });
    std::vector<Formula> wilds(fit.size()), helpedOnly, fittingCells;
    if (match.helping.any()) {
        wilds = addRow(tr("Wild cells × multiplier"), [&](int reel) {
            Formula sum;
            for (size_t symbol = 0; symbol < spin.rules.symbols.size(); ++symbol) {
                if (!match.helping[symbol])
                    continue;
                const std::int64_t multiplier = spin.rules.symbols[symbol].multiplier;
                const WildMultipliers how = spin.rules.matching.wildMultipliers;
                if (how == WildMultipliers::Sum || (how == WildMultipliers::Max && multiplier != 1))
                    throw NoFormulas{tr("Formulas cover ways only where the multipliers of wilds multiply together.")};
                sum = sum + cellsShowing(spin, reel, SymbolMask().set(symbol)) * double(multiplier);
            }
            return sum;
        });
    }
    for (size_t reel = 0; reel < fit.size(); ++reel) {
        helpedOnly.push_back(pay[reel] - natural[reel]);
        fittingCells.push_back(cells[reel] + wilds[reel]);
    }
    for (size_t tier = 0; tier < rule.pays.size(); ++tier) {
        const std::int64_t count = rule.pays[tier].count;
        // The outcomes of the other reels that do not reach the next count.
        Formula rest = productOver(spin.outcomes, count, reels);
        if (tier + 1 < rule.pays.size()) {
            const std::int64_t next = rule.pays[tier + 1].count;
            rest = rest - productOver(fit, count, next) * productOver(spin.outcomes, next, reels);
        }
        LiveCombination &combination = spin.combinations.at(size_t(spin.reached(rule, count)));
        combination.hits =
            ifEqual(combination.win, 0, 0, (productOver(pay, 0, count) - productOver(helpedOnly, 0, count)) * rest);
        combination.credits =
            (productOver(fittingCells, 0, count) - productOver(wilds, 0, count)) * rest * combination.win;
    }
    spin.tables.push_back(std::move(table));
}

void workOutScatter(LiveSpin &spin, const PayRule &rule)
{
    const SymbolMask &symbols = rule.matches[0].natural;
    const std::string names = spin.namesOf(symbols).toStdString();
    ReportTable alone =
        spin.reelTable(tr("%1 on each reel").arg(names),
                       tr("How many outcomes of the reel show so many.") + windowNote(spin), tr("Count"));
    ReportTable together =
        spin.reelTable(tr("%1 on the reels so far").arg(names),
                       tr("How many outcomes of the reels up to this one show so many in all."), tr("Count"));
    const auto put = [&](ReportTable &table, size_t count, int reel, ReportCell cell) {
        while (table.rows.size() <= count) {
            table.rows.emplace_back(table.columns.size());
            table.rows.back()[0] = ReportCell::number(double(table.rows.size() - 1));
        }
        table.rows[count][size_t(reel) + 1] = std::move(cell);
    };
    std::vector<Formula> soFar{1};
    for (int reel = 0; reel < spin.rules.reelCount(); ++reel) {
        std::vector<Formula> own{spin.outcomes[size_t(reel)]};
        for (int shown = 1; shown <= spin.rules.reels[size_t(reel)].rows; ++shown) {
            own.push_back(outcomesShowing(spin, reel, symbols, shown, shown));
            put(alone, size_t(shown), reel, spin.work.inputCell(own.back()));
            own[0] = own[0] - own.back();
        }
        put(alone, 0, reel, spin.work.cell(own[0]));
        std::vector<Formula> sums(soFar.size() + own.size() - 1);
        for (size_t before = 0; before < soFar.size(); ++before) {
            for (size_t shown = 0; shown < own.size(); ++shown)
                sums[before + shown] = sums[before + shown] + soFar[before] * own[shown];
        }
        for (size_t count = 0; count < sums.size(); ++count)
            put(together, count, reel, spin.work.cell(sums[count]));
        soFar = std::move(sums);
    }
    std::map<int, Formula> hits;
    for (std::int64_t count = 1; count < std::ssize(soFar); ++count) {
        const Formula &outcomes = soFar[size_t(count)];
        if (const int place = spin.reached(rule, count); place >= 0)
            hits[place] = hits[place] + outcomes;
        if (const Tier<std::int64_t> *start = tierFor(rule.times, count); start && start->value > 0) {
            Formula &plays = spin.starts[rule.featureAt(start->count)];
            plays = plays + double(start->value) * outcomes;
        }
    }
    for (const auto &[place, outcomes] : hits) {
        LiveCombination &combination = spin.combinations[size_t(place)];
        const Tier<std::int64_t> *start = tierFor(rule.times, combination.count);
        const Formula win = roundedTo(combination.win, 2);
        combination.hits = start && start->value > 0 ? outcomes : ifEqual(win, 0, 0, outcomes);
        combination.credits = outcomes * win;
    }
    spin.tables.push_back(std::move(alone));
    spin.tables.push_back(std::move(together));
}

} // namespace rw
