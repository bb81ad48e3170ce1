#pragma once

#include "qml/art/art.h"

namespace rw {

/// The square pictures that an emitter's particles choose from: the cells or pages of its own, or else its preset's.
std::vector<QImage> particlePictures(const Art &art, const Part &emitter, int side);
/// How long a particle shows each of them, in ms; 0 if it keeps one.
double particleFrameTime(const Art &art, const Part &emitter);
/// Whether its particles are flat things that turn over as they fly.
bool particlesTumble(const Art &art, const Part &emitter);

} // namespace rw
