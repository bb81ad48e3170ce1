#include "core/features/pick/pick.h"

#include "core/rules/spin_rules.h"

#include <algorithm>

namespace rw {

PickRules compilePick(const Machine &machine, const Pick &pick, const Wager &wager)
{
    const Rational unit = payUnit(machine, wager, pick.per);
    PickRules rules;
    for (const std::optional<Decimal> &prize : pick.prizes)
        rules.prizes.push_back(prize ? Box(roundedWin(toRational(*prize) * unit)) : Box());
    const std::int64_t boxes = std::ssize(pick.prizes);
    rules.picks = int(std::min(pick.picks.value_or(boxes), boxes));
    return rules;
}

PickState shuffleBoxes(const PickRules &pick, Draws &draws)
{
    PickState state{pick.prizes, {}, pick.picks};
    for (size_t first = 0; first + 1 < state.boxes.size(); ++first)
        std::swap(state.boxes[first], state.boxes[first + draws.below(state.boxes.size() - first)]);
    return state;
}

bool canOpen(const PickState &state, int box)
{
    return state.picksLeft > 0 && box >= 0 && box < std::ssize(state.boxes)
           && std::ranges::find(state.opened, box) == state.opened.end();
}

BoxOpened openBox(PickState &state, int box)
{
    state.opened.push_back(box);
    state.picksLeft = state.boxes[box] ? state.picksLeft - 1 : 0;
    return {box, state.boxes[box], state.picksLeft, state.picksLeft == 0 ? state.boxes : std::vector<Box>()};
}

} // namespace rw
