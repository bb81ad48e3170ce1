#include "qml/art/raster_file.h"

#include "qml/art/asset_check.h"
#include "qml/art/colour_profile.h"

#include <QtEndian>

namespace rw {
namespace {

/// Qt fills the rest of a cut-off JPEG with grey and reports nothing, and names no cause for the other formats.
bool rasterIsCut(const QByteArray &bytes, const QByteArray &format)
{
    if (format == "png")
        return bytes.lastIndexOf("IEND\xAE\x42\x60\x82") < 0;
    if (format == "gif")
        return GifOutline(bytes).isCut;
    if (format == "webp")
        return qFromLittleEndian<quint32>(bytes.constData() + 4) > bytes.size() - 8;
    // The segments before the first scan are stepped over, since a thumbnail in them has an end marker of its own.
    qsizetype segment = 2;
    while (segment + 4 <= bytes.size() && bytes[segment] == '\xFF' && bytes[segment + 1] != '\xDA')
        segment += bytes[segment + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + segment + 2);
    return bytes.indexOf("\xFF\xD9", segment) < 0;
}

} // namespace

QByteArray rasterFormat(const QByteArray &bytes)
{
    return bytes.startsWith("\x89PNG")    ? "png"
           : bytes.startsWith("\xFF\xD8") ? "jpeg"
           : bytes.startsWith("GIF8")     ? "gif"
           : bytes.mid(8, 4) == "WEBP"    ? "webp"
                                          : "";
}

std::vector<int> pageTimesOf(const QByteArray &bytes)
{
    const QByteArray format = rasterFormat(bytes);
    std::vector<int> times = format == "png"    ? apngPageTimes(bytes)
                             : format == "gif"  ? GifOutline(bytes).times
                             : format == "webp" ? webpPageTimes(bytes, mostFrames + 1)
                                                : std::vector<int>();
    // Browsers take so short a time for a tenth of a second, and artists judge their files there.
    for (int &time : times)
        time = time <= 10 ? 100 : std::min(time, 60000);
    return times.size() < 2 || std::ssize(times) > mostFrames ? std::vector<int>() : times;
}

std::string excessOfPixels(int frames, QSize size)
{
    if (frames < 2 || qint64(frames) * size.width() * size.height() <= mostAnimatedPixels)
        return {};
    return tr("its %1 frames of %2 × %3 px are over the limit of %4 pixels in all")
        .arg(frames, size.width(), size.height(), grouped(mostAnimatedPixels));
}

RasterFile::RasterFile(const QByteArray &bytes, int largestSide)
    : m_format(rasterFormat(bytes))
{
    if (m_format.isEmpty())
        throw Error(tr("it is not a PNG, JPEG, WebP, GIF or SVG picture"));
    if (rasterIsCut(bytes, m_format))
        throw Error(tr("the file is cut short"));
    // The largest picture allowed, at 16 bits a channel.
    QImageReader::setAllocationLimit(largestImageSide / 1024 * largestImageSide / 1024 * 8 + 1);
    m_buffer.setData(bytes);
    m_reader.setDevice(&m_buffer);
    m_reader.setFormat(m_format);
    m_reader.setAutoDetectImageFormat(false);
    // Qt forgets the profile of a picture that it turns.
    m_reader.setAutoTransform(false);
    m_size = m_format == "gif" ? GifOutline(bytes).size : m_reader.size();
    if (std::max(m_size.width(), m_size.height()) > largestSide) {
        throw RefusedAsset(tr("it is %1 × %2 px, over the limit of %3 px a side")
                               .arg(m_size.width(), m_size.height(), grouped(largestSide)));
    }
    if (m_format != "gif")
        m_turn = m_reader.transformation();
    if (m_turn & QImageIOHandler::TransformationRotate90)
        m_size.transpose();
}

QImage RasterFile::read()
{
    QImage image;
    if (m_format != "gif")
        image = m_reader.read();
    else
        readGifPages(m_buffer.data(), std::min(pageCount(), 1), [&](const QImage &page) { image = page; });
    if (image.isNull())
        throw Error(tr("the picture is damaged"));
    image = inSrgb(std::move(image), m_buffer.data(), m_format);
    image.mirror(m_turn & QImageIOHandler::TransformationMirror, m_turn & QImageIOHandler::TransformationFlip);
    return m_turn & QImageIOHandler::TransformationRotate90 ? image.transformed(QTransform().rotate(90)) : image;
}

int RasterFile::pageCount() const
{
    const int count = std::max(1, m_format == "png"   ? apngFrameCount(m_buffer.data())
                                  : m_format == "gif" ? int(GifOutline(m_buffer.data()).times.size())
                                                      : m_reader.imageCount());
    if (count > mostFrames)
        throw RefusedAsset(tr("it has %1 frames, over the limit of %2").arg(grouped(count), mostFrames));
    if (const std::string excess = excessOfPixels(count, m_size); !excess.empty())
        throw RefusedAsset(excess);
    return count;
}

void RasterFile::readPages(const PageVisitor &visit)
{
    const int count = pageCount();
    const QByteArray &bytes = m_buffer.data();
    if (count == 1)
        visit(read());
    else if (m_format == "png")
        readApngPages(bytes, m_size, [](const QByteArray &png) { return readRaster(png, largestImageSide); }, visit);
    else if (m_format == "gif")
        readGifPages(bytes, count, visit);
    else
        readWebpPages(bytes, [&](const QImage &page) { visit(inSrgb(page, bytes, m_format)); });
}

QImage readRaster(const QByteArray &bytes, int largestSide)
{
    return RasterFile(bytes, largestSide).read();
}

} // namespace rw
