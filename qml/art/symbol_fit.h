#pragma once

#include "core/base/job.h"
#include "qml/art/art.h"

namespace rw {

/// Where a symbol's picture goes for a cell's `box`, with its own scale and offset.
QRectF symbolExtent(const Art &art, const std::string &id, const QRectF &box);

/// By symbol id, the "scale", "offset_x" and "offset_y" that centre what is drawn in each symbol's picture and give all
/// the same weight in a cell of that size. Safe on any thread.
std::map<std::string, Properties> evenedSymbols(const Theme &look, QSizeF cell, Job &job);

} // namespace rw
