#pragma once

#include <QColor>
#include <QImage>

namespace rw {

/// What a picture's pixels hint at. Areas are in fractions of its width and height.
struct PictureTraits {
    QSize size;
    bool isOpaque = false;
    /// Around all that is drawn.
    QRectF drawn;
    /// Whether there is lettering or an icon in its middle.
    bool hasMarkings = false;
    /// Of its middle, and of all of it.
    QColor middleColour;
    QColor meanColour;
    /// The clear opening of a frame; empty if it has none.
    QRectF hole;
    /// Likewise, for a frame that has its own ground for the reels.
    QRectF plainMiddle;
    /// The window for the reels that is painted in a backdrop; empty if it has none.
    QRectF window;
    QColor windowColour;
    /// How many columns upright bars cut that window into, and the width of a bar.
    int windowColumns = 0;
    double windowBar = 0;

    /// How much of a square cell what is drawn would span, from 0 to 1.
    double fill() const
    {
        return std::max(drawn.width() * std::min(1.0, aspect()), drawn.height() * std::min(1.0, 1 / aspect()));
    }
    double aspect() const { return size.isEmpty() ? 1 : double(size.width()) / size.height(); }
};

/// The size to which a picture of `size` is to be reduced for traitsOf().
QSize sampleSize(QSize size);
PictureTraits traitsOf(const QImage &sample, QSize size);

} // namespace rw
