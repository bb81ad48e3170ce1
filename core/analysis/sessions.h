#pragma once

#include "core/analysis/results/interval.h"
#include "core/features/game.h"

#include <array>

namespace rw {

/// A player who brings `bankroll` and plays until `rounds` are over or the stake cannot be paid.
struct SessionPlan {
    Money bankroll = 0;
    std::int64_t rounds = 0;
    /// How many such players to simulate.
    int players = 10'000;
    std::uint64_t seed = 1;
};

constexpr std::array sessionPercentiles{5, 25, 50, 75, 95};

/// All the players after some rounds. One who has run out keeps what was left.
struct SessionMoment {
    std::int64_t rounds = 0;
    /// At each of `sessionPercentiles`.
    std::array<Money, sessionPercentiles.size()> balances{};
    /// The share who can still pay the stake.
    double solvent = 0;
    bool operator==(const SessionMoment &) const = default;
};

struct SessionFigures {
    /// The share who leave with more than they brought.
    double ahead = 0;
    /// Of the rounds played.
    double meanLength = 0;
    std::int64_t medianLength = 0;
    /// In hundredths, on leaving.
    double meanBalance = 0;
    /// Up to 101, evenly spread from the start to the last round.
    std::vector<SessionMoment> moments;
    bool operator==(const SessionFigures &) const = default;
};

/// Throws Cancelled, or Error if the bankroll does not cover one stake or the game cannot be simulated.
SessionFigures simulateSessions(const Game &game, const SessionPlan &plan, Job &job);

/// One long run after some of its rounds.
struct TrialMoment {
    std::int64_t rounds = 0;
    Money won = 0;
    /// The sum of the wins' squares, and the largest win.
    double squares = 0;
    Money largest = 0;

    RunShape shape(Money stake) const;
};

/// The rounds that simulate() plays from `seed`, after every `step` of them and at the end. Throws Cancelled or Error.
std::vector<TrialMoment> simulateTrial(const Game &game, std::int64_t rounds, std::int64_t step, std::uint64_t seed,
                                       Job &job);

} // namespace rw
