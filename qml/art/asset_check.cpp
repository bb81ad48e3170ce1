#include "qml/art/asset_check.h"

#include "qml/art/font_file.h"
#include "qml/art/raster_file.h"
#include "qml/art/sound_file.h"
#include "qml/art/svg_file.h"

#include <QMutex>

namespace rw {
namespace {

std::optional<AssetProblem> checkPicture(const QByteArray &bytes)
{
    if (looksLikeSvg(bytes))
        return SvgFile(bytes).check();
    RasterFile(bytes, largestImageSide).readPages([](const QImage & /*page*/) {});
    return std::nullopt;
}

std::optional<AssetProblem> checkSound(const QByteArray &bytes)
{
    SoundFile file(bytes);
    while (!file.nextSecond().empty()) {
    }
    if (file.endedEarly())
        return AssetProblem{Severity::Warning, true, tr("the file is cut short, so the end of the sound is missing")};
    return std::nullopt;
}

std::optional<AssetProblem> verdictOn(const QByteArray &bytes, AssetKind kind)
{
    try {
        if (bytes.isEmpty())
            throw Error(tr("the file is empty"));
        if (kind != AssetKind::Font)
            return kind == AssetKind::Sound ? checkSound(bytes) : checkPicture(bytes);
        checkFontFile(bytes);
        return std::nullopt;
    } catch (const RefusedAsset &refusal) {
        return AssetProblem{Severity::Error, false, refusal.what()};
    } catch (const Error &error) {
        return AssetProblem{Severity::Warning, false, error.what()};
    }
}

} // namespace

QStringList endingsOf(AssetKind kind)
{
    switch (kind) {
    case AssetKind::Picture:
        return {"png", "jpg", "jpeg", "webp", "gif", "apng", "svg"};
    case AssetKind::Sound:
        return {"wav", "ogg", "oga", "opus", "flac", "mp3"};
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

std::optional<AssetProblem> checkAsset(const Asset &asset, AssetKind kind)
{
    // Assets never change, and the editor asks about all of them after every edit.
    static QMutex mutex;
    static std::map<std::pair<std::uint64_t, AssetKind>, std::optional<AssetProblem>> verdicts;
    const auto key = std::pair(asset.serial, kind);
    if (const QMutexLocker lock(&mutex); verdicts.contains(key))
        return verdicts.at(key);

    const std::optional<AssetProblem> verdict = verdictOn(bytesOf(asset), kind);
    const QMutexLocker lock(&mutex);
    return verdicts[key] = verdict;
}

} // namespace rw
