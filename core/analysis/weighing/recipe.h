#pragma once

#include "core/analysis/engine/round_engine.h"
#include "core/analysis/round/retelling.h"

namespace rw {

/// The luck of one round. Each play has numbers of its own, so that a change to one leaves the others as they were.
struct Recipe {
    struct Play {
        /// Stands in for the round's seed.
        std::optional<std::uint64_t> seed;
        /// By the draw's place in the play: the number that it is made from.
        std::vector<std::pair<std::uint32_t, std::uint64_t>> numbers;
    };

    std::uint64_t seed = 0;
    /// Those that it does not reach are unchanged.
    std::vector<Play> plays;
};

/// Round `number` of a fair sample.
inline Recipe fairRecipe(std::uint64_t seed, std::uint64_t number)
{
    return {Random(seed, number).next(), {}};
}

ToldRound tellRecipe(const Game &game, const Recipe &recipe, const Job &job);

/// Finds the wins of recipes much faster than tellRecipe(), on one thread.
class RecipePlayer
{
public:
    /// `engine` is null for a game that the engines cannot play.
    RecipePlayer(const Game &game, const RoundEngine *engine, const Job &job)
        : m_game(game)
        , m_engine(engine)
        , m_job(job)
    {
    }

    /// Throws Cancelled or Error.
    Money winOf(const Recipe &recipe);
    /// Of that round: how many draws each play made.
    const std::vector<std::uint32_t> &drawCounts() const { return m_drawCounts; }

private:
    Money winByEngine(PlayLuck &luck);
    void playBonus(const BonusRules &bonus, Draws &draws);

    const Game &m_game;
    const RoundEngine *m_engine;
    const Job &m_job;
    RoundPosition m_position;
    Luck m_luck;
    SpinPlay m_play;
    std::vector<std::uint32_t> m_drawCounts;
};

} // namespace rw
