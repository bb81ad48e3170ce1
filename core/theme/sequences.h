#pragma once

#include "core/theme/theme.h"

// In all of these, `look` is a flattened theme.
namespace rw {

/// As a key of Theme::symbols or Theme::features, it stands for all of them.
inline const std::string everyOne = "*";

/// Its own or, if it has none, the usual three; in rising order of their "stakes".
std::vector<Animated> tiersOf(const Theme &look);
/// The feature's own entry, over the one for every feature.
FeatureLook featureLookOf(const Theme &look, const std::string &featureId);
/// The card that the banner wears at a moment such as "tier:mega" or "intro:free", with the values that the banner
/// needs of it filled in. Other moments have the card of every feature's intro, without its words.
Animated cardOf(const Theme &look, const std::string &moment);

} // namespace rw
