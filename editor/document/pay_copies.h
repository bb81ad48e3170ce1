#pragma once

#include "core/machine/machine.h"

namespace rw {

/// For the paid spin, the spins that have a pay table of their own; for one of those, the paid spin.
std::vector<SpinId> otherPayTables(const Machine &machine, const SpinId &id);
/// The place in `table` of the rule that stands for `rule`: one of its kind, for the same symbols. -1 if there is none.
int counterpartOf(const Rule &rule, const std::vector<Rule> &table);
/// Makes in `copy` the change that turned `before` into `after`, and keeps all else in which it differs.
void repeatChange(const std::vector<Rule> &before, const std::vector<Rule> &after, std::vector<Rule> &copy);

} // namespace rw
