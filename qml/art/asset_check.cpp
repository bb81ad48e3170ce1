#include "qml/art/asset_check.h"

#include "core/base/text.h"
#include "qml/art/svg_check.h"

#include <QBuffer>
#include <QImageReader>
#include <QMutex>
#include <QtEndian>

namespace rw {
namespace {

std::optional<AssetProblem> broken(std::string message)
{
    return AssetProblem{Severity::Warning, false, std::move(message)};
}

std::optional<AssetProblem> checkPicture(QByteArray bytes)
{
    if (looksLikeSvg(bytes)) {
        const SvgReport report = checkSvg(bytes);
        if (!report.refusal.isEmpty())
            return AssetProblem{report.reachesOut ? Severity::Error : Severity::Warning, false,
                                report.refusal.toStdString()};
        if (report.unsupported.isEmpty())
            return std::nullopt;
        return AssetProblem{Severity::Warning, true,
                            tr("it uses what cannot be drawn rightly here (%1); flatten those or export a PNG")
                                .arg(report.unsupported.join(", ").toStdString())};
    }
    QBuffer buffer(&bytes);
    QImageReader reader;
    if (!prepareReader(reader, buffer))
        return broken(tr("it is not a PNG, JPEG, WebP or SVG picture"));
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > largestImageSide) {
        return AssetProblem{Severity::Error, false,
                            tr("it is %1 × %2 px, over the limit of %3 px a side")
                                .arg(size.width(), size.height(), grouped(largestImageSide))};
    }
    return reader.read().isNull() ? broken(tr("the picture is damaged")) : std::nullopt;
}

std::optional<AssetProblem> checkSound(const QByteArray &bytes)
{
    const qsizetype format = bytes.indexOf("fmt ");
    if (!bytes.startsWith("RIFF") || bytes.mid(8, 4) != "WAVE")
        return broken(tr("it is not a WAV sound"));
    if (format < 0 || format + 24 > bytes.size() || bytes.indexOf("data", format) < 0)
        return broken(tr("the sound is damaged"));
    const auto word = [&](int offset) { return qFromLittleEndian<quint16>(bytes.constData() + format + offset); };
    const bool plainPcm =
        word(8) == 1 && word(10) > 0 && qFromLittleEndian<quint32>(bytes.constData() + format + 12) > 0;
    if (!plainPcm || (word(22) != 8 && word(22) != 16 && word(22) != 24 && word(22) != 32))
        return broken(tr("this kind of WAV cannot be played; save it as 16-bit PCM"));
    return std::nullopt;
}

std::optional<AssetProblem> checkFont(const QByteArray &bytes)
{
    const QByteArrayList signatures{QByteArray("\0\1\0\0", 4), "OTTO", "true", "ttcf"};
    return signatures.contains(bytes.left(4)) ? std::nullopt : broken(tr("it is not a TrueType or OpenType font"));
}

} // namespace

QStringList endingsOf(AssetKind kind)
{
    switch (kind) {
    case AssetKind::Picture:
        return {"png", "jpg", "jpeg", "webp", "svg"};
    case AssetKind::Sound:
        return {"wav"};
    case AssetKind::Font:
        return {"ttf", "otf"};
    default:
        return {};
    }
}

AssetKind assetKindOf(const QString &fileName)
{
    for (const AssetKind kind : {AssetKind::Picture, AssetKind::Sound, AssetKind::Font}) {
        if (endingsOf(kind).contains(fileName.section('.', -1), Qt::CaseInsensitive))
            return kind;
    }
    return AssetKind::Other;
}

AssetKind assetKindOf(PropertyType type)
{
    return type == PropertyType::Sound  ? AssetKind::Sound
           : type == PropertyType::Font ? AssetKind::Font
                                        : AssetKind::Picture;
}

QByteArray bytesOf(const Asset &asset)
{
    return QByteArray::fromRawData(asset.bytes.data(), qsizetype(asset.bytes.size()));
}

bool prepareReader(QImageReader &reader, QIODevice &bytes)
{
    bytes.open(QIODevice::ReadOnly);
    const QByteArray head = bytes.peek(12);
    const QByteArray format = head.startsWith("\x89PNG")    ? "png"
                              : head.startsWith("\xFF\xD8") ? "jpeg"
                              : head.endsWith("WEBP")       ? "webp"
                                                            : "";
    // The largest picture allowed, at 16 bits a channel.
    QImageReader::setAllocationLimit(largestImageSide / 1024 * largestImageSide / 1024 * 8 + 1);
    reader.setDevice(&bytes);
    reader.setFormat(format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    return !format.isEmpty();
}

std::optional<AssetProblem> checkAsset(const Asset &asset, AssetKind kind)
{
    // Assets never change, and the editor asks about all of them after every edit.
    static QMutex mutex;
    static std::map<std::pair<std::uint64_t, AssetKind>, std::optional<AssetProblem>> verdicts;
    const auto key = std::pair(asset.serial, kind);
    if (const QMutexLocker lock(&mutex); verdicts.contains(key))
        return verdicts.at(key);

    const QByteArray bytes = bytesOf(asset);
    const std::optional<AssetProblem> verdict = bytes.isEmpty()            ? broken(tr("the file is empty"))
                                                : kind == AssetKind::Sound ? checkSound(bytes)
                                                : kind == AssetKind::Font  ? checkFont(bytes)
                                                                           : checkPicture(bytes);
    const QMutexLocker lock(&mutex);
    return verdicts[key] = verdict;
}

} // namespace rw
