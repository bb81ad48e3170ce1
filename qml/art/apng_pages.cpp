#include "qml/art/animated_pages.h"

#include "core/base/text.h"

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

bool isFrameControl(const PngChunk &chunk)
{
    return chunk.type == "fcTL" && chunk.data.size() == 26;
}

int millisecondsOf(QByteArrayView control)
{
    const int parts = qFromBigEndian<quint16>(control.data() + 20);
    const int perSecond = qFromBigEndian<quint16>(control.data() + 22);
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

std::vector<int> apngPageTimes(const QByteArray &bytes)
{
    const int count = apngFrameCount(bytes);
    std::vector<int> times;
    forEachChunk(bytes, [&](const PngChunk &chunk) {
        if (isFrameControl(chunk))
            times.push_back(millisecondsOf(chunk.data));
        return std::ssize(times) < count;
    });
    return times;
}

void readApngPages(const QByteArray &bytes, QSize size, const std::function<QImage(const QByteArray &)> &decode,
                   const PageVisitor &visit)
{
    const size_t count = size_t(apngFrameCount(bytes));
    QByteArray header, colours;
    std::vector<ApngFrame> frames;
    forEachChunk(bytes, [&](const PngChunk &chunk) {
        if (chunk.type == "IHDR")
            header = chunk.data.toByteArray();
        else if (QByteArrayList{"PLTE", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP"}.contains(chunk.type.toByteArray()))
            colours += chunkBytes(chunk.type, chunk.data);
        else if (isFrameControl(chunk))
            frames.push_back({chunk.data});
        else if (!frames.empty() && (chunk.type == "IDAT" || (chunk.type == "fdAT" && chunk.data.size() >= 4)))
            frames.back().pixels.append(chunk.data.sliced(chunk.type == "IDAT" ? 0 : 4));
        return frames.size() <= count;
    });
    if (frames.size() != count || header.size() != 13
        || std::ranges::any_of(frames, [&](const ApngFrame &frame) { return areaOf(frame, size).isEmpty(); }))
        throw Error(tr("the picture is damaged"));

    PageCanvas canvas(size);
    for (const ApngFrame &frame : frames) {
        header.replace(0, 8, frame.control.sliced(4, 8));
        const QImage piece = decode(bytes.left(pngSignatureBytes) + chunkBytes("IHDR", header) + colours
                                    + chunkBytes("IDAT", frame.pixels) + chunkBytes("IEND", ""));
        const auto disposal = PageCanvas::Disposal(std::min<int>(quint8(frame.control[24]), PageCanvas::Restore));
        visit(canvas.pageWith(piece, areaOf(frame, size).topLeft(), frame.control[25] != 0, disposal));
    }
}

} // namespace rw
