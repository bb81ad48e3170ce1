#pragma once

#include "core/analysis/judges/batch_drawer.h"
#include "core/analysis/judges/judge.h"
#include "core/analysis/results/totals.h"
#include "core/analysis/round/retelling.h"

namespace rw {

/// A game ready for any number of threads to play. It points into the game.
struct CompiledGame {
    static constexpr Mechanics supported = independentPlays;

    struct Spin {
        std::unique_ptr<Judge> judge;
        BatchDrawer drawer;
        /// How many spins are drawn and judged together.
        size_t batch = 0;
        const SpinRules *rules = nullptr;
    };

    CompiledGame(const Game &game, Job &job);

    Spin base;
    std::vector<std::variant<Spin, const BonusRules *>> features;
};

/// One thread's rounds. Plays do not depend on one another, so a count for each feature stands in for their order.
class RoundPlayer
{
public:
    RoundPlayer(const CompiledGame &game, const Job &job);

    /// For a long run beside other threads: see Judge::privateCopy().
    void copyJudges();
    /// From now on, notes all that it draws there; null stops that.
    void setTrace(PlayTrace *trace) { m_trace = trace; }

    /// Adds the first `rounds` of a block to `totals`, and appends their wins to `wins` unless that is null.
    /// If the job is cancelled it stops early, and leaves out the round in hand.
    void playBlock(BlockRandom random, std::int64_t rounds, SimulationTotals &totals,
                   std::vector<Money> *wins = nullptr);

private:
    /// Spins of one kind, drawn and judged ahead.
    struct Queue {
        std::unique_ptr<Judge> ownJudge;
        StopBatch stops;
        BatchVerdict verdict;
        size_t nextSpin = 0;
        size_t nextStart = 0;

        void refill(const CompiledGame::Spin &spin, BlockRandom &random);
    };

    /// Gives how many of the paid spins in hand were played to the end of their rounds.
    size_t playBatch(BlockRandom &random, size_t rounds, SimulationTotals &totals);
    /// Notes what a spin starts, and gives its win.
    Money take(Queue &queue, size_t spin);
    /// False if it was cancelled.
    bool playFeatures(BlockRandom &random, Money &win, std::int64_t &spins);
    /// Plays all the spins that are left of a feature, retriggers included.
    Money playFreeSpins(size_t feature, BlockRandom &random, std::int64_t &spins);
    void addWin(Money win, SimulationTotals &totals);

    const CompiledGame &m_game;
    const Job &m_job;
    PlayTrace *m_trace = nullptr;
    Queue m_paidSpins;
    /// By feature.
    std::vector<Queue> m_freeSpins;
    std::vector<std::int64_t> m_playsLeft;
    /// The features with plays left.
    std::vector<size_t> m_waiting;
    /// The rounds of the batch in hand that had features, and their wins.
    std::vector<std::pair<size_t, Money>> m_longRounds;
    /// Of the block in hand.
    Wide m_wins = 0;
    Wide m_squares = 0;
};

} // namespace rw
