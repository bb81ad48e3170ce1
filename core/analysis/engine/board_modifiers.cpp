#include "core/analysis/engine/board_modifiers.h"

#include "core/base/overloaded.h"

namespace rw {
namespace {

/// `count` of the bits, each choice as likely as the next.
std::uint64_t someBitsOf(std::uint64_t bits, int count, Luck &luck)
{
    if (count == 0 || count >= countOf(bits))
        return count == 0 ? 0 : bits;
    std::array<std::uint8_t, 64> places;
    size_t size = 0;
    for (; bits != 0; bits &= bits - 1)
        places[size++] = std::uint8_t(std::countr_zero(bits));
    for (size_t first = 0; first < size_t(count); ++first) {
        std::swap(places[first], places[first + luck.below(size - first)]);
        bits |= std::uint64_t(1) << places[first];
    }
    return bits;
}

std::vector<CellBits> reachOfEachCell(const SpreadingRules &rules)
{
    std::vector<CellBits> reach(boardSide * boardSide);
    for (int cell = 0; cell < std::ssize(reach); ++cell) {
        for (const auto &[right, down] : rules.offsets) {
            const int reel = cell / boardSide + int(right), row = cell % boardSide + int(down);
            if (reel >= 0 && reel < boardSide && row >= 0 && row < boardSide)
                reach[size_t(cell)] |= CellBits(1) << (reel * boardSide + row);
        }
    }
    return reach;
}

} // namespace

BoardModifiers::BoardModifiers(const SpinRules &spin)
    : m_everyReel((1U << spin.reelCount()) - 1)
{
    for (const ModifierRules &modifier : spin.parts.modifiers) {
        m_steps.push_back(
            std::visit(Overloaded{[&](const ReplacementRules &rules) {
                                      m_replaced.set(rules.symbol);
                                      return Step{&modifier, Picker(rules.with.weights)};
                                  },
                                  [&](const PlacementRules &rules) {
                                      return Step{&modifier, Picker(rules.amounts.weights), listOf(rules.keep, spin)};
                                  },
                                  [&](const SpreadingRules &rules) {
                                      return Step{&modifier, {}, listOf(rules.keep, spin), reachOfEachCell(rules)};
                                  }},
                       modifier));
    }
}

void BoardModifiers::apply(BoardWindow &window, CellBits stuck, Drawn &drawn, Luck &luck) const
{
    for (size_t index = 0; index < m_steps.size(); ++index) {
        const Step &step = m_steps[index];
        const CellBits open = window.shown & ~stuck & ~window.cellsOf(step.keep);
        std::visit(
            Overloaded{[&](const ReplacementRules &rules) {
                           drawn[index].fill(emptyCell);
                           CellBits left = window.bySymbol[rules.symbol] & open;
                           if (left != 0 && rules.each == DrawEach::Spin)
                               window.fill(std::exchange(left, 0), replaced(index, rules, 0, drawn, luck));
                           for (; left != 0; left &= left - 1) {
                               const int reel = std::countr_zero(left) / boardSide;
                               window.fill(left & -left, replaced(index, rules, reel, drawn, luck));
                           }
                       },
                       [&](const PlacementRules &rules) {
                           window.fill(placed(step, rules, open & ~window.bySymbol[rules.symbol], luck), rules.symbol);
                       },
                       [&](const SpreadingRules &rules) {
                           CellBits reached = 0;
                           for (CellBits left = window.bySymbol[rules.symbol] & ~stuck; left != 0; left &= left - 1)
                               reached |= step.reach[size_t(std::countr_zero(left))];
                           window.fill(reached & open, rules.symbol);
                       }},
            *step.rules);
    }
}

SymbolIndex BoardModifiers::replacedInTurn(SymbolIndex symbol, int reel, Drawn &drawn, Luck &luck) const
{
    for (size_t step = 0; step < m_steps.size(); ++step) {
        if (const auto *rules = std::get_if<ReplacementRules>(m_steps[step].rules); rules && rules->symbol == symbol)
            symbol = replaced(step, *rules, reel, drawn, luck);
    }
    return symbol;
}

SymbolIndex BoardModifiers::replaced(size_t step, const ReplacementRules &rules, int reel, Drawn &drawn,
                                     Luck &luck) const
{
    SymbolIndex &symbol = drawn[step][rules.each == DrawEach::Reel ? size_t(reel) : 0];
    if (symbol == emptyCell || rules.each == DrawEach::Cell)
        symbol = rules.with.values[size_t(luck.pick(m_steps[step].picker))];
    return symbol;
}

CellBits BoardModifiers::placed(const Step &step, const PlacementRules &rules, CellBits open, Luck &luck) const
{
    const int amount = rules.amounts.values[size_t(luck.pick(step.picker))];
    const unsigned reels = rules.reels & m_everyReel;
    if (rules.wholeReels)
        return open & cellsOfReels(unsigned(someBitsOf(reels, amount, luck)));
    return someBitsOf(open & cellsOfReels(reels), amount, luck);
}

} // namespace rw
