#pragma once

#include "core/analysis/compiled/strands.h"
#include "core/analysis/work/interner.h"

namespace rw {

/// Numbers the sets of strands that are alive together. Set 0 is the empty one.
class StrandSets : public Interner<Strand>
{
public:
    StrandSets() { intern({}); }
};

/// Takes sets of strands across one reel, for all its columns at once.
///
/// Each strand has a row of what it pays and of a 128-bit random mark for what it becomes, so a step is one sum of
/// rows. A set that lives on is known by the sum of its marks, and is listed only the first time. Among a billion
/// sets, the chance that any two share a sum is below 10^-17.
class StrandStepper
{
public:
    StrandStepper(const std::vector<StrandStep> &steps, size_t columns);

    /// A model of the time that step() takes.
    double nanosFor(size_t strands) const { return double(m_results.size()) * (8 + 0.5 * double(strands)); }
    size_t bytes() const { return m_rows.size() * sizeof(std::uint64_t) + m_known.size() * sizeof(KnownSet); }

    /// By column: what the strands pay, and the number in `survivors` of the set that lives on. Every call must give
    /// the same `survivors`.
    const std::vector<StrandStep> &step(std::span<const Strand> strands, StrandSets &survivors);

private:
    struct KnownSet {
        std::uint64_t low = 0;
        std::uint64_t high = 0;
        /// 0 in a vacant slot.
        Strand set = 0;
    };

    KnownSet &slotFor(std::uint64_t low, std::uint64_t high);
    Strand addSet(std::span<const Strand> strands, size_t column, StrandSets &survivors);

    const std::vector<StrandStep> &m_steps;
    /// False on a reel that ends every strand; its rows then hold no marks.
    bool m_anySurvive;
    /// By strand: the pays of all the columns, then the low halves of their marks, then the high halves.
    std::vector<std::uint64_t> m_rows;
    std::vector<std::uint64_t> m_sums;
    std::vector<KnownSet> m_known;
    std::vector<StrandStep> m_results;
    std::vector<std::uint32_t> m_liveColumns;
    std::vector<Strand> m_alive;
};

} // namespace rw
