#include "core/features/wheel/wheel.h"

#include "core/rules/window.h"

namespace rw {

WheelRules compileWheel(const Machine &machine, const Wheel &wheel, const Wager &wager)
{
    const Rational unit = payUnit(machine, wager, wheel.per);
    WheelRules rules;
    for (const Wedge &wedge : wheel.prizes) {
        rules.prizes.push_back(roundedWin(toRational(wedge.pay) * unit));
        rules.weights.push_back(std::uint64_t(wedge.weight));
    }
    return rules;
}

WheelSpun spinWheel(int feature, const WheelRules &wheel, Draws &draws)
{
    const int wedge = drawWeighted(wheel.weights, draws);
    return {feature, wedge, wheel.prizes[wedge]};
}

} // namespace rw
