#pragma once

#include "core/machine/machine.h"

namespace rw {

// How a machine's targets and constraints follow its edits. Without a new name, what named the old one goes.

void renameSymbolInConstraints(Machine &machine, const std::string &from, const std::optional<std::string> &to);
void renameFeatureInTargets(Machine &machine, const std::string &from, const std::optional<std::string> &to);
/// Drops the locks on reels that the machine no longer has.
void reshapeConstraints(Machine &machine);
/// Call before that variant is taken out of its spin's list.
void forgetVariantInConstraints(Machine &machine, const SpinId &variant);

// These two edit the mode as well.

void renameMode(Machine &machine, int mode, const std::string &to);
void removeMode(Machine &machine, int mode);

} // namespace rw
