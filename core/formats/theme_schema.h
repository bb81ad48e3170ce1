#pragma once

#include "core/io/json.h"

namespace rw {

/// The JSON Schema of theme.json, from the tables that the reader goes by.
Json themeJsonSchema();

} // namespace rw
