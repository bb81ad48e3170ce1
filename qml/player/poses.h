#pragma once

#include "qml/player/rig.h"

namespace rw {

/// The still screens that the session's machine has, as keyword and label.
std::vector<std::pair<std::string, QString>> screensOf(const Session &session);
/// Any moment counts as a screen too, and so does "idle:" with a symbol that is to be on the reels.
bool hasScreen(const Session &session, const std::string &screen);
/// Throws Error, which lists the screens, unless it has this one.
void requireScreen(const Session &session, const std::string &screen);

/// The first spin of a fixed sequence that wins by something other than a scatter; failing that, the last one tried.
SpinResult sampleWin(const SpinRules &spin);

/// Sets the board, the help, the cabinet and any bonus up for one of those screens, and gives its scene. A win that is
/// shown is one that the machine really pays. Throws Error for stops that it does not have.
Scene poseScreen(Rig &rig, const std::string &screen, const std::optional<Stops> &stops);

} // namespace rw
