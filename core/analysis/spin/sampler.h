#pragma once

#include "core/analysis/judges/stop_drawer.h"
#include "core/analysis/spin/tally.h"

namespace rw {

/// A sample of one kind of spin that can be enlarged. It depends on the seed and its size alone.
class Sampler
{
public:
    Sampler(const SpinRules &spin, std::unique_ptr<Judge> judge, std::uint64_t seed);

    /// Draws about `spins` more, but no more than fit in `nanos` of modelled time, and always some.
    /// Reports its progress to `budget`. Throws Error if one pays over the limit.
    void enlarge(double spins, double nanos, int threads, const Budget &budget);

    SpinFigures figures() const;
    std::int64_t size() const { return m_spins; }
    size_t bytes() const { return m_tally.bytes(); }
    /// The modelled time spent so far.
    double nanos() const;

private:
    void draw(std::int64_t blocks, int threads, const Budget &budget);

    std::unique_ptr<Judge> m_judge;
    StopDrawer m_drawer;
    std::uint64_t m_seed;
    int m_combinations;
    std::int64_t m_blockSize;
    Tally<Wide> m_tally;
    std::int64_t m_spins = 0;
    std::int64_t m_windows = 0;
};

} // namespace rw
