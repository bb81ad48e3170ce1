#include "core/analysis/simulator.h"

#include "core/analysis/round/endless.h"
#include "core/analysis/round/round_player.h"
#include "core/analysis/work/parallel.h"

#include <mutex>

namespace rw {
namespace {

SimulationTotals playRounds(const CompiledGame &game, const SimulationOptions &options, Job &job)
{
    constexpr std::int64_t longRunBlocks = 256;
    SimulationTotals whole;
    std::mutex mutex;
    const std::int64_t first = options.ownBlocks().first, blocks = options.ownBlocks().second - first;
    if (blocks == 0)
        return whole;
    runWorkers(options.threads, blocks, [&](Tasks &tasks) {
        RoundPlayer player(game, job);
        if (options.threads != 1 && blocks >= longRunBlocks)
            player.copyJudges();
        SimulationTotals own;
        for (std::optional<std::int64_t> task; !job.isCancelled() && (task = tasks.take());) {
            const std::int64_t block = first + *task;
            player.playBlock(BlockRandom(options.seed, std::uint64_t(block)),
                             std::min(roundsPerBlock, options.rounds - block * roundsPerBlock), own);
            // Seldom, since every thread reads the job's cache line.
            if (*task % 16 == 0 || *task + 1 == blocks)
                job.setProgress(double(*task + 1) / double(blocks));
        }
        const std::scoped_lock lock(mutex);
        whole.add(own);
    });
    return whole;
}

} // namespace

std::pair<std::int64_t, std::int64_t> SimulationOptions::ownBlocks() const
{
    const Wide blocks = Wide(rounds / roundsPerBlock) + (rounds % roundsPerBlock > 0 ? 1 : 0);
    return {std::int64_t(blocks * Wide(shard - 1) / Wide(shards)), std::int64_t(blocks * Wide(shard) / Wide(shards))};
}

std::int64_t SimulationOptions::ownRounds() const
{
    const auto roundsBefore = [this](std::int64_t block) {
        return std::int64_t(std::min(Wide(block) * roundsPerBlock, Wide(rounds)));
    };
    return roundsBefore(ownBlocks().second) - roundsBefore(ownBlocks().first);
}

void SimulationTotals::add(const SimulationTotals &other)
{
    rounds += other.rounds;
    spins += other.spins;
    hits += other.hits;
    maxWin = std::max(maxWin, other.maxWin);
    wins += other.wins;
    squares += other.squares;
}

double SimulationTotals::rtp(Money stake) const
{
    return toDouble(wins, BigInt(rounds) * stake);
}

double SimulationTotals::hitFrequency() const
{
    return toDouble(hits, rounds);
}

double SimulationTotals::stdDev(Money stake) const
{
    return std::sqrt(toDouble(squares * rounds - wins * wins, BigInt(rounds) * (rounds - 1) * stake * stake));
}

RunShape SimulationTotals::shape(Money stake) const
{
    return {rounds, rtp(stake), stdDev(stake), double(maxWin) / double(stake)};
}

double SimulationTotals::rtpError(Money stake) const
{
    return rtpInterval(shape(stake), std::nullopt).error;
}

SimulationTotals simulate(const Game &game, const SimulationOptions &options, Job &job)
{
    try {
        refuseEndless(game, job);
        return playRounds(CompiledGame(game, job), options, job);
    } catch (const Cancelled &) {
        return {};
    }
}

void simulateWins(const Game &game, std::uint64_t seed, Job &job,
                  const std::function<bool(std::span<const Money>)> &take)
{
    refuseEndless(game, job);
    const CompiledGame compiled(game, job);
    RoundPlayer player(compiled, job);
    SimulationTotals totals;
    std::vector<Money> wins;
    std::uint64_t block = 0;
    do {
        wins.clear();
        player.playBlock(BlockRandom(seed, block++), roundsPerBlock, totals, &wins);
        job.throwIfCancelled();
    } while (take(wins));
}

} // namespace rw
