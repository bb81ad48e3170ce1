#include "core/analysis/simulator.h"

#include "core/analysis/round/endless.h"
#include "core/analysis/round/plain_rounds.h"
#include "core/analysis/round/round_player.h"
#include "core/analysis/round/settling.h"
#include "core/analysis/work/parallel.h"

#include <mutex>

namespace rw {
namespace {

/// One thread's blocks of rounds, by the fast player if there is a compiled game and otherwise by the plain one.
class BlockPlayer
{
public:
    BlockPlayer(const Game &game, const std::optional<CompiledGame> &compiled, const Job &job)
        : m_game(game)
        , m_job(job)
    {
        if (compiled)
            m_fast.emplace(*compiled, job);
    }

    void copyJudges()
    {
        if (m_fast)
            m_fast->copyJudges();
    }

    /// As RoundPlayer::playBlock().
    void play(std::uint64_t seed, std::uint64_t block, std::int64_t rounds, SimulationTotals &totals,
              std::vector<Money> *wins = nullptr)
    {
        if (m_fast) {
            m_fast->playBlock(BlockRandom(seed, block), rounds, totals, wins);
            return;
        }
        Random random(seed, block);
        try {
            for (; rounds > 0; --rounds) {
                const Money win = playPlainRound(m_game, random, m_job, totals);
                if (wins)
                    wins->push_back(win);
            }
        } catch (const Cancelled &) {
            return;
        }
    }

private:
    const Game &m_game;
    const Job &m_job;
    std::optional<RoundPlayer> m_fast;
};

std::optional<CompiledGame> compiledIfSupported(const Game &game, Job &job)
{
    if (!game.mechanics.areWithin(CompiledGame::supported))
        return std::nullopt;
    return CompiledGame(game, job);
}

SimulationTotals playRounds(const Game &game, const SimulationOptions &options, Job &job)
{
    constexpr std::int64_t longRunBlocks = 256;
    const std::optional<CompiledGame> compiled = options.plainly ? std::nullopt : compiledIfSupported(game, job);
    SimulationTotals whole;
    std::mutex mutex;
    const std::int64_t first = options.ownBlocks().first, blocks = options.ownBlocks().second - first;
    if (blocks == 0)
        return whole;
    runWorkers(options.threads, blocks, [&](Tasks &tasks) {
        BlockPlayer player(game, compiled, job);
        if (options.threads != 1 && blocks >= longRunBlocks)
            player.copyJudges();
        SimulationTotals own;
        for (std::optional<std::int64_t> task; !job.isCancelled() && (task = tasks.take());) {
            const std::int64_t block = first + *task;
            player.play(options.seed, std::uint64_t(block),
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

SimulationTotals simulate(const Game &game, const SimulationOptions &options, Job &job)
{
    try {
        refuseEndless(game, job);
        if (game.mechanics.areWithin(CompiledGame::supported))
            return playRounds(game, options, job);
        const SettledGame settled = settle(game, job);
        SimulationTotals totals = playRounds(settled.game, options, job);
        totals.jackpotShare = settled.jackpotShare();
        return totals;
    } catch (const Cancelled &) {
        return {};
    }
}

void simulateWins(const Game &game, std::uint64_t seed, Job &job,
                  const std::function<bool(std::span<const Money>)> &take)
{
    refuseEndless(game, job);
    const std::optional<CompiledGame> compiled = compiledIfSupported(game, job);
    const SettledGame settled = settle(game, job);
    BlockPlayer player(settled.game, compiled, job);
    SimulationTotals totals;
    std::vector<Money> wins;
    std::uint64_t block = 0;
    do {
        wins.clear();
        player.play(seed, block++, roundsPerBlock, totals, &wins);
        job.throwIfCancelled();
    } while (take(wins));
}

} // namespace rw
