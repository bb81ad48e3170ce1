// The rules that count cells wherever they lie.

#include "core/rules/counting.h"
#include "core/rules/win.h"

namespace rw {

Win winOf(const PayRule &rule, std::int64_t count, Rational exact, std::vector<Cell> cells)
{
    Win win{.rule = rule.index,
            .kind = rule.kind,
            .cells = std::move(cells),
            .count = count,
            .exact = std::move(exact),
            .boosted = rule.boosted};
    if (const Tier<std::int64_t> *start = tierFor(rule.times, count); start && start->value > 0) {
        win.feature = rule.featureAt(start->count);
        win.times = start->value;
    }
    return win;
}

std::vector<Win> scatterWins(const PayRule &rule, const Window &window, const CellSet &stuck)
{
    const CellCount counted = countCells(rule.counted, window, stuck);
    const Tier<Rational> *pay = tierFor(rule.pays, counted.count);
    const Tier<std::int64_t> *start = tierFor(rule.times, counted.count);
    if (!pay && !start)
        return {};
    const std::int64_t key = std::max(pay ? pay->count : 0, start ? start->count : 0);
    return {winOf(rule, key, pay ? pay->value : Rational(), counted.cells.cells())};
}

std::vector<Win> specialWins(const SpinRules &spin, const PayRule &rule, const Window &window, SymbolIndex special)
{
    const PayRule *run = spin.runOfOnly(special);
    if (!run)
        return {};
    const CellCount counted = countCells({run->matches[0].natural, CountBy::Reels}, window);
    const Tier<Rational> *pay = tierFor(run->pays, counted.count);
    if (!pay)
        return {};
    return {winOf(rule, pay->count, pay->value * spin.lines.size(), counted.cells.cells())};
}

std::vector<Win> collectWins(const SpinRules &spin, const PayRule &rule, const Window &window)
{
    CellCount collectors = countCells(rule.counted, window);
    if (collectors.count == 0)
        return {};
    Rational values;
    for (const Cell cell : countCells({rule.matches[0].natural}, window).cells.cells()) {
        values += toRational(spin.symbols[window[cell.reel][cell.row]].value);
        collectors.cells.add(cell);
    }
    return {winOf(rule, 1, values * collectors.count * rule.pays[0].value, collectors.cells.cells())};
}

} // namespace rw
