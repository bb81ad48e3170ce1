#include "core/rules/win.h"

#include <algorithm>

namespace rw {
namespace {

struct LineCandidate {
    const LinePattern *pattern = nullptr;
    /// After wild multipliers, before rounding.
    Rational win;
};

bool uses(const LinePattern &pattern, int position)
{
    return (pattern.used >> position & 1) != 0;
}

bool fits(const SpinRules &spin, const LinePattern &pattern, const std::vector<SymbolIndex> &symbols)
{
    bool anyNatural = false;
    for (int position = 0; position < spin.reelCount(); ++position) {
        if (!uses(pattern, position))
            continue;
        const Match &match = spin.rules[pattern.rule].matchAt(position);
        if (!match.fits(symbols[position]))
            return false;
        anyNatural = anyNatural || match.natural[symbols[position]];
    }
    return anyNatural || !spin.matching.needsNatural;
}

BigInt wildMultiplier(const SpinRules &spin, const LinePattern &pattern, const std::vector<SymbolIndex> &symbols)
{
    WildTally tally;
    for (int position = 0; position < spin.reelCount(); ++position) {
        const SymbolIndex symbol = symbols[position];
        if (symbol == emptyCell || !spin.symbols[symbol].wild)
            continue;
        const bool helps = uses(pattern, position) && spin.rules[pattern.rule].matchAt(position).helping[symbol];
        if (helps || spin.matching.countWilds == CountWilds::All)
            tally.add(spin.matching.wildMultipliers, spin.symbols[symbol].multiplier);
    }
    return tally.value();
}

bool displaces(const SpinRules &spin, const LineCandidate &later, const LineCandidate &earlier)
{
    if (spin.matching.choose == Choose::Last)
        return true;
    if (spin.matching.choose == Choose::BestPay && spin.payOf(*later.pattern) != spin.payOf(*earlier.pattern))
        return spin.payOf(*later.pattern) > spin.payOf(*earlier.pattern);
    return later.win >= earlier.win;
}

std::optional<Win> bestWin(const SpinRules &spin, const Window &window, int line, bool fromRight,
                           const Rational &multiplier)
{
    std::vector<Cell> cells;
    std::vector<SymbolIndex> symbols;
    for (int position = 0; position < spin.reelCount(); ++position) {
        const int reel = fromRight ? spin.reelCount() - 1 - position : position;
        cells.push_back({reel, spin.lines[line][reel]});
        symbols.push_back(window[reel][cells.back().row]);
    }

    std::optional<LineCandidate> best;
    for (const LinePattern &pattern : spin.patterns) {
        if (!fits(spin, pattern, symbols))
            continue;
        LineCandidate candidate{&pattern, spin.payOf(pattern) * wildMultiplier(spin, pattern, symbols)};
        if (!best || displaces(spin, candidate, *best))
            best = std::move(candidate);
    }
    if (!best)
        return std::nullopt;

    const PayRule &rule = spin.rules[best->pattern->rule];
    Win win{.rule = rule.index,
            .kind = rule.kind,
            .amount = roundedWin(best->win * multiplier),
            .count = rule.pays[best->pattern->tier].count,
            .line = line,
            .fromRight = fromRight};
    for (int position = 0; position < spin.reelCount(); ++position) {
        if (uses(*best->pattern, position))
            win.cells.push_back(cells[position]);
    }
    std::sort(win.cells.begin(), win.cells.end());
    return win;
}

} // namespace

std::vector<Win> lineWins(const SpinRules &spin, const Window &window, const Rational &multiplier)
{
    std::vector<Win> wins;
    for (int line = 0; line < int(spin.lines.size()); ++line) {
        const std::optional<Win> left = bestWin(spin, window, line, false, multiplier);
        if (left)
            wins.push_back(*left);
        if (!spin.matching.bothWays || (left && left->count == spin.reelCount()))
            continue;
        if (const std::optional<Win> right = bestWin(spin, window, line, true, multiplier))
            wins.push_back(*right);
    }
    return wins;
}

} // namespace rw
