#include "core/features/buttons.h"

#include <algorithm>

namespace rw {

std::vector<Wager> everyButton(const Machine &machine)
{
    std::vector<Wager> wagers{machine.defaultWager()};
    for (const int lines : machine.offeredLines()) {
        for (const Money bet : machine.offeredBets()) {
            if (Wager{lines, bet} != wagers.front())
                wagers.push_back({lines, bet});
        }
    }
    return wagers;
}

Game compileHurriedGame(const Machine &machine, const Wager &wager)
{
    Game game = compileGame(machine, wager);
    for (FeatureRules &feature : game.features) {
        if (!feature.bonus())
            continue;
        const auto counts = int(std::ranges::count(game.features, feature.origin, &FeatureRules::origin));
        if (BonusRulesRef hurried = feature.bonus()->hurried(machine, counts))
            feature.kind = std::move(hurried);
    }
    return game;
}

} // namespace rw
