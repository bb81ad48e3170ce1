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
        const SymbolList own(SymbolMask().set(std::visit([](const auto &rules) { return rules.symbol; }, modifier)),
                             spin);
        m_steps.push_back(
            std::visit(Overloaded{[&](const ReplacementRules &rules) {
                                      m_replaced.set(rules.symbol);
                                      return Step{&modifier, Picker(rules.with.weights), own};
                                  },
                                  [&](const PlacementRules &rules) {
                                      return Step{&modifier, Picker(rules.amounts.weights), own, {rules.keep, spin}};
                                  },
                                  [&](const SpreadingRules &rules) {
                                      return Step{&modifier, {}, own, {rules.keep, spin}, reachOfEachCell(rules)};
                                  }},
                       modifier));
    }
}

void BoardModifiers::apply(BoardWindow &window, CellBits stuck, Drawn &drawn, Luck &luck) const
{
    for (size_t index = 0; const Step &step : m_steps) {
        CellBits own = window.cellsOf(step.own) & ~stuck;
        const auto open = [&] { return window.shown & ~stuck & ~own & ~window.cellsOf(step.keep); };
        if (const auto *replacement = std::get_if<ReplacementRules>(step.rules)) {
            drawn[index].fill(emptyCell);
            if (own != 0 && replacement->each == DrawEach::Spin)
                window.fill(std::exchange(own, 0), replaced(index, *replacement, 0, drawn, luck));
            for (; own != 0; own &= own - 1) {
                const int cell = std::countr_zero(own);
                window.put(cell, replaced(index, *replacement, cell / boardSide, drawn, luck));
            }
        } else if (const auto *placement = std::get_if<PlacementRules>(step.rules)) {
            window.fill(placed(step, *placement, open(), luck), placement->symbol);
        } else if (own != 0) {
            CellBits reached = 0;
            for (CellBits left = own; left != 0; left &= left - 1)
                reached |= step.reach[size_t(std::countr_zero(left))];
            window.fill(reached & open(), std::get<SpreadingRules>(*step.rules).symbol);
        }
        ++index;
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

inline SymbolIndex BoardModifiers::replaced(size_t step, const ReplacementRules &rules, int reel, Drawn &drawn,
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
