#pragma once

#include "qml/art/art.h"

namespace rw {

/// The square pictures that an emitter's particles choose from: the cells of its own, or else its preset's.
std::vector<QImage> particlePictures(const Art &art, const Part &emitter, int side);
/// Whether its particles are flat things that turn over as they fly.
bool particlesTumble(const Part &emitter);

} // namespace rw
