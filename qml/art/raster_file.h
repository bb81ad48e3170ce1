#pragma once

#include "qml/art/animated_pages.h"

#include <QBuffer>
#include <QImageReader>

namespace rw {

/// "png", "jpeg", "webp" or "gif", by the bytes; empty for anything else.
QByteArray rasterFormat(const QByteArray &bytes);

/// How long each page of an animated picture shows, in ms, without decoding any. Empty for any other file, and past
/// the limit on frames.
std::vector<int> pageTimesOf(const QByteArray &bytes);

/// Why an animated picture of that many frames is refused; empty if it is not.
std::string excessOfPixels(int frames, QSize size);

/// A PNG, JPEG, WebP or GIF, upright and in sRGB; of Qt's decoders only the first three get a user's file. It is read
/// once, by read() or by readPages(), which throw Error if it is damaged. Safe on any thread.
class RasterFile
{
public:
    /// Decodes no pixels. Throws RefusedAsset if a side is over `largestSide`, and Error if it is not such a picture or
    /// not whole.
    RasterFile(const QByteArray &bytes, int largestSide);

    QSize size() const { return m_size; }
    /// 1 unless it is animated. Throws RefusedAsset past the limits on frames and pixels.
    int pageCount() const;
    /// What a program that knows no animation shows.
    QImage read();
    /// Each whole picture of an animation in turn, or the only one.
    void readPages(const PageVisitor &visit);

private:
    QByteArray m_format;
    QBuffer m_buffer;
    QImageReader m_reader;
    QSize m_size;
    QImageIOHandler::Transformations m_turn;
};

QImage readRaster(const QByteArray &bytes, int largestSide);

} // namespace rw
