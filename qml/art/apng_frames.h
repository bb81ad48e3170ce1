#pragma once

#include <QImage>

namespace rw {

/// As the file states it; 0 for a PNG that is not animated.
int apngFrameCount(const QByteArray &bytes);

/// The system's libpng passes over an animation's chunks. So each frame's are wrapped as a PNG of their own for
/// `decode`, and `visit` is given that picture laid over the earlier ones. Throws Error if the chunks do not add up.
void readApngFrames(const QByteArray &bytes, QSize size, const std::function<QImage(const QByteArray &)> &decode,
                    const std::function<void(const QImage &page, int milliseconds)> &visit);

} // namespace rw
