#include "qml/art/part_picture.h"

#include <QPainter>

namespace rw {
namespace {

/// Where the three pieces start and the last ends.
std::array<int, 4> cutsOf(int whole, double first, double last)
{
    const int start = std::min(qRound(first), whole);
    return {0, start, std::max(start, whole - qRound(last)), whole};
}

QImage nineSliced(PictureCache &cache, const AssetRef &asset, const Part &part, QSizeF size, QSize pixels, int page)
{
    const QSize natural = cache.naturalSize(asset);
    if (natural.isEmpty())
        return {};
    const QMargins borders = sliceBorders(part, natural);
    // Corners keep their shape even where the box is too small for them.
    const double scale =
        std::min({part.number("slice_scale"), size.width() / std::max(1, borders.left() + borders.right()),
                  size.height() / std::max(1, borders.top() + borders.bottom())});
    const double across = scale * pixels.width() / size.width(), down = scale * pixels.height() / size.height();
    const auto fromX = cutsOf(natural.width(), borders.left(), borders.right());
    const auto fromY = cutsOf(natural.height(), borders.top(), borders.bottom());
    const auto toX = cutsOf(pixels.width(), borders.left() * across, borders.right() * across);
    const auto toY = cutsOf(pixels.height(), borders.top() * down, borders.bottom() * down);
    QImage image = blankImage(pixels);
    QPainter painter(&image);
    for (size_t row = 0; row < 3; ++row) {
        for (size_t column = 0; column < 3; ++column) {
            const auto piece = [&](const std::array<int, 4> &xs, const std::array<int, 4> &ys) {
                return QRect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]);
            };
            const QRect from = piece(fromX, fromY), to = piece(toX, toY);
            if (!from.isEmpty() && !to.isEmpty())
                painter.drawImage(to.topLeft(), cache.picture(asset, to.size(), Fit::Stretch, from, page));
        }
    }
    return image;
}

} // namespace

QMargins sliceBorders(const Part &part, QSize natural)
{
    QMargins borders(qRound(part.number("slice_left")), qRound(part.number("slice_top")),
                     qRound(part.number("slice_right")), qRound(part.number("slice_bottom")));
    if (borders.isNull())
        borders += std::min(natural.width(), natural.height()) / 3;
    const int left = std::min(borders.left(), natural.width() - 1), top = std::min(borders.top(), natural.height() - 1);
    return {left, top, std::min(borders.right(), natural.width() - 1 - left),
            std::min(borders.bottom(), natural.height() - 1 - top)};
}

QImage fittedPicture(PictureCache &cache, const AssetRef &asset, const Part &part, QSizeF size, QSize pixels, int page)
{
    const std::string fit = part.text("fit");
    if (fit == "slice")
        return nineSliced(cache, asset, part, size, pixels, page);
    return cache.picture(asset, pixels,
                         fit == "contain" ? Fit::Contain
                         : fit == "cover" ? Fit::Cover
                                          : Fit::Stretch,
                         {}, page);
}

double pictureOpacityAt(PictureCache &cache, const Theme &look, const Part &part, Point point)
{
    constexpr int maskSide = 256;
    const Rect rect = part.rect();
    const QSizeF size(rect.width, rect.height);
    const QImage mask = fittedPicture(cache, look.file(part.text("image")), part, size,
                                      size.scaled(maskSide, maskSide, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
    if (mask.isNull())
        return 1;
    const Point upright = point.turned(rect.centre(), -part.number("rotation"));
    const QPoint at(int(std::floor((upright.x - rect.x) / rect.width * mask.width())),
                    int(std::floor((upright.y - rect.y) / rect.height * mask.height())));
    return mask.valid(at) ? qAlpha(mask.pixel(at)) / 255.0 : 0;
}

QRect inkedArea(const QImage &picture, const QRect &area, int faintest)
{
    int left = area.right() + 1, right = area.left() - 1, top = area.bottom() + 1, bottom = area.top() - 1;
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto *line = reinterpret_cast<const QRgb *>(pixels.constScanLine(y));
        int first = area.left(), last = area.right();
        while (first <= last && qAlpha(line[first]) < faintest)
            ++first;
        if (first > last)
            continue;
        while (last > right && qAlpha(line[last]) < faintest)
            --last;
        left = std::min(left, first);
        right = std::max(right, last);
        top = std::min(top, y);
        bottom = y;
    }
    return left > right ? QRect() : QRect(QPoint(left, top), QPoint(right, bottom));
}

} // namespace rw
