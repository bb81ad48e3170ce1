#pragma once

#include "core/analysis/engine/carry.h"
#include "core/analysis/engine/luck.h"
#include "core/analysis/engine/small_ratio.h"
#include "core/analysis/judges/judge.h"

namespace rw {

/// What an engine made of a spin. Use one for many spins, so that its lists keep their memory.
struct SpinPlay {
    /// They are drawn, unless they are given.
    Stops stops;
    bool areStopsGiven = false;

    Money win = 0;
    Starts starts;
    /// The wins that pay or start a feature.
    std::vector<Payment> payments;
    /// Its modelled time.
    double nanos = 0;

    /// An engine's own: the wins that are not yet rounded, by combination.
    std::vector<std::pair<int, SmallRatio>> unpaid;
};

/// Plays a spin without variants as playSpin() does, draw for draw. The spin must outlive it. Threads may share one.
class SpinEngine
{
public:
    virtual ~SpinEngine() = default;
    /// Throws Error if the spin pays over the limit.
    virtual void play(Carry &carry, Luck &luck, SpinPlay &play) const = 0;
};

/// The fastest that serves the spin. `symbols` must outlive it.
std::unique_ptr<SpinEngine> makeEngine(const SpinRules &spin, const GameSymbols &symbols, Job &job);
/// Through playSpin(), so it serves any spin.
std::unique_ptr<SpinEngine> makePlainEngine(const SpinRules &spin, const GameSymbols &symbols);
/// On bit boards, for up to 8 reels of up to 8 rows. Throws OutOfReach for other spins; and from play(), if it is
/// guided and meets numbers that pass 64 bits.
std::unique_ptr<SpinEngine> makeBoardEngine(const SpinRules &spin, const GameSymbols &symbols, Budget &budget);

} // namespace rw
