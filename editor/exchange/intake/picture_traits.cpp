#include "editor/exchange/intake/picture_traits.h"

#include "qml/art/part_picture.h"

namespace rw {
namespace {

/// A picture whose pixels can be asked for anywhere.
class Pixels
{
public:
    explicit Pixels(const QImage &picture)
        : m_image(picture.convertToFormat(QImage::Format_ARGB32_Premultiplied))
    {
    }

    int width() const { return m_image.width(); }
    int height() const { return m_image.height(); }
    QRgb at(int x, int y) const
    {
        return reinterpret_cast<const QRgb *>(
            m_image.constScanLine(std::clamp(y, 0, height() - 1)))[std::clamp(x, 0, width() - 1)];
    }
    bool isClear(int x, int y) const { return qAlpha(at(x, y)) < 128; }
    /// Whether the colour jumps between the neighbours of a pixel, in that direction.
    bool isEdge(int x, int y, int dx, int dy) const
    {
        const QRgb one = at(x - dx, y - dy), other = at(x + dx, y + dy);
        return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                         std::abs(qBlue(one) - qBlue(other)), std::abs(qAlpha(one) - qAlpha(other))})
               > 28;
    }
    QRectF share(const QRectF &area) const
    {
        return {area.x() / width(), area.y() / height(), area.width() / width(), area.height() / height()};
    }
    /// The share of the area's pixels for which `holds`.
    double portion(const QRect &area, const std::function<bool(int, int)> &holds) const
    {
        int count = 0;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                count += holds(x, y);
        }
        return area.isEmpty() ? 0 : double(count) / area.width() / area.height();
    }
    QColor mean(const QRect &area) const
    {
        double red = 0, green = 0, blue = 0, alpha = 1;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                const QRgb pixel = at(x, y);
                red += qRed(pixel);
                green += qGreen(pixel);
                blue += qBlue(pixel);
                alpha += qAlpha(pixel);
            }
        }
        return QColor::fromRgbF(float(red / alpha), float(green / alpha), float(blue / alpha)).rgb();
    }

private:
    QImage m_image;
};

/// The middle in which `isClear`. Each side is the median of how far that reaches, so that ornaments do not count.
QRect openingIn(const Pixels &pixels, const std::function<bool(int, int)> &isClear)
{
    const int width = pixels.width(), height = pixels.height();
    if (pixels.portion({width * 3 / 10, height * 3 / 10, width * 4 / 10, height * 4 / 10}, isClear) < 0.8)
        return {};
    const auto reach = [&](int dx, int dy) {
        std::vector<int> ends;
        for (int step = -7; step <= 7; ++step) {
            int x = width / 2 + (dx == 0 ? step * width / 40 : 0), y = height / 2 + (dy == 0 ? step * height / 40 : 0);
            // A bar between two reels has a wide clear space beyond it, with more of the frame after that.
            const auto isInside = [&] { return x >= 0 && x < width && y >= 0 && y < height; };
            int end = -1;
            for (int clear = width + height; isInside(); x += dx, y += dy) {
                if (!isClear(x, y) && clear > (dx == 0 ? height : width) / 10)
                    end = dx == 0 ? y : x;
                clear = isClear(x, y) ? clear + 1 : 0;
            }
            ends.push_back(end);
        }
        std::ranges::sort(ends);
        return ends[ends.size() / 2];
    };
    const int left = reach(-1, 0), right = reach(1, 0), top = reach(0, -1), bottom = reach(0, 1);
    return std::min({left, right, top, bottom}) < 0 ? QRect()
                                                    : QRect(QPoint(left + 1, top + 1), QPoint(right - 1, bottom - 1));
}

struct LevelEdge {
    int y = 0;
    int left = 0;
    int right = 0;
};

/// The long level edges that cross the middle and end inside the picture. A bar may interrupt one.
std::vector<LevelEdge> levelEdges(const Pixels &pixels)
{
    const int width = pixels.width(), widestBar = width / 40;
    std::vector<LevelEdge> edges;
    for (int y = 1; y < pixels.height() - 1; ++y) {
        const auto end = [&](int direction) {
            int last = width / 2;
            for (int x = last; x >= 0 && x < width && std::abs(x - last) <= widestBar; x += direction)
                last = pixels.isEdge(x, y, 0, 1) ? x : last;
            return last;
        };
        if (const LevelEdge edge{y, end(-1), end(1)};
            edge.right - edge.left > width * 0.3 && edge.left > 0 && edge.right < width - 1)
            edges.push_back(edge);
    }
    return edges;
}

bool isUprightEdge(const Pixels &pixels, int x, const QRect &box)
{
    return pixels.portion({x, box.y(), 1, box.height()}, [&](int atX, int y) { return pixels.isEdge(atX, y, 1, 0); })
           > 0.8;
}

/// The innermost box of straight edges that is large enough for reels.
QRect windowIn(const Pixels &pixels)
{
    const int slack = std::max(2, pixels.width() / 100);
    const std::vector<LevelEdge> edges = levelEdges(pixels);
    QRect best;
    for (const LevelEdge &top : edges) {
        for (const LevelEdge &bottom : edges) {
            const QRect box(QPoint(top.left, top.y + 1), QPoint(top.right, bottom.y - 1));
            const bool isBetter = best.isEmpty() || box.width() < best.width() - slack
                                  || (box.width() <= best.width() + slack && box.height() > best.height() + 3 * slack);
            if (box.height() < pixels.height() / 5 || std::abs(top.left - bottom.left) > slack
                || std::abs(top.right - bottom.right) > slack || !isBetter)
                continue;
            const auto hasSide = [&](int x) {
                for (int near = x - slack; near <= x + slack; ++near) {
                    if (isUprightEdge(pixels, near, box))
                        return true;
                }
                return false;
            };
            if (hasSide(box.left()) && hasSide(box.right()))
                best = box;
        }
    }
    return best;
}

void describeWindow(const Pixels &pixels, PictureTraits &traits)
{
    const QRect window = windowIn(pixels);
    if (window.isEmpty())
        return;
    std::vector<std::pair<int, int>> bars;
    const int margin = window.width() / 20;
    for (int x = window.left() + margin; x <= window.right() - margin; ++x) {
        if (!isUprightEdge(pixels, x, window))
            continue;
        if (bars.empty() || x - bars.back().second > margin)
            bars.emplace_back(x, x);
        bars.back().second = x;
    }
    traits.window = pixels.share(window);
    traits.windowColumns = int(bars.size()) + 1;
    traits.windowBar = bars.empty() ? 0 : std::max(1.0, bars[0].second - bars[0].first - 1.0) / pixels.width();
    traits.windowColour =
        pixels.mean({window.x() + margin / 2, window.y() + margin, margin, window.height() - 2 * margin});
}

} // namespace

QSize sampleSize(QSize size)
{
    constexpr int side = 640;
    return std::max(size.width(), size.height()) <= side
               ? size
               : size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
}

PictureTraits traitsOf(const QImage &sample, QSize size)
{
    PictureTraits traits{size};
    if (sample.isNull())
        return traits;
    const Pixels pixels(sample);
    const QRect drawn = inkedArea(sample, sample.rect());
    const QRect middle = drawn.adjusted(drawn.width() * 3 / 10, drawn.height() * 3 / 10, -drawn.width() * 3 / 10,
                                        -drawn.height() * 3 / 10);
    traits.isOpaque = pixels.portion(sample.rect(), [&](int x, int y) { return pixels.isClear(x, y); }) < 0.02;
    traits.drawn = pixels.share(drawn);
    traits.hasMarkings = pixels.portion(middle, [&](int x, int y) { return pixels.isEdge(x, y, 1, 0); }) > 0.02;
    traits.middleColour = pixels.mean(middle);
    traits.meanColour = pixels.mean(drawn);
    traits.hole = pixels.share(openingIn(pixels, [&](int x, int y) { return pixels.isClear(x, y); }));
    traits.plainMiddle = pixels.share(openingIn(pixels, [&](int x, int y) {
        return !pixels.isClear(x, y) && !pixels.isEdge(x, y, 1, 0) && !pixels.isEdge(x, y, 0, 1);
    }));
    if (traits.isOpaque && std::min(sample.width(), sample.height()) >= 120)
        describeWindow(pixels, traits);
    return traits;
}

} // namespace rw
