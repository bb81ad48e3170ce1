#pragma once

#include "core/features/script/script_runner.h"

#include <map>

namespace rw {

/// By instruction: a division by zero, a negative award or weight, or an empty draw or menu that the signs of the
/// variables do not rule out. No play meets such a fault anywhere else. Throws as the meter does, or ScriptError.
std::map<int, Mistake> doubtsAbout(const ScriptRunner &runner, WorkMeter &meter);

} // namespace rw
