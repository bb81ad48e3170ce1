#include "qml/art/apng_frames.h"

#include "core/base/text.h"

#include <QPainter>
#include <QtEndian>

#include <zlib.h>

namespace rw {
namespace {

constexpr qsizetype pngSignatureBytes = 8;

struct PngChunk {
    QByteArrayView type;
    QByteArrayView data;
};

struct ApngFrame {
    enum Disposal { Keep, Clear, Restore };
    /// The data of its fcTL chunk.
    QByteArrayView control;
    QByteArray pixels;
};

/// Calls `visit` with each whole chunk, for as long as that gives true.
void forEachChunk(const QByteArray &bytes, const std::function<bool(const PngChunk &)> &visit)
{
    for (qsizetype at = pngSignatureBytes; at + 12 <= bytes.size();) {
        const qsizetype length = qFromBigEndian<quint32>(bytes.constData() + at);
        if (length > bytes.size() - at - 12
            || !visit({{bytes.constData() + at + 4, 4}, {bytes.constData() + at + 8, length}}))
            return;
        at += 12 + length;
    }
}

QByteArray chunkBytes(QByteArrayView type, QByteArrayView data)
{
    QByteArray chunk(4, 0);
    qToBigEndian(quint32(data.size()), chunk.data());
    chunk.append(type).append(data);
    const auto sum =
        qToBigEndian(quint32(crc32(0, reinterpret_cast<const Bytef *>(chunk.constData() + 4), uInt(chunk.size() - 4))));
    return chunk.append(reinterpret_cast<const char *>(&sum), 4);
}

/// Empty unless it lies within `size`.
QRect areaOf(const ApngFrame &frame, QSize size)
{
    const auto number = [&](int at) { return qint64(qFromBigEndian<quint32>(frame.control.data() + at)); };
    const qint64 width = number(4), height = number(8), x = number(12), y = number(16);
    return x + width <= size.width() && y + height <= size.height() ? QRect(int(x), int(y), int(width), int(height))
                                                                    : QRect();
}

int millisecondsOf(const ApngFrame &frame)
{
    const int parts = qFromBigEndian<quint16>(frame.control.data() + 20);
    const int perSecond = qFromBigEndian<quint16>(frame.control.data() + 22);
    return parts * 1000 / (perSecond == 0 ? 100 : perSecond);
}

} // namespace

int apngFrameCount(const QByteArray &bytes)
{
    quint32 count = 0;
    forEachChunk(bytes, [&](const PngChunk &chunk) {
        if (chunk.type == "acTL" && chunk.data.size() == 8)
            count = qFromBigEndian<quint32>(chunk.data.data());
        return chunk.type != "IDAT";
    });
    return int(std::min<quint32>(count, INT_MAX));
}

void readApngFrames(const QByteArray &bytes, QSize size, const std::function<QImage(const QByteArray &)> &decode,
                    const std::function<void(const QImage &, int)> &visit)
{
    const size_t count = size_t(apngFrameCount(bytes));
    QByteArray header, colours;
    std::vector<ApngFrame> frames;
    forEachChunk(bytes, [&](const PngChunk &chunk) {
        if (chunk.type == "IHDR")
            header = chunk.data.toByteArray();
        else if (QByteArrayList{"PLTE", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP"}.contains(chunk.type.toByteArray()))
            colours += chunkBytes(chunk.type, chunk.data);
        else if (chunk.type == "fcTL" && chunk.data.size() == 26)
            frames.push_back({chunk.data});
        else if (!frames.empty() && (chunk.type == "IDAT" || (chunk.type == "fdAT" && chunk.data.size() >= 4)))
            frames.back().pixels.append(chunk.data.sliced(chunk.type == "IDAT" ? 0 : 4));
        return frames.size() <= count;
    });
    if (frames.size() != count || header.size() != 13
        || std::ranges::any_of(frames, [&](const ApngFrame &frame) { return areaOf(frame, size).isEmpty(); }))
        throw Error(tr("the picture is damaged"));

    QImage canvas(size, QImage::Format_ARGB32_Premultiplied);
    canvas.fill(Qt::transparent);
    for (const ApngFrame &frame : frames) {
        header.replace(0, 8, frame.control.sliced(4, 8));
        const QImage piece = decode(bytes.left(pngSignatureBytes) + chunkBytes("IHDR", header) + colours
                                    + chunkBytes("IDAT", frame.pixels) + chunkBytes("IEND", ""));
        const QRect area = areaOf(frame, size);
        const int disposal = frame.control[24];
        const bool blends = frame.control[25] != 0;
        QImage page = canvas;
        QPainter painter(&page);
        painter.setCompositionMode(blends ? QPainter::CompositionMode_SourceOver : QPainter::CompositionMode_Source);
        painter.drawImage(area.topLeft(), piece);
        painter.end();
        visit(page, millisecondsOf(frame));
        if (disposal != ApngFrame::Restore)
            canvas = std::move(page);
        if (disposal == ApngFrame::Clear) {
            painter.begin(&canvas);
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillRect(area, Qt::black);
        }
    }
}

} // namespace rw
