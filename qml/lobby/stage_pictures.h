#pragma once

#include "qml/lobby/shelf_entry.h"

namespace rw {

/// Differs whenever the picture could: with the machine, the theme, the language and the program.
QString pictureKey(const ShelfEntry &entry);
/// From the user's cache folder; null if it is not there.
QImage cachedPicture(const QString &key);
/// For any thread. It drops the oldest pictures, and a failure costs only the time to draw this one again.
void cachePicture(const QString &key, const QImage &picture);
/// The entry's stage at rest; null if it cannot be drawn.
QImage drawPicture(const ShelfEntry &entry);

} // namespace rw
