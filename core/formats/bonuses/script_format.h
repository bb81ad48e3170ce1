#pragma once

#include "core/features/script/scripted.h"

namespace rw {

/// "double", "trail" or "ladder": the scripts in resources/scripts. Throws Error for any other id.
Scripted scriptTemplate(const std::string &id);

} // namespace rw
