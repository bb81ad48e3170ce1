#pragma once

#include <QList>
#include <QRectF>

namespace rw {

enum class TrackShape;

/// In shares of the room that there is.
struct TrackLayout {
    QList<QRectF> squares;
    /// What is left for the meters, the text and the menu.
    QRectF panel{0, 0, 1, 1};
};

/// A board runs clockwise from the top left, a ladder upwards and a row to the right. `count` is at least 2.
TrackLayout layOutTrack(TrackShape shape, int count);

} // namespace rw
