#pragma once

#include "core/theme/theme.h"

#include <QCache>
#include <QImage>

namespace rw {

class SvgFile;

enum class Fit { Stretch, Contain, Cover };

/// Decodes assets and keeps the pictures made from them. For the GUI thread.
class PictureCache
{
public:
    PictureCache();
    ~PictureCache();

    /// Empty if the asset is missing or cannot be drawn.
    QSize naturalSize(const AssetRef &asset);
    /// The asset, or its `crop`, drawn into exactly `size`; null if it is missing or cannot be drawn.
    QImage picture(const AssetRef &asset, QSize size, Fit fit, QRect crop = {});
    /// What `make` gave the last time that it was asked for under this key.
    QImage remembered(const QString &key, const std::function<QImage()> &make);

private:
    QImage raster(const Asset &asset);
    const SvgFile *vector(const Asset &asset);

    QCache<QString, QImage> m_images;
    QCache<quint64, SvgFile> m_vectors;
};

/// Transparent, in the format that is fastest to draw.
QImage blankImage(QSize size);

} // namespace rw
