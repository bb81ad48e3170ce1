#pragma once

#include "core/io/json_field.h"
#include "core/theme/theme.h"

namespace rw {

/// A clip without "on" is for `usualMoment`.
Clips readClips(const Field &field, const std::string &usualMoment = "idle");
std::vector<Animated> readLayers(const Field &field);
/// The root's "groups", "tiers" and "features".
void readSequences(const Field &root, Theme &theme);

Json clipsJson(const Clips &clips, const std::string &usualMoment = "idle");
Json layersJson(const std::vector<Animated> &layers);
void addSequences(Json &root, const Theme &theme);

} // namespace rw
