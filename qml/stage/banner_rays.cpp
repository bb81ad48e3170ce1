#include "qml/stage/banner_rays.h"

#include <QPainter>

namespace rw {
namespace {

/// White, and soft enough to be turned without smoothing.
QImage whiteRays(int side)
{
    constexpr int rays = 14;
    QImage image = blankImage({side, side});
    for (int y = 0; y < side; ++y) {
        auto *line = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (int x = 0; x < side; ++x) {
            const float across = (2 * float(x) + 1) / float(side) - 1, down = (2 * float(y) + 1) / float(side) - 1;
            const float near = 1 - std::sqrt(across * across + down * down);
            if (near <= 0)
                continue;
            const float beam = std::clamp(0.4F + 1.6F * std::sin(rays * std::atan2(down, across)), 0.0F, 1.0F);
            const int alpha = int(255 * std::min(0.8F, 0.62F * beam * near + 0.5F * near * near * near));
            line[x] = qRgba(alpha, alpha, alpha, alpha);
        }
    }
    return image;
}

} // namespace

QImage BannerRays::picture(QSize /*pixels*/)
{
    static const QImage white = whiteRays(512);
    if (!m_colour.isValid())
        return {};
    QImage image = white;
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), m_colour);
    painter.end();
    return image;
}

} // namespace rw
