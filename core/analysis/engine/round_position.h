#pragma once

#include "core/analysis/engine/carry.h"
#include "core/features/choice/choice.h"

namespace rw {

/// The rounds that a RoundPosition follows, whatever their spins do.
constexpr Mechanics stackedRound =
    independentPlays
    | Mechanics{Mechanic::Variants,     Mechanic::Heights,       Mechanic::Modifiers,      Mechanic::StickyCells,
                Mechanic::CountOptions, Mechanic::Boosts,        Mechanic::Meter,          Mechanic::StartsByOtherRules,
                Mechanic::StartsOfZero, Mechanic::SpecialSymbol, Mechanic::Collectors,     Mechanic::MostPlays,
                Mechanic::Choices,      Mechanic::Jackpots,      Mechanic::BoughtFeatures, Mechanic::WinCap};

/// All of a RoundState that bears on the plays to come.
struct RoundPosition {
    struct Run {
        int feature = 0;
        std::int64_t left = 0;
    };

    /// A stack: the last is in play.
    std::vector<Run> runs;
    /// By the machine's feature: the plays that have been started, for those with a limit. It may be shorter.
    std::vector<std::int64_t> awarded;
    Carry carry;

    void reset()
    {
        runs.clear();
        awarded.clear();
        carry.stuck.clear();
        carry.counter = 0;
        carry.special = -1;
    }

    /// Takes the finished runs off the top, and says whether a play is left.
    bool goesOn()
    {
        while (!runs.empty() && runs.back().left == 0)
            runs.pop_back();
        return !runs.empty();
    }

    /// Counts off the next play, and gives its feature.
    int takePlay()
    {
        --runs.back().left;
        return runs.back().feature;
    }

    void start(const Game &game, const Starts &starts);

private:
    void startOne(const Game &game, Start start);
};

/// By a choice of the player's: the option that is taken, or -1 for none at all. Those that are not listed take their
/// first.
using Policy = std::map<int, int>;

/// Null for any other feature.
const ChoiceRules *choiceOf(const Game &game, int feature);
/// The choices that are the player's, in order.
std::vector<int> playerChoices(const Game &game);
/// What a choice may start, each with its weight.
Lottery<Starts> optionsOf(const ChoiceRules &choice, int feature, const Policy &policy);
/// What a bought round begins with.
Starts boughtStarts(const Game &game);

} // namespace rw
