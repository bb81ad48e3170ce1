#pragma once

#include "core/rules/spin_rules.h"

namespace rw {

/// The most cells that can show a scatter rule's symbols at once.
int mostCells(const SpinRules &spin, const PayRule &rule);

} // namespace rw
