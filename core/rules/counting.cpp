#include "core/rules/counting.h"

namespace rw {

unsigned countedReels(unsigned qualifying, unsigned considered, int reels, CountFrom from)
{
    if (from == CountFrom::Anywhere)
        return qualifying;
    unsigned best = 0, run = 0;
    for (int reel = 0; reel < reels; ++reel) {
        const unsigned bit = 1U << reel;
        if ((considered & bit) == 0)
            continue;
        if ((qualifying & bit) == 0 && from == CountFrom::Left)
            break;
        run = (qualifying & bit) != 0 ? run | bit : 0;
        best = std::popcount(run) > std::popcount(best) ? run : best;
    }
    return best;
}

CellCount countCells(const CountRules &rules, const Window &window, const CellSet &stuck)
{
    const int reels = int(window.size());
    std::array<unsigned, limits::reels> rowsOf{};
    unsigned qualifying = 0;
    for (int reel = 0; reel < reels; ++reel) {
        const int rows = (rules.reels >> reel & 1) != 0 ? int(window[reel].size()) : 0;
        for (int row = 0; row < rows; ++row)
            rowsOf[reel] |= unsigned(rules.symbols[window[reel][row]]) << row;
        rowsOf[reel] &= rules.onlyNew ? ~stuck.rowsOf(reel) : ~0U;
        if (rowsOf[reel] != 0 && (rules.by != CountBy::FullReels || std::popcount(rowsOf[reel]) == rows))
            qualifying |= 1U << reel;
    }
    CellCount counted;
    for (unsigned left = countedReels(qualifying, rules.reels, reels, rules.from); left != 0; left &= left - 1) {
        const int reel = std::countr_zero(left);
        counted.count += rules.by == CountBy::Cells ? std::popcount(rowsOf[reel]) : 1;
        counted.cells.addRows(reel, rowsOf[reel]);
    }
    return counted;
}

Rational boostFactor(const SpinRules &spin, const BoostRules &boost, const Window &window, const CellCount &counted)
{
    if (!boost.values || counted.count == 0) {
        const Tier<Rational> *tier = tierFor(boost.multipliers, counted.count);
        return tier ? tier->value : Rational(1);
    }
    Rational factor = boost.values == BoostValues::Sum ? 0 : 1;
    for (const Cell cell : counted.cells.cells()) {
        const Rational value = toRational(spin.symbols[window[cell.reel][cell.row]].value);
        factor = boost.values == BoostValues::Sum ? Rational(factor + value) : Rational(factor * value);
    }
    return factor;
}

} // namespace rw
