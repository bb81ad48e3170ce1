#include "core/rules/win.h"

#include <algorithm>
#include <utility>

namespace rw {
namespace {

/// By position.
using LineSymbols = std::array<SymbolIndex, limits::reels>;

struct LineCandidate {
    const LinePattern *pattern = nullptr;
    /// After wild multipliers, before rounding.
    Rational win;
};

bool uses(const LinePattern &pattern, int position)
{
    return (pattern.used >> position & 1) != 0;
}

bool fits(const SpinRules &spin, const LinePattern &pattern, const LineSymbols &symbols)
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

BigInt wildMultiplier(const SpinRules &spin, const LinePattern &pattern, const LineSymbols &symbols)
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

int reelAt(const SpinRules &spin, int position, bool fromRight)
{
    return fromRight ? spin.reelCount() - 1 - position : position;
}

/// The patterns for which each reel that they use shows a fitting cell. No other can fit a line.
std::vector<const LinePattern *> possiblePatterns(const SpinRules &spin, const Window &window, bool fromRight)
{
    std::vector<const LinePattern *> possible;
    int rule = -1;
    unsigned shown = 0;
    for (const LinePattern &pattern : spin.patterns) {
        if (std::exchange(rule, pattern.rule) != pattern.rule) {
            shown = 0;
            for (int position = 0; position < spin.reelCount(); ++position) {
                const Match &match = spin.rules[pattern.rule].matchAt(position);
                for (const SymbolIndex symbol : window[reelAt(spin, position, fromRight)])
                    shown |= unsigned(match.fits(symbol)) << position;
            }
        }
        if ((pattern.used & ~shown) == 0)
            possible.push_back(&pattern);
    }
    return possible;
}

std::optional<Win> bestWin(const SpinRules &spin, const std::vector<const LinePattern *> &patterns,
                           const Window &window, int line, bool fromRight)
{
    LineSymbols symbols;
    for (int position = 0; position < spin.reelCount(); ++position) {
        const int reel = reelAt(spin, position, fromRight);
        symbols[position] = window[reel][spin.lines[line][reel]];
    }

    std::optional<LineCandidate> best;
    for (const LinePattern *pattern : patterns) {
        if (!fits(spin, *pattern, symbols))
            continue;
        LineCandidate candidate{pattern, spin.payOf(*pattern) * wildMultiplier(spin, *pattern, symbols)};
        if (!best || displaces(spin, candidate, *best))
            best = std::move(candidate);
    }
    if (!best)
        return std::nullopt;

    std::vector<Cell> cells;
    cells.reserve(spin.reels.size());
    for (int reel = 0; reel < spin.reelCount(); ++reel) {
        if (uses(*best->pattern, reelAt(spin, reel, fromRight)))
            cells.push_back({reel, spin.lines[line][reel]});
    }
    const PayRule &rule = spin.rules[best->pattern->rule];
    Win win = winOf(rule, rule.pays[best->pattern->tier].count, std::move(best->win), std::move(cells));
    win.line = line;
    win.fromRight = fromRight;
    return win;
}

} // namespace

std::vector<Win> lineWins(const SpinRules &spin, const Window &window)
{
    const auto fromLeft = possiblePatterns(spin, window, false);
    const auto fromRight = spin.matching.bothWays ? possiblePatterns(spin, window, true) : decltype(fromLeft)();
    std::vector<Win> wins;
    for (int line = 0; line < std::ssize(spin.lines) && !(fromLeft.empty() && fromRight.empty()); ++line) {
        if (std::optional<Win> left = bestWin(spin, fromLeft, window, line, false)) {
            if (wins.emplace_back(std::move(*left)).count == spin.reelCount())
                continue;
        }
        if (std::optional<Win> right = fromRight.empty() ? std::nullopt : bestWin(spin, fromRight, window, line, true))
            wins.push_back(std::move(*right));
    }
    return wins;
}

} // namespace rw
