#include "core/rules/modifiers.h"

#include "core/base/overloaded.h"

#include <algorithm>

namespace rw {
namespace {

/// The cells that are not stuck and pass `test(cell, symbol)`.
template <typename Test>
std::vector<Cell> looseCells(const Window &window, const CellSet &stuck, Test test)
{
    std::vector<Cell> cells;
    for (int reel = 0; reel < std::ssize(window); ++reel) {
        for (int row = 0; row < std::ssize(window[reel]); ++row) {
            if (test(Cell{reel, row}, window[reel][row]) && !stuck.has({reel, row}))
                cells.push_back({reel, row});
        }
    }
    return cells;
}

/// Keeps `count` of them, each choice as likely as the next.
template <typename Item>
void keepSome(std::vector<Item> &items, size_t count, Draws &draws)
{
    if (count >= items.size())
        return;
    for (size_t first = 0; first < count; ++first)
        std::swap(items[first], items[first + draws.below(items.size() - first)]);
    items.resize(count);
}

std::vector<Cell> placedCells(const PlacementRules &rules, const Window &window, const CellSet &stuck, Draws &draws)
{
    const auto amount = size_t(rules.amounts.draw(draws));
    std::vector<int> reels;
    for (int reel = 0; reel < std::ssize(window); ++reel) {
        if ((rules.reels >> reel & 1) != 0)
            reels.push_back(reel);
    }
    if (rules.wholeReels)
        keepSome(reels, amount, draws);
    std::vector<Cell> cells = looseCells(window, stuck, [&](Cell cell, SymbolIndex symbol) {
        return symbol != rules.symbol && !rules.keep[symbol] && std::ranges::count(reels, cell.reel) > 0;
    });
    if (!rules.wholeReels)
        keepSome(cells, amount, draws);
    return cells;
}

std::vector<Cell> spreadCells(const SpreadingRules &rules, const Window &window, const CellSet &stuck)
{
    const std::vector<Cell> sources =
        looseCells(window, stuck, [&](Cell, SymbolIndex symbol) { return symbol == rules.symbol; });
    return looseCells(window, stuck, [&](Cell cell, SymbolIndex symbol) {
        return !rules.keep[symbol] && std::ranges::any_of(sources, [&](Cell source) {
            return std::ranges::count(rules.offsets, CellOffset{cell.reel - source.reel, cell.row - source.row}) > 0;
        });
    });
}

} // namespace

void Modifying::apply(size_t modifier, Window &window, const CellSet &stuck)
{
    const auto fill = [&](const std::vector<Cell> &cells, SymbolIndex symbol) {
        for (const Cell cell : cells)
            window[cell.reel][cell.row] = symbol;
    };
    std::visit(Overloaded{
                   [&](const ReplacementRules &rules) {
                       for (const Cell cell :
                            looseCells(window, stuck, [&](Cell, SymbolIndex symbol) { return symbol == rules.symbol; }))
                           window[cell.reel][cell.row] = replaced(modifier, rules, cell.reel);
                   },
                   [&](const PlacementRules &rules) { fill(placedCells(rules, window, stuck, m_draws), rules.symbol); },
                   [&](const SpreadingRules &rules) { fill(spreadCells(rules, window, stuck), rules.symbol); },
               },
               m_modifiers[modifier]);
}

SymbolIndex Modifying::incoming(SymbolIndex symbol, int reel)
{
    for (size_t modifier = 0; modifier < m_modifiers.size(); ++modifier) {
        if (const auto *rules = std::get_if<ReplacementRules>(&m_modifiers[modifier]); rules && rules->symbol == symbol)
            symbol = replaced(modifier, *rules, reel);
    }
    return symbol;
}

SymbolIndex Modifying::replaced(size_t modifier, const ReplacementRules &rules, int reel)
{
    if (rules.each == DrawEach::Cell)
        return rules.with.draw(m_draws);
    const auto [entry, isNew] = m_drawn.try_emplace({modifier, rules.each == DrawEach::Reel ? reel : 0});
    if (isNew)
        entry->second = rules.with.draw(m_draws);
    return entry->second;
}

} // namespace rw
