#pragma once

#include <QByteArray>

#include <string>

namespace rw {

/// An SVG as librsvg is given it: in UTF-8, with entities spelled out, and embedded pictures checked and in sRGB.
struct SvgSource {
    QByteArray xml;
    bool hasText = false;
    /// Why an embedded picture was left out, if one was.
    std::string omission;
};

/// Throws RefusedAsset if it, or an SVG inside it, links to another file, and Error if it is not well formed.
SvgSource readSvgSource(const QByteArray &bytes);

bool looksLikeSvg(const QByteArray &bytes);

} // namespace rw
