#include "qml/art/raster_file.h"

#include "qml/art/asset_check.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QScopeGuard>
#include <QtEndian>

#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>
#include <lcms2.h>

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

/// A JPEG as a print shop wants it.
struct InkedJpeg {
    /// Four bytes of ink for each pixel.
    QImage inks;
    QByteArray profile;
    bool inverted = false;
};

/// False unless it is CMYK with a profile. A failure jumps back here, so nothing below the jump has a destructor.
bool readInks(const QByteArray &bytes, InkedJpeg &jpeg)
{
    jpeg_decompress_struct decoder{};
    jpeg_error_mgr errors{};
    std::jmp_buf failure;
    decoder.err = jpeg_std_error(&errors);
    decoder.client_data = &failure;
    errors.error_exit = [](j_common_ptr info) { std::longjmp(*static_cast<std::jmp_buf *>(info->client_data), 1); };
    errors.output_message = [](j_common_ptr) {};
    const auto release = qScopeGuard([&] { jpeg_destroy_decompress(&decoder); });
    if (setjmp(failure))
        return false;
    jpeg_create_decompress(&decoder);
    jpeg_mem_src(&decoder, reinterpret_cast<const uchar *>(bytes.constData()), bytes.size());
    jpeg_save_markers(&decoder, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(&decoder, TRUE);
    JOCTET *profile = nullptr;
    unsigned profileBytes = 0;
    if (decoder.out_color_space != JCS_CMYK || !jpeg_read_icc_profile(&decoder, &profile, &profileBytes))
        return false;
    jpeg.profile = QByteArray(reinterpret_cast<const char *>(profile), profileBytes);
    std::free(profile);
    jpeg.inverted = decoder.saw_Adobe_marker;
    jpeg.inks = QImage(int(decoder.image_width), int(decoder.image_height), QImage::Format_RGBX8888);
    jpeg_start_decompress(&decoder);
    for (int y = 0; y < jpeg.inks.height(); ++y) {
        JSAMPROW row = jpeg.inks.scanLine(y);
        jpeg_read_scanlines(&decoder, &row, 1);
    }
    return !jpeg.inks.isNull();
}

/// Qt mixes inks by a formula and ignores their profile. Null for a JPEG that has none to honour.
QImage printedColours(const QByteArray &bytes, QImageIOHandler::Transformations turn)
{
    InkedJpeg jpeg;
    if (!readInks(bytes, jpeg))
        return {};
    using Handle = std::unique_ptr<void, void (*)(void *)>;
    const auto close = [](void *profile) { cmsCloseProfile(profile); };
    const Handle press(cmsOpenProfileFromMem(jpeg.profile.constData(), cmsUInt32Number(jpeg.profile.size())), close);
    const Handle screen(cmsCreate_sRGBProfile(), close);
    const Handle transform(press ? cmsCreateTransform(press.get(), jpeg.inverted ? TYPE_CMYK_8_REV : TYPE_CMYK_8,
                                                      screen.get(), TYPE_RGB_8, INTENT_RELATIVE_COLORIMETRIC,
                                                      cmsFLAGS_BLACKPOINTCOMPENSATION)
                                 : nullptr,
                           cmsDeleteTransform);
    if (!transform)
        return {};
    QImage image(jpeg.inks.size(), QImage::Format_RGB888);
    for (int y = 0; y < image.height(); ++y)
        cmsDoTransform(transform.get(), jpeg.inks.constScanLine(y), image.scanLine(y), cmsUInt32Number(image.width()));
    image.mirror(turn & QImageIOHandler::TransformationMirror, turn & QImageIOHandler::TransformationFlip);
    return turn & QImageIOHandler::TransformationRotate90 ? image.transformed(QTransform().rotate(90)) : image;
}

QImage inSrgb(QImage image)
{
    QColorSpace space = image.colorSpace();
    if (!space.isValid() || space == QColorSpace::SRgb)
        return image;
    // A bare gamma of 2.2 is how many programs mark a PNG as sRGB.
    if (space.description().isEmpty() && std::abs(space.gamma() - 2.2F) < 0.01F)
        space.setTransferFunction(QColorSpace::TransferFunction::SRgb);
    image.convertTo(image.depth() > 32 ? QImage::Format_RGBA64 : QImage::Format_ARGB32);
    image.setColorSpace(space);
    image.convertToColorSpace(QColorSpace::SRgb);
    return image;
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
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > largestSide) {
        throw RefusedAsset(tr("it is %1 × %2 px, over the limit of %3 px a side")
                               .arg(size.width(), size.height(), grouped(largestSide)));
    }
    const QImageIOHandler::Transformations turn = reader.transformation();
    QImage image = reader.read();
    if (image.isNull())
        throw Error(tr("the picture is damaged"));
    const QImage printed = format == "jpeg" ? printedColours(bytes, turn) : QImage();
    image = printed.isNull() ? inSrgb(std::move(image)) : printed;
    image.setColorSpace({});
    return image;
}

} // namespace rw
