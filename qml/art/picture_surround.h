#pragma once

#include <QImage>

namespace rw {

/// The picture at `place`, continued to every side without a seam: as in a mirror close by, and then as a darkening
/// blur of its edge. What lies further in, such as a painted frame, is never repeated.
QImage continuedOutwards(const QImage &picture, QPoint place, QSize size);

} // namespace rw
