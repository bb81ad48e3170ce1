#pragma once

#include "core/features/game.h"

namespace rw {

/// Each line and bet button once, the default first.
std::vector<Wager> everyButton(const Machine &machine);

/// As compileGame(), for going through every button: a bonus that is slow to solve gives an estimate instead.
Game compileHurriedGame(const Machine &machine, const Wager &wager);

template <typename Kind>
bool hasBonus(const Machine &machine)
{
    for (int feature = 0; feature < std::ssize(machine.features); ++feature) {
        if (const Bonus *bonus = machine.bonus(feature); bonus && bonus->as<Kind>())
            return true;
    }
    return false;
}

} // namespace rw
