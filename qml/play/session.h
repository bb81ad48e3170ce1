#pragma once

#include "core/features/round.h"

#include <memory>

namespace rw {

/// One machine being played with play money: the wager, the balance and the round in progress.
class Session
{
public:
    /// Drops any round in progress, and keeps the wager if the machine still offers it.
    void setMachine(const Machine &machine);
    /// In place of the generator seeded by the operating system.
    void setDraws(std::unique_ptr<Draws> draws) { m_draws = std::move(draws); }

    /// Null if the machine cannot be played; refusal() then says why.
    const Game *game() const { return m_game ? &*m_game : nullptr; }
    const std::string &refusal() const { return m_refusal; }
    const Machine &machine() const { return m_machine; }
    const Wager &wager() const { return m_wager; }
    void setWager(const Wager &wager);
    bool canAfford(const Wager &wager) const;

    /// With all that the round has won so far.
    Money balance() const { return m_balance; }
    /// Tops the balance up by enough for a good while at the present stake.
    void addCredits();

    bool inRound() const { return m_round.spun && !m_round.finished(); }
    const RoundState &round() const { return m_round; }
    /// Takes the stake and plays the paid spin. Throws Error, and then takes nothing.
    RoundEvent startRound(const StepInput &input);
    /// Throws Error, and then ends the round with what it has won.
    RoundEvent step(const StepInput &input);

private:
    Machine m_machine;
    Wager m_wager;
    std::optional<Game> m_game;
    std::string m_refusal;
    bool m_knownToEnd = false;
    Money m_balance = 1000 * oneCredit;
    RoundState m_round;
    std::unique_ptr<Draws> m_draws = std::make_unique<Random>(Random::fromSystem());
};

} // namespace rw
