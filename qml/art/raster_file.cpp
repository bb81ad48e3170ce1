#include "qml/art/raster_file.h"

#include "qml/art/asset_check.h"
#include "qml/art/colour_profile.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace rw {
namespace {

/// Qt fills the rest of a cut-off JPEG with grey and reports nothing, and names no cause for the other formats.
bool rasterIsCut(const QByteArray &bytes, const QByteArray &format)
{
    if (format == "png")
        return bytes.lastIndexOf("IEND\xAE\x42\x60\x82") < 0;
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
           : bytes.mid(8, 4) == "WEBP"    ? "webp"
                                          : "";
}

QImage readRaster(const QByteArray &bytes, int largestSide)
{
    const QByteArray format = rasterFormat(bytes);
    if (format.isEmpty())
        throw Error(tr("it is not a PNG, JPEG, WebP or SVG picture"));
    if (rasterIsCut(bytes, format))
        throw Error(tr("the file is cut short"));
    // The largest picture allowed, at 16 bits a channel.
    QImageReader::setAllocationLimit(largestImageSide / 1024 * largestImageSide / 1024 * 8 + 1);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    // Qt forgets the profile of a picture that it turns.
    reader.setAutoTransform(false);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > largestSide) {
        throw RefusedAsset(tr("it is %1 × %2 px, over the limit of %3 px a side")
                               .arg(size.width(), size.height(), grouped(largestSide)));
    }
    const QImageIOHandler::Transformations turn = reader.transformation();
    QImage image = reader.read();
    if (image.isNull())
        throw Error(tr("the picture is damaged"));
    image = inSrgb(std::move(image), bytes, format);
    image.mirror(turn & QImageIOHandler::TransformationMirror, turn & QImageIOHandler::TransformationFlip);
    return turn & QImageIOHandler::TransformationRotate90 ? image.transformed(QTransform().rotate(90)) : image;
}

} // namespace rw
