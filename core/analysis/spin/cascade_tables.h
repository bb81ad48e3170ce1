#pragma once

#include "core/analysis/compiled/line_lanes.h"
#include "core/analysis/compiled/scatter_screen.h"

namespace rw {

/// A cascade of lines and scatters, with each reel as a table of states and the lines as a tree of their rows. It
/// points into the spin.
struct CascadeTables {
    /// The lines that share their rows so far.
    struct Branch {
        int row = 0;
        std::uint32_t lines = 0;
        CellMask cells = 0;
        std::vector<std::uint32_t> next;
    };

    /// Throws OutOfReach for any other spin, for reels too tall or varied to tabulate, and for a cycle whose weight
    /// passes 64 bits.
    CascadeTables(const SpinRules &rules, Budget &budget);

    const SpinRules &spin;
    Combinations combinations;
    std::vector<Tumbles> reels;
    ScatterScreen screen;
    /// The position in SpinRules::rules of each byte of the screen.
    std::vector<int> screened;
    Automaton automaton;
    FlatAutomaton flat;
    /// Beside each of the flat automaton's steps: the first symbol that does the same in that state.
    std::vector<SymbolIndex> alike;
    /// Beside a state's first step: a bit for each symbol that does otherwise than most, or all bits past 64 symbols.
    std::vector<std::uint64_t> telling;
    /// The first is the root.
    std::vector<Branch> branches{1};
    /// By award: all the cells of the reels that it uses.
    std::vector<CellMask> reelsOfAward;
    /// By refills, as far as they differ: the pay of each combination, and the amount of each award.
    std::vector<std::vector<ExactPay>> pays;
    std::vector<std::vector<Money>> amounts;
    std::vector<ExactPay> plainPays;
};

} // namespace rw
