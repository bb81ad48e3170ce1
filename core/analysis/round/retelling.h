#pragma once

#include "core/features/round.h"

#include <deque>

namespace rw {

/// A whole round, step by step.
struct ToldRound {
    std::vector<RoundEvent> events;
    Money win = 0;
    bool cutShort = false;
};

/// Gives each play of a round its luck.
class PlayLuck
{
public:
    virtual ~PlayLuck() = default;
    /// The draws of the next play of that feature, or of the paid spin for -1. It may also set the stops.
    virtual Draws &beginPlay(int feature, std::optional<Stops> &stops) = 0;
};

/// Plays a round through stepRound(), choosing as an unattended player does. Throws Cancelled or Error.
ToldRound tellRound(const Game &game, PlayLuck &luck, const Job &job);

/// What a RoundPlayer drew in a block. It plays features in an order of its own, but the plays of each in turn.
struct PlayTrace {
    /// By feature, with -1 for the paid spin. Of a half stop it knows no more than that it is one.
    std::map<int, std::deque<Stops>> spins;
    /// The generator before each play.
    std::map<int, std::deque<Random>> bonuses;
};

/// The luck with which stepRound() plays the very rounds that the simulator plays in one block.
class SimulatedLuck final : public PlayLuck
{
public:
    enum class Player { Judges, Engines, Plain };

    /// `trace` is that of the judges, and otherwise empty.
    SimulatedLuck(const Game &game, Player player, const Random &random, PlayTrace trace);

    Draws &beginPlay(int feature, std::optional<Stops> &stops) override;

private:
    const Game &m_game;
    Player m_player;
    Random m_random;
    PlayTrace m_trace;
    std::unique_ptr<Draws> m_bonus;
};

} // namespace rw
