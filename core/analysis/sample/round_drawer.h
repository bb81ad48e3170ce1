#pragma once

#include "core/analysis/sample/sampled_game.h"

namespace rw {

/// One thread's draws of a sample. A draw is a tree of rounds, each with a weight, whose sums are on average those of
/// one fair round.
///
/// Beside each spin that has aims it now and then plays an aimed one. If that has something rare, the round goes on
/// from it too; and any spin with something rare, however it was drawn, is weighted by its true chance over its chance
/// in that mixture (importance sampling).
class RoundDrawer
{
public:
    RoundDrawer(const SampledGame &game, Census &census, const Job &job)
        : m_game(game)
        , m_engine(game.engine)
        , m_cap(game.engine.game().cap.value_or(INT64_MAX))
        , m_census(census)
        , m_job(job)
    {
    }

    /// Notes it in the census, and gives its worth. Throws Cancelled or Error.
    double draw(std::uint64_t seed, std::uint64_t index);

private:
    /// A run that the opening started.
    struct Followed {
        int feature = 0;
        std::int64_t plays = 0;
        Money win = 0;
    };

    struct Branch {
        RoundPosition position;
        Luck luck;
        /// With the number of a play, it seeds that play's generator.
        std::uint64_t path = 0;
        double weight = 1;
        Money win = 0;
        std::int64_t plays = 0;
        /// How many aimed spins led to it.
        int aimed = 0;
        std::vector<Followed> followed;
    };

    void openAsKnown(Branch &round);
    void begin(Branch &round, const Starts &starts);
    void split(Branch &round);
    void finish(Branch &round);
    void endRuns(Branch &round, bool all);
    void playSpin(Branch &round, int feature);
    void playAimed(Branch round, int feature, std::uint64_t seed);
    void settleSpin(Branch &round, int feature, size_t spin);
    void playBonus(Branch &round, int feature);
    /// `mean` and `cut` are what stand for the play's win, and for what the cap takes of it.
    void settle(Branch &round, int feature, double mean, double cut);

    const SampledGame &m_game;
    const RoundEngine &m_engine;
    Money m_cap;
    Census &m_census;
    const Job &m_job;
    Branch m_root;
    Branch m_split;
    SpinPlay m_play;
    double m_worth = 0;
};

/// The same for any game, as one fair round through stepRound().
double drawPlainRound(const Game &game, std::uint64_t seed, std::uint64_t index, Census &census, const Job &job);

} // namespace rw
