#pragma once

#include "core/analysis/law/scenes.h"

namespace rw {

// Each of these throws OutOfReach, and Error if the spin can pay over the limit.

/// As sums over single lines and rules. `Number` is double or Rational.
template <typename Number>
PlayMeans<Number> sceneMeans(const SceneSubject &subject, Budget &budget);

/// Whether a spin's turns follow from its counts alone, and not from its lines or ways.
bool hasCountedTurns(const SpinRules &spin);
/// For such a spin, without their wins.
std::vector<Turn> countedTurns(const SceneSubject &subject, StuckSets &stuckSets, Budget &budget);
/// For any, with their wins, by a sweep of each scene.
std::vector<Turn> sweptTurns(const SceneSubject &subject, StuckSets &stuckSets, Budget &budget);

/// By combination: the chance that a spin has one, where `hits` is their mean number.
std::vector<double> sceneChances(const SceneSubject &subject, std::vector<double> hits, Budget &budget);

} // namespace rw
