#include "core/analysis/simulator.h"

#include "core/analysis/engine/round_engine.h"
#include "core/analysis/round/endless.h"
#include "core/analysis/round/plain_rounds.h"
#include "core/analysis/round/round_player.h"
#include "core/analysis/told_simulation.h"
#include "core/analysis/whole/settling.h"
#include "core/analysis/work/parallel.h"

#include <mutex>

namespace rw {
namespace {

/// A game ready to play: by the judges of format 1, else by the engines, else through stepRound().
struct PlayableGame {
    PlayableGame(const Game &own, bool plainly, Job &job)
    {
        constexpr double settlingSeconds = 3;
        refuseEndless(own, job);
        if (!plainly && own.mechanics.areWithin(CompiledGame::supported)) {
            compiled.emplace(own, job);
            plain = &own;
            return;
        }
        const SettledPlay settled(own, settlingSeconds, job);
        jackpotShare = settled.jackpotShare;
        if (!plainly && own.mechanics.areWithin(stackedRound))
            engine.emplace(own, settled.policy, job);
        plain = &chosen.emplace(settled.applied(own));
    }

    std::optional<CompiledGame> compiled;
    std::optional<RoundEngine> engine;
    std::optional<Game> chosen;
    /// For stepRound(), with the choices settled.
    const Game *plain = nullptr;
    double jackpotShare = 0;
};

/// One thread's blocks of rounds.
class BlockPlayer
{
public:
    BlockPlayer(const PlayableGame &game, const Job &job)
        : m_game(game)
        , m_job(job)
    {
        if (game.compiled)
            m_fast.emplace(*game.compiled, job);
        else if (game.engine)
            m_rounds.emplace(*game.engine, job);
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
        if (m_rounds) {
            m_rounds->playBlock(random, rounds, totals, wins);
            return;
        }
        try {
            for (; rounds > 0; --rounds) {
                const Money win = playPlainRound(*m_game.plain, random, m_job, totals);
                if (wins)
                    wins->push_back(win);
            }
        } catch (const Cancelled &) {
            return;
        }
    }

    /// The same, and gives the luck that plays those rounds again.
    SimulatedLuck playTraced(std::uint64_t seed, std::uint64_t block, std::int64_t rounds, SimulationTotals &totals,
                             std::vector<Money> &wins)
    {
        using enum SimulatedLuck::Player;
        PlayTrace trace;
        if (m_fast)
            m_fast->setTrace(&trace);
        play(seed, block, rounds, totals, &wins);
        if (!m_fast)
            return {*m_game.plain, m_rounds ? Engines : Plain, Random(seed, block), {}};
        m_fast->setTrace(nullptr);
        return {*m_game.plain, Judges, Random(seed, ~block), std::move(trace)};
    }

private:
    const PlayableGame &m_game;
    const Job &m_job;
    std::optional<RoundPlayer> m_fast;
    std::optional<EngineRounds> m_rounds;
};

SimulationTotals playRounds(const PlayableGame &game, const SimulationOptions &options, Job &job)
{
    constexpr std::int64_t longRunBlocks = 256;
    SimulationTotals whole{.jackpotShare = game.jackpotShare};
    std::mutex mutex;
    const std::int64_t first = options.ownBlocks().first, blocks = options.ownBlocks().second - first;
    if (blocks == 0)
        return whole;
    runWorkers(options.threads, blocks, [&](Tasks &tasks) {
        BlockPlayer player(game, job);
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
        return playRounds(PlayableGame(game, options.plainly, job), options, job);
    } catch (const Cancelled &) {
        return {};
    }
}

SimulationTotals simulateAndTell(const Game &game, const SimulationOptions &options, Job &job,
                                 const RoundSpelling &spell, const TextSink &write)
{
    SimulationTotals whole;
    std::mutex mutex;
    const std::int64_t first = options.ownBlocks().first, blocks = options.ownBlocks().second - first;
    try {
        const PlayableGame playable(game, options.plainly, job);
        whole.jackpotShare = playable.jackpotShare;
        OrderedOutput output(write, job);
        output.run(options.threads, blocks, [&](Tasks &tasks) {
            BlockPlayer player(playable, job);
            std::string text;
            while (const std::optional<std::int64_t> task = tasks.take()) {
                const std::int64_t block = first + *task;
                std::int64_t number = block * roundsPerBlock;
                SimulationTotals own;
                std::vector<Money> wins;
                SimulatedLuck luck = player.playTraced(options.seed, std::uint64_t(block),
                                                       std::min(roundsPerBlock, options.rounds - number), own, wins);
                job.throwIfCancelled();
                for (const Money win : wins) {
                    const ToldRound told = tellRound(*playable.plain, luck, job);
                    if (told.win != win)
                        throw std::logic_error("a round's steps do not add up to its simulated win");
                    spell(++number, told, text);
                    output.offer(*task, text);
                }
                output.finish(*task, text);
                const std::scoped_lock lock(mutex);
                whole.add(own);
            }
        });
    } catch (const Cancelled &) {
        return whole;
    }
    return whole;
}

void simulateWins(const Game &game, std::uint64_t seed, Job &job,
                  const std::function<bool(std::span<const Money>)> &take)
{
    const PlayableGame playable(game, false, job);
    BlockPlayer player(playable, job);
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
