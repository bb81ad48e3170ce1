#pragma once

#include "app/command.h"

namespace rw {

/// The manual page, in roff. It is made from the commands, so that it cannot fall behind them, and is in English.
std::string manPage(const std::vector<Command> &commands);

} // namespace rw
