#pragma once

#include "core/base/random.h"
#include "core/machine/machine.h"

namespace rw {

/// What a box holds: a prize, or nothing for the box that ends the round.
using Box = std::optional<Money>;

/// A pick round at one wager.
struct PickRules {
    std::vector<Box> prizes;
    /// From 1 to the number of boxes.
    int picks = 1;
};

/// A pick round in progress. The boxes are shuffled before the first choice and never again.
struct PickState {
    std::vector<Box> boxes;
    std::vector<int> opened;
    int picksLeft = 0;
};

struct BoxesOffered {
    int feature = 0;
    int boxes = 0;
    int picks = 0;
};

struct BoxOpened {
    int box = 0;
    Box held;
    int picksLeft = 0;
    /// What every box held; given only once the last one is open.
    std::vector<Box> revealed;
};

PickRules compilePick(const Machine &machine, const Pick &pick, const Wager &wager);
PickState shuffleBoxes(const PickRules &pick, Draws &draws);
bool canOpen(const PickState &state, int box);
/// `box` must pass canOpen().
BoxOpened openBox(PickState &state, int box);

} // namespace rw
