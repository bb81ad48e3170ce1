#pragma once

#include "core/analysis/weighing/recipe.h"
#include "core/features/round_tape.h"

namespace rw {

/// Rounds that between them stand for a whole game: fair ones, and then rare ones that were sought.
struct ChosenRounds {
    struct Fair {
        /// For fairRecipe().
        std::uint64_t number = 0;
        Money win = 0;
    };
    struct Rare {
        std::variant<Recipe, RoundRecord> luck;
        Money win = 0;
    };
    /// The rounds that have one win. They share its chance evenly.
    struct Share {
        double chance = 0;
        std::int64_t rounds = 0;
    };

    std::uint64_t seed = 0;
    std::vector<Fair> fair;
    std::vector<Rare> rare;
    std::map<Money, Share> wins;

    size_t size() const { return fair.size() + rare.size(); }
    Money winOf(size_t index) const { return index < fair.size() ? fair[index].win : rare[index - fair.size()].win; }
    ToldRound tell(const Game &game, size_t index, const Job &job) const;

    void add(Rare round, double chance);
    /// Drops fair rounds until `count` are left in all. A win keeps its chance, and its last round goes last.
    void trimTo(size_t count);
};

/// Plays `count` fair rounds, and climbs from the largest of them to ever rarer wins. The chances are the estimates of
/// that sample. The same on any number of threads. Throws Cancelled or Error.
ChosenRounds chooseRounds(const Game &game, std::int64_t count, std::uint64_t seed, int threads, Job &job);

} // namespace rw
