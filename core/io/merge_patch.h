#pragma once

#include "core/io/json.h"

namespace rw {

/// `target` with a JSON merge patch applied, as RFC 7396 has it.
Json mergePatched(Json target, const Json &patch);
/// The least patch from one object to another. A patch can neither order keys nor set one to null.
Json mergePatchBetween(const Json &before, const Json &after);

} // namespace rw
