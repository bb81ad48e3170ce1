#pragma once

#include "core/interchange/minislots/definition.h"

namespace rw::minislots {

/// paytable_desc as the markup of a help page; nothing if the mod has none. Throws Error.
std::optional<std::string> payTableMarkup(const Definition &definition, Notes &notes);
/// Likewise for paylines_desc.
std::optional<std::string> payLinesMarkup(const Definition &definition, Notes &notes);

} // namespace rw::minislots
