#pragma once

#include "core/theme/properties.h"

namespace rw {

/// Pieces of the schemas of parts.
Schema jointSchema();
Schema frameSheetSchema();
Schema emitterSchema();

const Schema &groupSchema();
const Schema &symbolLayerSchema();
/// These two have the keys of a banner's style too.
const Schema &tierSchema();
/// Of an intro or an outro.
const Schema &cardSchema();
const Schema &featureLookSchema();

} // namespace rw
