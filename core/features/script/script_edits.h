#pragma once

#include "core/features/script/scripted.h"

namespace rw {

/// Each keeps everything that refers to it in step.
void renameState(Scripted &script, int state, const std::string &name);
void renameVariable(Scripted &script, int variable, const std::string &name);
/// What went to the state ends the round instead, and a menu's option carries on.
void removeState(Scripted &script, int state);
/// An action of that verb that is free of mistakes, for which the script may gain a variable.
ScriptAction freshAction(Scripted &script, ScriptVerb verb);
/// Adds a variable under an unused name, and gives that.
std::string addVariable(Scripted &script);

} // namespace rw
