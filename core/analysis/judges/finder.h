#pragma once

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/compiled/reading.h"
#include "core/analysis/judges/judge.h"

namespace rw {

using Grid = std::array<Column, limits::reels>;

/// Collects the wins of one window.
struct WindowFindings {
    Verdict &verdict;
    /// By combination, with this window's cascade multiplier.
    const std::vector<ExactPay> &pays;
    /// By reel: a bit for each row whose cell is part of a win.
    std::array<std::uint16_t, limits::reels> winning{};
    bool anyWin = false;

    void win(int combination, Factor factor)
    {
        anyWin = true;
        charge(20);
        if (const Money amount = pays[size_t(combination)].times(factor); amount > 0)
            verdict.pay(combination, amount);
    }
    void charge(int nanos) { verdict.extraNanos += nanos; }
    void mark(int reel, unsigned rows) { winning[size_t(reel)] |= std::uint16_t(rows); }
    /// Notes that the first `reels` reels were looked at.
    void read(int reels) { verdict.reelsRead = std::max(verdict.reelsRead, reels); }
};

/// Finds the wins of all the rules of one kind in a window.
class Finder
{
public:
    virtual ~Finder() = default;
    virtual void find(const Grid &grid, WindowFindings &findings) const = 0;
    virtual double nanosPerWindow() const = 0;
};

/// Each gives null if the spin has no such rules. The finders point into their arguments.
std::unique_ptr<Finder> lineFinder(const SpinRules &spin, const Combinations &combinations, Budget &budget);
std::unique_ptr<Finder> waysFinder(const SpinRules &spin, const Combinations &combinations);
std::unique_ptr<Finder> clusterFinder(const SpinRules &spin, const Combinations &combinations);
/// For the scatter rules that tumble, or for the others.
std::unique_ptr<Finder> scatterFinder(const SpinRules &spin, const Combinations &combinations, bool tumbling);

/// A bit for each row whose cell is one of `symbols`.
inline unsigned rowsShowing(const Column &column, int rows, const SymbolMask &symbols)
{
    unsigned found = 0;
    for (int row = 0; row < rows; ++row)
        found |= unsigned(symbols[column[row]]) << row;
    return found;
}

inline int cellCount(const SpinRules &spin)
{
    int cells = 0;
    for (const ReelRules &reel : spin.reels)
        cells += reel.rows;
    return cells;
}

} // namespace rw
