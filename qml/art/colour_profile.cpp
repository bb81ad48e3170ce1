#include "qml/art/colour_profile.h"

#include <QBuffer>
#include <QColorSpace>
#include <QScopeGuard>

#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>
#include <lcms2.h>
#include <png.h>

namespace rw {
namespace {

/// A JPEG as a print shop wants it.
struct InkedJpeg {
    /// Four bytes of ink for each pixel.
    QImage inks;
    bool inverted = false;
};

/// Qt mixes inks by a formula. False unless it is CMYK. A failure jumps back here, so nothing below the jump has a
/// destructor.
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
    jpeg_read_header(&decoder, TRUE);
    if (decoder.out_color_space != JCS_CMYK)
        return false;
    jpeg.inverted = decoder.saw_Adobe_marker;
    jpeg.inks = QImage(int(decoder.image_width), int(decoder.image_height), QImage::Format_RGBA8888);
    jpeg_start_decompress(&decoder);
    for (int y = 0; y < jpeg.inks.height(); ++y) {
        JSAMPROW row = jpeg.inks.scanLine(y);
        jpeg_read_scanlines(&decoder, &row, 1);
    }
    return !jpeg.inks.isNull();
}

/// Qt drops a PNG's profile unless it can apply it itself.
QByteArray profileInPng(const QByteArray &bytes)
{
    QBuffer file;
    file.setData(bytes);
    file.open(QIODevice::ReadOnly);
    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp from, png_const_charp) { png_longjmp(from, 1); },
        [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_read_struct(&png, &info, nullptr); });
    if (!info || setjmp(png_jmpbuf(png)))
        return {};
    png_set_read_fn(png, &file, [](png_structp from, png_bytep to, size_t count) {
        if (static_cast<QBuffer *>(png_get_io_ptr(from))->read(reinterpret_cast<char *>(to), qint64(count))
            != qint64(count))
            png_longjmp(from, 1);
    });
    png_read_info(png, info);
    png_charp name = nullptr;
    png_bytep profile = nullptr;
    png_uint_32 length = 0;
    int compression = 0;
    png_get_iCCP(png, info, &name, &compression, &profile, &length);
    return {reinterpret_cast<const char *>(profile), length};
}

/// Empty for sRGB. Qt writes one for a PNG that gives only its gamma and primaries.
QByteArray profileOf(QColorSpace space, const QByteArray &bytes, const QByteArray &format)
{
    if (const QByteArray own = format == "png" ? profileInPng(bytes) : QByteArray(); !own.isEmpty())
        space = QColorSpace::fromIccProfile(own);
    // A bare gamma of 2.2 is how many programs mark a PNG as sRGB.
    else if (space.description().isEmpty() && std::abs(space.gamma() - 2.2F) < 0.01F)
        space.setTransferFunction(QColorSpace::TransferFunction::SRgb);
    return space == QColorSpace::SRgb ? QByteArray() : space.iccProfile();
}

} // namespace

QImage inSrgb(QImage image, const QByteArray &bytes, const QByteArray &format)
{
    const QByteArray profile = profileOf(image.colorSpace(), bytes, format);
    image.setColorSpace({});
    using Handle = std::unique_ptr<void, void (*)(void *)>;
    const auto close = [](void *opened) { cmsCloseProfile(opened); };
    const Handle own(cmsOpenProfileFromMem(profile.constData(), cmsUInt32Number(profile.size())), close);
    if (!own)
        return image;

    const bool isDeep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
    const cmsUInt32Number to = isDeep ? TYPE_RGBA_16 : TYPE_RGBA_8;
    cmsUInt32Number from = to;
    InkedJpeg jpeg;
    if (cmsGetColorSpace(own.get()) == cmsSigGrayData && image.allGray()) {
        from = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(T_BYTES(to));
    } else if (cmsGetColorSpace(own.get()) == cmsSigCmykData && format == "jpeg" && readInks(bytes, jpeg)) {
        from = jpeg.inverted ? TYPE_CMYK_8_REV : TYPE_CMYK_8;
    }
    const Handle screen(cmsCreate_sRGBProfile(), close);
    const Handle transform(cmsCreateTransform(own.get(), from, screen.get(), to, INTENT_RELATIVE_COLORIMETRIC,
                                              cmsFLAGS_BLACKPOINTCOMPENSATION),
                           cmsDeleteTransform);
    if (!transform)
        return image;
    // The transform leaves each pixel's alpha where it is.
    image.convertTo(isDeep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    const QImage &source = T_COLORSPACE(from) == PT_CMYK ? jpeg.inks : image;
    for (int y = 0; y < image.height(); ++y) {
        uchar *row = image.scanLine(y);
        cmsDoTransform(transform.get(), source.constScanLine(y), row, cmsUInt32Number(image.width()));
    }
    return image;
}

} // namespace rw
