#pragma once

#include "qml/player/rig.h"

namespace rw {

/// Puts a screen or a moment on the timeline, as it would be played, and holds it at `time` from its start. With no
/// time it is a still, as it looks once it is well under way. Gives how long it takes to show all that it has.
/// Throws Error for stops that the machine does not have.
double rehearse(Rig &rig, const std::string &screen, const std::optional<Stops> &stops, std::optional<double> time);

} // namespace rw
