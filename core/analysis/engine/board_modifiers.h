#pragma once

#include "core/analysis/engine/board_window.h"
#include "core/analysis/engine/luck.h"

namespace rw {

/// The modifiers of a spin, on bit boards.
class BoardModifiers
{
public:
    /// The draws that are made only once in a spin: by modifier and reel, or `emptyCell`.
    using Drawn = std::array<std::array<SymbolIndex, boardSide>, limits::modifiers>;

    explicit BoardModifiers(const SpinRules &spin);

    bool areNone() const { return m_steps.empty(); }
    /// It begins `drawn`.
    void apply(BoardWindow &window, CellBits stuck, Drawn &drawn, Luck &luck) const;

    /// What a symbol that falls into a reel becomes.
    SymbolIndex incoming(SymbolIndex symbol, int reel, Drawn &drawn, Luck &luck) const
    {
        return m_replaced[symbol] ? replacedInTurn(symbol, reel, drawn, luck) : symbol;
    }

private:
    struct Step {
        const ModifierRules *rules = nullptr;
        Picker picker;
        SymbolList own;
        SymbolList keep;
        /// Of a spread, by cell: those that it reaches.
        std::vector<CellBits> reach;
    };

    SymbolIndex replacedInTurn(SymbolIndex symbol, int reel, Drawn &drawn, Luck &luck) const;
    SymbolIndex replaced(size_t step, const ReplacementRules &rules, int reel, Drawn &drawn, Luck &luck) const;
    CellBits placed(const Step &step, const PlacementRules &rules, CellBits open, Luck &luck) const;

    std::vector<Step> m_steps;
    SymbolMask m_replaced;
    unsigned m_everyReel;
};

} // namespace rw
