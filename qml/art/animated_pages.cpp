#include "qml/art/animated_pages.h"

#include "core/base/text.h"

#include <QBuffer>
#include <QColorSpace>
#include <QPainter>

#include <gif_lib.h>
#include <webp/demux.h>

namespace rw {
namespace {

QImage gifFrameOf(const SavedImage &saved, const ColorMapObject *colours, int transparent)
{
    QList<QRgb> table(256, qRgba(0, 0, 0, 0));
    for (int index = 0; colours && index < std::min(colours->ColorCount, 256); ++index) {
        const GifColorType &colour = colours->Colors[index];
        table[index] = index == transparent ? qRgba(0, 0, 0, 0) : qRgb(colour.Red, colour.Green, colour.Blue);
    }
    QImage frame(saved.RasterBits, saved.ImageDesc.Width, saved.ImageDesc.Height, saved.ImageDesc.Width,
                 QImage::Format_Indexed8);
    frame.setColorTable(table);
    return frame.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

PageCanvas::PageCanvas(QSize size)
    : m_left(size, QImage::Format_ARGB32_Premultiplied)
{
    m_left.fill(Qt::transparent);
}

QImage PageCanvas::pageWith(const QImage &frame, QPoint corner, bool blends, Disposal disposal)
{
    QImage page = m_left;
    QPainter painter(&page);
    painter.setCompositionMode(blends ? QPainter::CompositionMode_SourceOver : QPainter::CompositionMode_Source);
    painter.drawImage(corner, frame);
    painter.end();
    if (disposal != Restore)
        m_left = page;
    if (disposal == Clear) {
        painter.begin(&m_left);
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.fillRect(QRect(corner, frame.size()), Qt::black);
    }
    return page;
}

GifOutline::GifOutline(const QByteArray &bytes)
{
    const auto byteAt = [&](qsizetype at) { return at < bytes.size() ? int(quint8(bytes[at])) : 0; };
    const auto wordAt = [&](qsizetype at) { return byteAt(at) + 256 * byteAt(at + 1); };
    const auto sizeAt = [&](qsizetype at) { return QSize(wordAt(at), wordAt(at + 2)); };
    const auto paletteAfter = [&](qsizetype flags) { return byteAt(flags) & 0x80 ? 6 << (byteAt(flags) & 7) : 0; };
    size = sizeAt(6);
    qsizetype at = 13 + paletteAfter(10);
    int time = 0;
    while (byteAt(at) == '!' || byteAt(at) == ',') {
        if (byteAt(at) == ',') {
            size = size.expandedTo(sizeAt(at + 1) + sizeAt(at + 5));
            times.push_back(std::exchange(time, 0));
        } else if (byteAt(at + 1) == GRAPHICS_EXT_FUNC_CODE) {
            time = 10 * wordAt(at + 4);
        }
        at += byteAt(at) == '!' ? 2 : 11 + paletteAfter(at + 9);
        while (byteAt(at) > 0)
            at += 1 + byteAt(at);
        ++at;
    }
    isCut = at >= bytes.size();
}

void readGifPages(const QByteArray &bytes, int count, const PageVisitor &visit)
{
    QBuffer file;
    file.setData(bytes);
    file.open(QIODevice::ReadOnly);
    const auto read = [](GifFileType *from, GifByteType *to, int wanted) {
        return int(static_cast<QBuffer *>(from->UserData)->read(reinterpret_cast<char *>(to), wanted));
    };
    const std::unique_ptr<GifFileType, void (*)(GifFileType *)> gif(
        DGifOpen(&file, read, nullptr), [](GifFileType *opened) { DGifCloseFile(opened, nullptr); });
    if (!gif || DGifSlurp(gif.get()) != GIF_OK || gif->ImageCount < count)
        throw Error(tr("the picture is damaged"));
    PageCanvas canvas(GifOutline(bytes).size);
    for (int index = 0; index < count; ++index) {
        const SavedImage &saved = gif->SavedImages[index];
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif.get(), index, &control);
        const QImage frame = gifFrameOf(saved, saved.ImageDesc.ColorMap ? saved.ImageDesc.ColorMap : gif->SColorMap,
                                        control.TransparentColor);
        visit(canvas.pageWith(frame, {saved.ImageDesc.Left, saved.ImageDesc.Top}, true,
                              control.DisposalMode == DISPOSE_BACKGROUND ? PageCanvas::Clear
                              : control.DisposalMode == DISPOSE_PREVIOUS ? PageCanvas::Restore
                                                                         : PageCanvas::Keep));
    }
}

std::vector<int> webpPageTimes(const QByteArray &bytes, int most)
{
    const WebPData data{reinterpret_cast<const uint8_t *>(bytes.constData()), size_t(bytes.size())};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer *)> file(WebPDemux(&data), WebPDemuxDelete);
    std::vector<int> times;
    for (WebPIterator page{}; std::ssize(times) < most && WebPDemuxGetFrame(file.get(), int(times.size()) + 1, &page);
         WebPDemuxReleaseIterator(&page))
        times.push_back(page.duration);
    return times;
}

void readWebpPages(const QByteArray &bytes, const PageVisitor &visit)
{
    const WebPData data{reinterpret_cast<const uint8_t *>(bytes.constData()), size_t(bytes.size())};
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder *)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                WebPAnimDecoderDelete);
    WebPAnimInfo info{};
    if (!decoder || !WebPAnimDecoderGetInfo(decoder.get(), &info))
        throw Error(tr("the picture is damaged"));
    QColorSpace space;
    if (WebPChunkIterator profile{}; WebPDemuxGetChunk(WebPAnimDecoderGetDemuxer(decoder.get()), "ICCP", 1, &profile)) {
        space = QColorSpace::fromIccProfile(
            {reinterpret_cast<const char *>(profile.chunk.bytes), qsizetype(profile.chunk.size)});
        WebPDemuxReleaseChunkIterator(&profile);
    }
    while (WebPAnimDecoderHasMoreFrames(decoder.get())) {
        uint8_t *pixels = nullptr;
        if (int end = 0; !WebPAnimDecoderGetNext(decoder.get(), &pixels, &end))
            throw Error(tr("the picture is damaged"));
        QImage page = QImage(pixels, int(info.canvas_width), int(info.canvas_height), QImage::Format_RGBA8888).copy();
        page.setColorSpace(space);
        visit(page);
    }
}

} // namespace rw
