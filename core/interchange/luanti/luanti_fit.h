#pragma once

#include "core/base/fault.h"
#include "core/base/rational.h"
#include "core/interchange/luanti/luanti_machine.h"

namespace rw {

/// The nearest that the Minislots engine comes to a design.
struct LuantiFit {
    LuantiMachine machine;
    /// Each thing that the engine cannot express or would pay differently, as a warning at its place in machine.json.
    Faults differences;
};

/// `design` must be free of errors.
LuantiFit fitToMinislots(const Machine &design);

/// What the steps of fitToMinislots() share.
struct LuantiFitting : LuantiFit {
    explicit LuantiFitting(const Machine &original);

    void differ(std::string path, std::string message);
    /// What `pay` of a rule comes to at a wager, in exact credits; 0 where the rule does not exist.
    Rational credits(const Rule &rule, const Decimal &pay, const Wager &wager) const;
    const Wager &cheapest() const { return wagers.front(); }

    const Machine &design;
    /// The buttons at both ends of both rows, cheapest first. What holds at these holds at all.
    std::vector<Wager> wagers;
};

/// Rounded half up and kept within the engine's range, but never from something to nothing.
std::int64_t luantiAmount(const Rational &credits);
Rational betCredits(const Wager &wager);
/// For messages, to six places.
std::string exactText(const Rational &credits);

/// The steps, in their order.
void fitReels(LuantiFitting &fitting);
void fitButtons(LuantiFitting &fitting);
void fitWilds(LuantiFitting &fitting);
void fitLinePays(LuantiFitting &fitting);
void compareMatching(LuantiFitting &fitting);
void fitScatters(LuantiFitting &fitting);

} // namespace rw
