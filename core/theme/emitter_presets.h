#pragma once

#include "core/theme/properties.h"

namespace rw {

struct EmitterPreset {
    std::string keyword;
    /// Translated.
    std::string label;
    Properties properties;
};

/// The first is that of an emitter that names none.
const std::vector<EmitterPreset> &emitterPresets();
/// An emitter's own properties, over those of its preset.
Properties withEmitterPreset(Properties own);

} // namespace rw
