#pragma once

#include "core/theme/theme.h"

#include <QString>

namespace rw {

constexpr qint64 largestAtlasBytes = qint64(16) << 20;

/// One sprite of an atlas, or one of its animations. Each frame's `image` is as the atlas names its picture.
struct AtlasEntry {
    /// Empty for an animation that is the whole atlas.
    QString name;
    std::vector<Frame> frames;
};

struct Atlas {
    std::vector<AtlasEntry> entries;
    /// Its sprites go on in other atlases, whose names differ in their number.
    bool isOneOfSeveral = false;
};

/// Reads the JSON of TexturePacker (hash, array or Phaser's list of textures) or Aseprite. Nothing if it is another
/// kind of file; throws Error if it is an atlas that cannot be used.
std::optional<Atlas> readAtlas(const std::string &bytes);
/// By the file's ending and content.
bool isAtlasFile(const QString &file);

} // namespace rw
