#pragma once

#include <QImage>

// The pages of an animated picture are what a browser shows in turn. Qt's own readers leave earlier frames behind, or
// black, where a later one has no transparency of its own, so they are not used. Each reader throws Error if the file
// is damaged, and expects its caller to have checked the limits.
namespace rw {

using PageVisitor = std::function<void(const QImage &page)>;

/// Lays each frame of a GIF or an APNG over what the earlier ones left.
class PageCanvas
{
public:
    /// What becomes of a frame's area before the next one.
    enum Disposal { Keep, Clear, Restore };

    explicit PageCanvas(QSize size);
    QImage pageWith(const QImage &frame, QPoint corner, bool blends, Disposal disposal);

private:
    QImage m_left;
};

/// What a GIF's blocks say, without decoding them.
struct GifOutline {
    explicit GifOutline(const QByteArray &bytes);
    /// With room for every frame.
    QSize size;
    /// Of each frame, in ms.
    std::vector<int> times;
    bool isCut = false;
};

/// Reads no more than `count` pages.
void readGifPages(const QByteArray &bytes, int count, const PageVisitor &visit);
/// In ms, for no more than `most` pages; empty if the file is damaged.
std::vector<int> webpPageTimes(const QByteArray &bytes, int most);
void readWebpPages(const QByteArray &bytes, const PageVisitor &visit);

/// As the file states it; 0 for a PNG that is not animated.
int apngFrameCount(const QByteArray &bytes);
std::vector<int> apngPageTimes(const QByteArray &bytes);
/// The system's libpng passes over an animation's chunks, so each frame's are wrapped as a PNG for `decode`.
void readApngPages(const QByteArray &bytes, QSize size, const std::function<QImage(const QByteArray &)> &decode,
                   const PageVisitor &visit);

} // namespace rw
