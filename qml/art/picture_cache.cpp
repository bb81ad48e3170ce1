#include "qml/art/picture_cache.h"

#include "qml/art/asset_check.h"
#include "qml/art/raster_file.h"
#include "qml/art/svg_file.h"

#include <QPainter>

namespace rw {
namespace {

constexpr qsizetype cacheKibibytes = qsizetype(400) * 1024;
constexpr qsizetype cachedVectors = 400;

bool isDrawable(const AssetRef &asset)
{
    const std::optional<AssetProblem> problem = asset ? checkAsset(*asset, AssetKind::Picture) : AssetProblem();
    return !problem || problem->usable;
}

QRectF placed(QSizeF content, QSize size, Fit fit)
{
    const Qt::AspectRatioMode mode = fit == Fit::Contain ? Qt::KeepAspectRatio
                                     : fit == Fit::Cover ? Qt::KeepAspectRatioByExpanding
                                                         : Qt::IgnoreAspectRatio;
    QRectF target({}, content.scaled(size, mode));
    target.moveCenter(QRectF({}, size).center());
    return target;
}

} // namespace

QImage blankImage(QSize size)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

PictureCache::PictureCache()
    : m_images(cacheKibibytes)
    , m_vectors(cachedVectors)
{
}

PictureCache::~PictureCache() = default;

QImage PictureCache::remembered(const QString &key, const std::function<QImage()> &make)
{
    if (const QImage *known = m_images.object(key))
        return *known;
    QImage made = make();
    m_images.insert(key, new QImage(made), made.sizeInBytes() / 1024 + 1);
    return made;
}

QImage PictureCache::raster(const Asset &asset)
{
    return remembered(QString::number(asset.serial), [&] {
        return readRaster(bytesOf(asset), largestImageSide).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    });
}

const SvgFile *PictureCache::vector(const Asset &asset)
{
    if (!m_vectors.contains(asset.serial) && looksLikeSvg(bytesOf(asset)))
        m_vectors.insert(asset.serial, new SvgFile(bytesOf(asset)));
    return m_vectors.object(asset.serial);
}

QSize PictureCache::naturalSize(const AssetRef &asset)
{
    if (!isDrawable(asset))
        return {0, 0};
    const SvgFile *svg = vector(*asset);
    return svg ? svg->size().toSize().expandedTo({1, 1}) : raster(*asset).size();
}

QImage PictureCache::picture(const AssetRef &asset, QSize size, Fit fit, QRect crop)
{
    const auto draw = [&] {
        const QRect whole({}, naturalSize(asset));
        const QRect source = crop.isEmpty() ? whole : crop & whole;
        if (source.isEmpty())
            return QImage();
        if (const SvgFile *svg = vector(*asset)) {
            const QRectF area = source == whole ? QRectF({}, svg->size()) : source;
            return svg->draw(size, area, placed(area.size(), size, fit));
        }
        QImage image = blankImage(size);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const QRectF target = placed(source.size(), size, fit);
        if (target.width() < source.width() && target.height() < source.height()) {
            // QPainter samples only four pixels, which is too few for shrinking.
            const QSize smaller = target.size().toSize().expandedTo({1, 1});
            const QImage pixels = source == whole ? raster(*asset) : raster(*asset).copy(source);
            painter.drawImage(target.topLeft().toPoint(),
                              pixels.scaled(smaller, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        } else {
            painter.drawImage(target, raster(*asset), source);
        }
        return image;
    };
    return asset
               ? remembered(QString::asprintf("%llu %dx%d %d %d,%d,%d,%d", quint64(asset->serial), size.width(),
                                              size.height(), int(fit), crop.x(), crop.y(), crop.width(), crop.height()),
                            draw)
               : QImage();
}

} // namespace rw
