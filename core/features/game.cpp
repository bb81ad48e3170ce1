#include "core/features/game.h"

#include "core/base/overloaded.h"

namespace rw {

Game compileGame(const Machine &machine, const Wager &wager)
{
    Game game{wager, machine.stake(wager)};
    game.base = compileSpin(machine, machine.spin, wager);
    for (int index = 0; index < std::ssize(machine.features); ++index) {
        FeatureRules &rules = game.features.emplace_back();
        rules.name = machine.features[index].name;
        std::visit(Overloaded{
                       [&](const FreeSpin &) { rules.kind = compileSpin(machine, machine.spinOf(index), wager); },
                       [&](const Wheel &wheel) { rules.kind = compileWheel(machine, wheel, wager); },
                       [&](const Pick &pick) { rules.kind = compilePick(machine, pick, wager); },
                   },
                   machine.features[index].kind);
    }
    return game;
}

} // namespace rw
