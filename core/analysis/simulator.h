#pragma once

#include "core/analysis/results/totals.h"
#include "core/features/game.h"

#include <functional>
#include <span>

namespace rw {

/// Rounds are played in blocks of this many, block b from Random(seed, b).
constexpr std::int64_t roundsPerBlock = 4096;

struct SimulationOptions {
    std::int64_t rounds = 0;
    std::uint64_t seed = 1;
    /// 0 uses every core.
    int threads = 0;
    /// Which of how many even stretches of the run's blocks is played, from 1.
    std::int64_t shard = 1;
    std::int64_t shards = 1;
    /// Through stepRound(), as a game is that no faster player supports. The rounds of a seed may then be others.
    bool plainly = false;

    /// The first block of that shard, and the one after its last.
    std::pair<std::int64_t, std::int64_t> ownBlocks() const;
    std::int64_t ownRounds() const;
};

/// Plays whole rounds in constant memory. If the job is cancelled, it gives the rounds finished by then.
/// Throws Error if rounds never end or a spin pays over the limit.
SimulationTotals simulate(const Game &game, const SimulationOptions &options, Job &job);

/// Plays the rounds that simulate() plays from `seed`, in order and on this thread, and hands their wins to `take` a
/// block at a time until it returns false. Throws Cancelled, or Error as simulate() does.
void simulateWins(const Game &game, std::uint64_t seed, Job &job,
                  const std::function<bool(std::span<const Money>)> &take);

} // namespace rw
