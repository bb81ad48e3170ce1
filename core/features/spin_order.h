#pragma once

#include "core/features/round.h"

namespace rw {

/// Follows forced stops from spin to spin, through free spins and on into later rounds. It passes over bonuses, and so
/// over any feature that one starts.
class SpinOrder
{
public:
    /// From where a round has got to; by default, before one.
    explicit SpinOrder(const Game &game, RoundState from = {});

    /// The free spin that the next stops go to, or -1 for a paid spin.
    int next() const { return m_state.runs.empty() ? -1 : m_state.runs.back().feature; }
    /// Throws as stepRound() does.
    ReelsSpun take(const Stops &stops);

private:
    void passOverBonuses();

    const Game &m_game;
    RoundState m_state;
};

} // namespace rw
