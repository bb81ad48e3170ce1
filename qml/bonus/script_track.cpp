#include "qml/bonus/script_track.h"

#include "core/features/script/scripted.h"

namespace rw {
namespace {

TrackLayout board(int count)
{
    const int side = (count - 2) / 6, bottom = (count - 2 * side) / 2, top = count - 2 * side - bottom;
    const double tall = std::min(0.19, 1.0 / (side + 2)), wide = std::min(0.16, 1.0 / top);
    const double between = (1 - 2 * tall) / std::max(side, 1), margin = side > 0 ? wide + 0.02 : 0;
    TrackLayout layout{{}, {margin, tall + 0.025, 1 - 2 * margin, 1 - 2 * tall - 0.05}};
    for (int index = 0; index < top; ++index)
        layout.squares << QRectF(double(index) / top, 0, 1.0 / top, tall);
    for (int index = 0; index < side; ++index)
        layout.squares << QRectF(1 - wide, tall + index * between, wide, between);
    for (int index = bottom; index-- > 0;)
        layout.squares << QRectF(double(index) / bottom, 1 - tall, 1.0 / bottom, tall);
    for (int index = side; index-- > 0;)
        layout.squares << QRectF(0, tall + index * between, wide, between);
    return layout;
}

} // namespace

TrackLayout layOutTrack(TrackShape shape, int count)
{
    if (shape == TrackShape::Board)
        return board(count);
    const bool isLadder = shape == TrackShape::Ladder;
    TrackLayout layout{{}, isLadder ? QRectF(0.33, 0.02, 0.67, 0.95) : QRectF(0.04, 0.25, 0.92, 0.73)};
    for (int index = 0; index < count; ++index) {
        const double share = 1.0 / count;
        layout.squares << (isLadder ? QRectF(0.02, 1 - (index + 1) * share, 0.26, share)
                                    : QRectF(index * share, 0, share, 0.2));
    }
    return layout;
}

} // namespace rw
