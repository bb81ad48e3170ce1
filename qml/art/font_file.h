#pragma once

#include "core/theme/theme.h"

#include <QFont>

#include <optional>

namespace rw {

/// Throws Error unless the bytes are a whole TrueType or OpenType font. Needs no GUI, and is safe on any thread.
void checkFontFile(const QByteArray &bytes);

/// The font that draws with this very file, in its own weight and style. Its family is a made-up name that no other
/// font has. Nothing if the asset is missing or broken. Safe on any thread.
std::optional<QFont> loadFont(const AssetRef &asset);

/// In the order of builtInFonts().
const std::vector<AssetRef> &builtInFontFiles();

} // namespace rw
