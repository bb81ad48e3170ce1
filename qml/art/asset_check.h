#pragma once

#include "core/base/fault.h"
#include "core/base/text.h"
#include "core/theme/theme.h"

#include <QByteArray>

#include <optional>

namespace rw {

constexpr int largestImageSide = 8192;
/// Of all the frames of one GIF, WebP or APNG.
constexpr qint64 mostAnimatedPixels = qint64(largestImageSide) * largestImageSide;

enum class AssetKind { Picture, Sound, Font, Other };

/// By the file's ending.
AssetKind assetKindOf(const QString &fileName);
AssetKind assetKindOf(PropertyType type);
/// The endings of that kind, without dots.
QStringList endingsOf(AssetKind kind);

/// The asset's bytes, without a copy; the asset must outlive them.
QByteArray bytesOf(const Asset &asset);

/// What a decoder throws for a file that breaks a limit. Any other Error is only a warning.
class RefusedAsset : public Error
{
public:
    using Error::Error;
};

struct AssetProblem {
    /// An error is refused outright; a warning gets a stand-in if it is not `usable`.
    Severity severity = Severity::Warning;
    bool usable = false;
    std::string message;
};

/// Needs no GUI, and is safe on any thread.
std::optional<AssetProblem> checkAsset(const Asset &asset, AssetKind kind);

} // namespace rw
