#pragma once

#include "core/features/round.h"

namespace rw {

/// One way in which the next step of a round can really go.
struct StepTrial {
    RoundEvent event;
    RoundState after;
    /// With the stops, if it spun.
    StepInput input;
    /// Its other draws, and for each the entry that came up.
    std::vector<std::uint64_t> draws;
    std::vector<std::uint64_t> entries;
};

/// Tries out the step that follows `state`. All throw as stepRound() does.
class StepTrials
{
public:
    /// It keeps all three by reference.
    StepTrials(const Game &game, const RoundState &state, Random &random);

    /// As chance and an unattended player have it.
    StepTrial fair() const;
    /// With these stops, and these entries wherever they can come up.
    StepTrial given(const Stops &stops, const std::vector<std::uint64_t> &entries = {}) const;
    bool canVary(const StepTrial &trial) const;
    /// With one stop, draw or option changed to any that is possible, however rare.
    StepTrial varied(const StepTrial &trial) const;

private:
    StepTrial play(StepInput input, const std::vector<std::uint64_t> &entries, size_t changed) const;
    size_t options() const;

    const Game &m_game;
    const RoundState &m_state;
    Random &m_random;
};

} // namespace rw
