#pragma once

#include <QImage>

namespace rw {

/// `image`, as Qt decoded it from `bytes`, converted by the file's colour profile. It is left as it is if there is none
/// that suits its channels.
QImage inSrgb(QImage image, const QByteArray &bytes, const QByteArray &format);

} // namespace rw
