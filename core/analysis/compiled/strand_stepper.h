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

/// Takes a set of strands across one reel, for all its columns at once.
class StrandStepper
{
public:
    StrandStepper(const std::vector<StrandStep> &steps, size_t columns)
        : m_steps(steps)
        , m_results(columns)
    {
    }

    /// A model of the time that step() takes.
    double nanosFor(size_t strands) const { return double(m_results.size()) * (8 + 1.5 * double(strands)); }

    /// By column: what the strands pay, and the number in `survivors` of the set that lives on.
    const std::vector<StrandStep> &step(std::span<const Strand> strands, StrandSets &survivors)
    {
        const size_t columns = m_results.size();
        const size_t stride = strands.size();
        m_alive.resize(columns * stride);
        // Until the sets are numbered, `next` counts the strands alive.
        std::ranges::fill(m_results, StrandStep());
        for (const Strand strand : strands) {
            const StrandStep *steps = &m_steps[strand * columns];
            for (size_t column = 0; column < columns; ++column) {
                StrandStep &result = m_results[column];
                result.pay += steps[column].pay;
                m_alive[column * stride + result.next] = steps[column].next;
                result.next += steps[column].next != 0 ? 1 : 0;
            }
        }
        for (size_t column = 0; column < columns; ++column) {
            StrandStep &result = m_results[column];
            result.pay = std::min(result.pay, overLimit);
            if (result.next == 0)
                continue;
            const std::span alive(m_alive.data() + column * stride, result.next);
            std::ranges::sort(alive);
            result.next = survivors.intern(alive);
        }
        return m_results;
    }

private:
    const std::vector<StrandStep> &m_steps;
    std::vector<StrandStep> m_results;
    std::vector<Strand> m_alive;
};

} // namespace rw
