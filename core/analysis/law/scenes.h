#pragma once

#include "core/analysis/law/scene_spin.h"

#include <functional>

namespace rw {

/// Some of a spin's outcomes, among which its reels are independent. The chance of a window is the product of
/// `weight`, its columns' weights and, where symbols are thrown, WindowTally::thrownChance().
template <typename Number>
struct ReelScene {
    Number weight = 1;
    SceneReels reels;
    std::vector<std::vector<Number>> weights;
};

/// Takes the spin apart into scenes. `Number` is double or Rational. Throws OutOfReach as soon as it foresees that
/// `study` will pass the budget.
template <typename Number>
void forEachScene(const SceneSubject &subject, Budget &budget,
                  const std::function<void(const ReelScene<Number> &)> &study);

/// The modelled time of a multiplication and an addition.
template <typename Number>
constexpr double nanosPerTerm = std::is_same_v<Number, double> ? 2 : 200;

template <typename Number>
Number numberFrom(const Rational &value)
{
    if constexpr (std::is_same_v<Number, double>)
        return toDouble(value);
    else
        return value;
}

} // namespace rw
