#pragma once

#include "core/base/fault.h"
#include "core/theme/theme.h"

#include <QByteArray>

#include <optional>

class QImageReader;
class QIODevice;

namespace rw {

constexpr int largestImageSide = 8192;

enum class AssetKind { Picture, Sound, Font, Other };

/// By the file's ending.
AssetKind assetKindOf(const QString &fileName);
AssetKind assetKindOf(PropertyType type);
/// The endings of that kind, without dots.
QStringList endingsOf(AssetKind kind);

/// The asset's bytes, without a copy; the asset must outlive them.
QByteArray bytesOf(const Asset &asset);
/// Sets the reader to the bytes if they are PNG, JPEG or WebP; no other decoder is ever given a user's file.
bool prepareReader(QImageReader &reader, QIODevice &bytes);

struct AssetProblem {
    /// An error is refused outright; a warning gets a stand-in if it is not `usable`.
    Severity severity = Severity::Warning;
    bool usable = false;
    std::string message;
};

/// Needs no GUI, and is safe on any thread.
std::optional<AssetProblem> checkAsset(const Asset &asset, AssetKind kind);

} // namespace rw
