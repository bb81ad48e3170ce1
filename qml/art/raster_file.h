#pragma once

#include <QImage>

namespace rw {

/// "png", "jpeg" or "webp", by the bytes; empty for anything else.
QByteArray rasterFormat(const QByteArray &bytes);

/// Decodes a PNG, JPEG or WebP, upright and in sRGB; no other of Qt's decoders is ever given a user's file.
/// Throws RefusedAsset if a side is over `largestSide`, and Error if it is not such a picture or not whole.
/// Safe on any thread.
QImage readRaster(const QByteArray &bytes, int largestSide);

} // namespace rw
