#pragma once

#include "core/features/round.h"

namespace rw {

/// All that decided a round. With its machine, it plays again step for step.
struct RoundRecord {
    Wager wager;
    std::vector<std::uint64_t> draws;
    std::vector<int> choices;
    /// The stops that a tester set in place of a draw, by the spin's place in the round. Real play has none.
    std::map<std::int64_t, Stops> forcedStops;
    bool operator==(const RoundRecord &) const = default;
};

/// A round as far as it has been decided.
struct RoundProgress {
    RoundRecord record;
    Money win = 0;
    bool finished = false;
    /// Free spins included.
    std::int64_t spins = 0;
    std::int64_t scatterHits = 0;
    /// How many features have begun.
    std::int64_t bonusHits = 0;
    bool capped = false;
    /// The names of the jackpots that were won, in order. `win` has their seeds, and not their pots.
    std::vector<std::string> potsWon;
    bool operator==(const RoundProgress &) const = default;
};

/// Steps through a round. It takes draws and choices from its record while that lasts, and records those after.
class RoundTape
{
public:
    explicit RoundTape(RoundRecord record = {});

    /// `input.choice` is used only if the record has no choice left. Throws Error as stepRound() does, and where the
    /// record does not fit the game; nothing has changed then.
    RoundEvent step(const Game &game, Draws &fresh, const StepInput &input = {});
    /// Steps until the round ends or needs a choice that the record lacks, or for a million steps.
    void runOn(const Game &game, Draws &fresh);
    /// Ends a round that cannot go on, with what it has won.
    void cutShort() { m_progress.finished = true; }

    const RoundState &state() const { return m_state; }
    /// The figures are those of the steps taken; the record may reach further.
    const RoundProgress &progress() const { return m_progress; }
    bool hasRecordedChoice() const { return m_choicesUsed < m_progress.record.choices.size(); }
    bool needsChoice() const { return m_state.awaitsChoice() && !hasRecordedChoice(); }

private:
    RoundState m_state;
    RoundProgress m_progress;
    size_t m_drawsUsed = 0;
    size_t m_choicesUsed = 0;
};

} // namespace rw
