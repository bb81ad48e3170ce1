#include "core/analysis/simulator.h"

#include "core/analysis/judges/judge.h"
#include "core/analysis/judges/stop_drawer.h"
#include "core/analysis/round/endless.h"
#include "core/analysis/round/round_figures.h"
#include "core/analysis/work/parallel.h"
#include "core/base/overloaded.h"
#include <bit>
#include <mutex>

namespace rw {
namespace {

struct CompiledSpin {
    std::unique_ptr<Judge> judge;
    StopDrawer drawer;
};

struct CompiledWheel {
    const WheelRules *rules = nullptr;
    WeightedDraw wedges;
};

using CompiledFeature = std::variant<CompiledSpin, CompiledWheel, const PickRules *, const BonusRules *>;

CompiledSpin compile(const SpinRules &spin, Job &job)
{
    return {makeJudge(spin, Detail::Totals, job), StopDrawer(spin)};
}

CompiledWheel compile(const WheelRules &wheel, Job &)
{
    return {&wheel, WeightedDraw(wheel.weights)};
}

const PickRules *compile(const PickRules &pick, Job &)
{
    return &pick;
}

const BonusRules *compile(const BonusRulesRef &bonus, Job &)
{
    return bonus.get();
}

/// A game ready for any number of threads to play.
struct CompiledGame {
    CompiledSpin base;
    std::vector<CompiledFeature> features;

    CompiledGame(const Game &game, Job &job)
        : base(compile(game.base, job))
    {
        for (const FeatureRules &feature : game.features)
            std::visit([&](const auto &rules) { features.emplace_back(compile(rules, job)); }, feature.kind);
    }
};

/// One thread's spins of one kind, drawn and judged a batch ahead.
class SpinQueue
{
public:
    const Verdict &next(const CompiledSpin &spin, Random &random)
    {
        if (m_used == batchSize)
            refill(spin, random);
        return m_verdicts[m_used++];
    }

    /// A block must not begin with spins that another block drew.
    void discard() { m_used = batchSize; }

private:
    void refill(const CompiledSpin &spin, Random &random)
    {
        const size_t each = spin.drawer.stopCount();
        m_stops.resize(each * batchSize);
        for (size_t first = 0; first < m_stops.size(); first += each)
            spin.drawer.draw(random, std::span(m_stops).subspan(first, each));
        spin.judge->judgeBatch(m_stops, m_verdicts);
        m_used = 0;
    }

    Stops m_stops;
    Batch m_verdicts;
    size_t m_used = batchSize;
};

/// One thread's rounds. Plays do not depend on one another, so a count for each feature stands in for their order.
/// Only a player that `keepsWins` pays for listing them.
template <bool keepsWins>
class RoundPlayer
{
public:
    /// Of each round of the last block.
    std::vector<Money> roundWins;
    RoundPlayer(const CompiledGame &game, const Job &job)
        : m_game(game)
        , m_job(job)
        , m_freeSpins(game.features.size())
        , m_playsLeft(game.features.size())
    {
    }

    /// Stops early, leaving out the round in hand, if the job is cancelled.
    SimulationTotals playBlock(Random random, std::int64_t rounds)
    {
        // A block of wins up to this size cannot overflow the sum of squares.
        constexpr Money modestWin = Money(1) << 56;
        m_paidSpins.discard();
        std::ranges::for_each(m_freeSpins, &SpinQueue::discard);
        roundWins.clear();
        SimulationTotals totals;
        Wide wins = 0;
        Wide squares = 0;
        for (; totals.rounds < rounds && !m_job.isCancelled(); ++totals.rounds) {
            Money win = take(m_paidSpins.next(m_game.base, random));
            if (m_waiting == 0)
                totals.hits += std::min<Money>(win, 1);
            else if (playFeatures(random, win, totals.spins))
                ++totals.hits;
            else
                break;
            if constexpr (keepsWins)
                roundWins.push_back(win);
            totals.maxWin = std::max(totals.maxWin, win);
            wins += std::uint64_t(win);
            if (win < modestWin)
                squares += Wide(std::uint64_t(win)) * std::uint64_t(win);
            else
                totals.squares += BigInt(win) * win;
        }
        totals.spins += totals.rounds;
        totals.wins = toBig(wins);
        totals.squares += toBig(squares);
        return totals;
    }

private:
    /// Notes what a spin starts, and gives its win.
    Money take(const Verdict &verdict)
    {
        if (verdict.win > largestSpinWin)
            throwSpinTooLarge();
        for (const Start &start : verdict.starts) {
            m_playsLeft[size_t(start.feature)] = addMoney(m_playsLeft[size_t(start.feature)], start.times);
            m_waiting |= std::uint64_t(1) << std::min(start.feature, lastBit);
        }
        return verdict.win;
    }

    /// False if it was cancelled.
    bool playFeatures(Random &random, Money &win, std::int64_t &spins)
    {
        std::int64_t freeSpins = 0;
        size_t feature = 0;
        const Overloaded playOnce{
            [&](const CompiledSpin &free) {
                ++freeSpins;
                return take(m_freeSpins[feature].next(free, random));
            },
            [&](const CompiledWheel &wheel) { return wheel.rules->prizes[size_t(wheel.wedges.draw(random))]; },
            [&](const PickRules *pick) { return openBoxes(*pick, random); },
            [&](const BonusRules *bonus) { return bonus->simulate(random); },
        };
        while (m_waiting != 0) {
            if (m_job.isCancelled())
                return false;
            feature = size_t(std::countr_zero(m_waiting));
            const bool isShared = feature == lastBit;
            while (isShared && feature < m_playsLeft.size() && m_playsLeft[feature] == 0)
                ++feature;
            if (feature == m_playsLeft.size())
                break;
            if (--m_playsLeft[feature] == 0 && !isShared)
                m_waiting &= m_waiting - 1;
            win = addMoney(win, std::visit(playOnce, m_game.features[feature]));
        }
        m_waiting = 0;
        spins += freeSpins;
        return true;
    }

    Money openBoxes(const PickRules &pick, Random &random)
    {
        m_boxes = pick.prizes;
        Money win = 0;
        for (size_t opened = 0; opened < size_t(pick.picks); ++opened) {
            std::swap(m_boxes[opened], m_boxes[opened + random.below(m_boxes.size() - opened)]);
            if (!m_boxes[opened])
                break;
            win = addMoney(win, *m_boxes[opened]);
        }
        return win;
    }

    const CompiledGame &m_game;
    const Job &m_job;
    SpinQueue m_paidSpins;
    /// By feature.
    std::vector<SpinQueue> m_freeSpins;
    std::vector<Box> m_boxes;
    std::vector<std::int64_t> m_playsLeft;
    /// A bit for each feature with plays left. The last bit stands for all from there on.
    std::uint64_t m_waiting = 0;
    static constexpr int lastBit = 63;
};

SimulationTotals playRounds(const CompiledGame &game, const SimulationOptions &options, Job &job)
{
    SimulationTotals whole;
    std::mutex mutex;
    const std::int64_t first = options.ownBlocks().first, blocks = options.ownBlocks().second - first;
    if (blocks == 0)
        return whole;
    runWorkers(options.threads, blocks, [&](Tasks &tasks) {
        RoundPlayer<false> player(game, job);
        SimulationTotals own;
        for (std::optional<std::int64_t> task; !job.isCancelled() && (task = tasks.take());) {
            const std::int64_t block = first + *task;
            own.add(player.playBlock(Random(options.seed, std::uint64_t(block)),
                                     std::min(roundsPerBlock, options.rounds - block * roundsPerBlock)));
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

double SimulationTotals::rtpError(Money stake) const
{
    return rounds > 0 ? halfInterval(std::pow(stdDev(stake), 2) / double(rounds)) : 0;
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
    RoundPlayer<true> player(compiled, job);
    std::uint64_t block = 0;
    do {
        player.playBlock(Random(seed, block++), roundsPerBlock);
        job.throwIfCancelled();
    } while (take(player.roundWins));
}

} // namespace rw
