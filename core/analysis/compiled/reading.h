#pragma once

#include "core/machine/limits.h"
#include "core/rules/spin_rules.h"

#include <array>

namespace rw {

/// The cells of one reel, top first.
using Column = std::array<SymbolIndex, limits::rows>;

Column landedColumn(const ReelRules &reel, int stop);
/// Fills the column with its topmost expanding wild, if it has one.
void expandWilds(const SpinRules &spin, Column &column, int rows);
bool hasExpandingWilds(const SpinRules &spin);

/// All that one rule or line needs to know of a reel, as a number: the sum of the codes of the cells that it reads.
using Code = std::uint64_t;

struct Reading {
    /// By symbol; an empty cell is 0.
    std::array<Code, 256> codes{};
    /// The one row that is read, or -1 for all.
    int row = -1;
    bool seesExpansion = true;

    Code of(const Column &column, int rows) const
    {
        if (row >= 0)
            return codes[column[row]];
        Code sum = 0;
        for (int cell = 0; cell < rows; ++cell)
            sum += codes[column[cell]];
        return sum;
    }
};

/// Reads the symbol on one row, as its index + 1.
Reading lineReading(const SpinRules &spin, int row);
/// Counts a scatter rule's cells.
Reading scatterReading(const SpinRules &spin, const PayRule &rule);

struct CodeWeight {
    Code code = 0;
    BigInt weight;
    bool operator==(const CodeWeight &) const = default;
};

/// The codes that can come up, rising.
using CodeWeights = std::vector<CodeWeight>;

/// The exact odds of what one reel shows when it lands, half stops and independent cells included.
class ReelOdds
{
public:
    ReelOdds(const SpinRules &spin, int reel);

    /// What the weights of any reading add up to.
    const BigInt &total() const { return m_total; }
    CodeWeights weights(const Reading &reading) const;

private:
    CodeWeights stripWeights(const Reading &reading) const;
    CodeWeights cellWeights(const Reading &reading) const;

    const SpinRules &m_spin;
    const ReelRules &m_reel;
    BigInt m_total;
    /// By stop. `m_expanded` is empty without expanding wilds.
    std::vector<Column> m_landed;
    std::vector<Column> m_expanded;
};

std::vector<ReelOdds> reelOdds(const SpinRules &spin);
/// The total weight on the strip of each symbol.
std::array<std::uint64_t, 256> symbolWeights(const ReelRules &reel);

} // namespace rw
