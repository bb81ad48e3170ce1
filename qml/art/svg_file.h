#pragma once

#include "qml/art/asset_check.h"
#include "qml/art/svg_source.h"

#include <QImage>

namespace rw {

/// An SVG, drawn by librsvg. That is given no base path, so it opens no file and no address, however the picture
/// asks. Needs no GUI; for one thread at a time.
class SvgFile
{
public:
    /// Throws as readSvgSource() does, and Error if librsvg cannot load it.
    explicit SvgFile(const QByteArray &bytes);

    /// In pixels, at 96 to the inch.
    QSizeF size() const { return m_size; }
    /// A picture of `canvas` pixels, with the area `source` of this one drawn over `target`. Null on failure.
    QImage draw(QSize canvas, const QRectF &source, const QRectF &target) const;
    /// What a trial drawing shows to be wrong.
    std::optional<AssetProblem> check() const;

private:
    /// Returns the cause of a failure.
    std::string drawOn(QImage &image, const QRectF &source, const QRectF &target) const;

    std::shared_ptr<void> m_handle;
    QSizeF m_size;
    bool m_hasText = false;
    std::string m_omission;
};

} // namespace rw
