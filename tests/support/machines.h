#pragma once

#include "core/machine/machine.h"

namespace rw::test {

/// The machine whose machine.json has these members besides `format` and `name`. Throws Error on any fault.
Machine machineWith(const std::string &members);

} // namespace rw::test
