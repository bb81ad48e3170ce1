#include "qml/art/picture_store.h"

#include "qml/art/asset_check.h"
#include "qml/art/raster_file.h"
#include "qml/art/svg_file.h"

#include <QPainter>

namespace rw {
namespace {

constexpr qsizetype mebibyte = qsizetype(1) << 20;
/// The first two each have room for the largest picture allowed.
constexpr qsizetype decodedBytes = 260 * mebibyte, madeBytes = 260 * mebibyte, reducedBytes = 240 * mebibyte;
constexpr qsizetype madePagesBytes = 120 * mebibyte;
constexpr qint64 fewPixels = qint64(640) * 640;
constexpr qsizetype cachedVectors = 400;
constexpr int reducedSide = 512;

/// Where a request's pixels come from, and where they go.
struct Mapping {
    Mapping(const PictureRequest &request, QSize whole)
        : source({}, whole)
    {
        const Frame &frame = request.frame;
        if (const QRect crop(frame.rect[0], frame.rect[1], frame.rect[2], frame.rect[3]); !crop.isEmpty())
            source &= crop;
        isWhole = source.size() == whole && !frame.turned;
        upright = frame.turned ? source.size().transposed() : source.size();
        const bool trimmed = frame.within[2] > 0 && frame.within[3] > 0;
        const QSizeF canvas = trimmed ? QSize(frame.within[2], frame.within[3]) : upright.expandedTo({1, 1});
        target = placed(canvas, request.size, request.fit);
        if (trimmed) {
            const double across = target.width() / canvas.width(), down = target.height() / canvas.height();
            target = {target.x() + frame.within[0] * across, target.y() + frame.within[1] * down,
                      upright.width() * across, upright.height() * down};
        }
        // Zooming among hundreds of large pictures then decodes none of them again.
        const int side = std::max(whole.width(), whole.height());
        usesReducedCopy = isWhole && frame.page < 0 && side > 2 * reducedSide
                          && target.width() * side <= 0.75 * reducedSide * whole.width()
                          && target.height() * side <= 0.75 * reducedSide * whole.height();
    }

    static QRectF placed(QSizeF content, QSize size, Fit fit)
    {
        const Qt::AspectRatioMode mode = fit == Fit::Contain ? Qt::KeepAspectRatio
                                         : fit == Fit::Cover ? Qt::KeepAspectRatioByExpanding
                                                             : Qt::IgnoreAspectRatio;
        QRectF area({}, content.scaled(size, mode));
        area.moveCenter(QRectF({}, size).center());
        return area;
    }

    QRect source;
    QSize upright;
    QRectF target;
    bool isWhole = false;
    bool usesReducedCopy = false;
};

qint64 pixelsIn(QSize size)
{
    return qint64(size.width()) * size.height();
}

} // namespace

QString PictureRequest::key() const
{
    return QString::asprintf("%llu %dx%d %d %d,%d,%d,%d %d %d %d,%d,%d,%d", quint64(asset->serial), size.width(),
                             size.height(), int(fit), frame.rect[0], frame.rect[1], frame.rect[2], frame.rect[3],
                             frame.page, int(frame.turned), frame.within[0], frame.within[1], frame.within[2],
                             frame.within[3]);
}

PictureStore::PictureStore()
    : m_decoded(decodedBytes)
    , m_reduced(reducedBytes)
    , m_vectors(cachedVectors)
    , m_made(madeBytes)
    , m_madePages(madePagesBytes)
{
}

PictureStore::~PictureStore() = default;

PictureStore &PictureStore::shared()
{
    static PictureStore store;
    return store;
}

qsizetype PictureStore::bytesHeld()
{
    const QMutexLocker lock(&m_mutex);
    return m_decoded.totalCost() + m_reduced.totalCost() + m_made.totalCost() + m_madePages.totalCost();
}

qsizetype PictureStore::mostBytes()
{
    return decodedBytes + reducedBytes + madeBytes + madePagesBytes;
}

void PictureStore::withVector(const Asset &asset, const std::function<void(const SvgFile &)> &use)
{
    QMutexLocker lock(&m_mutex);
    std::unique_ptr<SvgFile> svg(m_vectors.take(asset.serial));
    lock.unlock();
    if (!svg)
        svg = std::make_unique<SvgFile>(bytesOf(asset));
    use(*svg);
    lock.relock();
    m_vectors.insert(asset.serial, svg.release());
}

QSize PictureStore::naturalSize(const Asset &asset)
{
    if (const QMutexLocker lock(&m_mutex); m_sizes.contains(asset.serial))
        return m_sizes.at(asset.serial);
    QSize size(0, 0);
    try {
        if (looksLikeSvg(bytesOf(asset))) {
            withVector(asset, [&](const SvgFile &svg) { size = svg.size().toSize().expandedTo({1, 1}); });
        } else {
            const RasterFile file(bytesOf(asset), largestImageSide);
            file.pageCount();
            size = file.size().expandedTo({0, 0});
        }
    } catch (const Error &) {
        // The theme check names the cause.
    }
    const QMutexLocker lock(&m_mutex);
    return m_sizes[asset.serial] = size;
}

std::vector<int> PictureStore::pageTimes(const Asset &asset)
{
    const QMutexLocker lock(&m_mutex);
    const auto [known, isNew] = m_pageTimes.try_emplace(asset.serial);
    if (isNew)
        known->second = pageTimesOf(bytesOf(asset));
    return known->second;
}

QImage PictureStore::page(const Asset &asset, int index)
{
    RasterFile file(bytesOf(asset), largestImageSide);
    const std::pair<quint64, bool> key(asset.serial, index >= 0 && file.pageCount() > 1);
    const auto pick = [&](const Pages &pages) {
        return index < std::ssize(pages) ? pages[size_t(std::max(index, 0))] : QImage();
    };
    if (const QMutexLocker lock(&m_mutex); const Pages *known = m_decoded.object(key))
        return pick(*known);
    Pages pages;
    const auto keep = [&](const QImage &image) {
        pages.push_back(image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    };
    if (key.second)
        file.readPages(keep);
    else
        keep(file.read());
    const QMutexLocker lock(&m_mutex);
    m_decoded.insert(key, new Pages(pages), pages.front().sizeInBytes() * std::ssize(pages));
    return pick(pages);
}

QImage PictureStore::reducedCopy(const Asset &asset)
{
    if (const QMutexLocker lock(&m_mutex); const QImage *known = m_reduced.object(asset.serial))
        return *known;
    const QImage whole = page(asset, stillPage);
    QImage reduced = whole.scaled(whole.size().scaled(reducedSide, reducedSide, Qt::KeepAspectRatio).expandedTo({1, 1}),
                                  Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QMutexLocker lock(&m_mutex);
    m_reduced.insert(asset.serial, new QImage(reduced), reduced.sizeInBytes());
    return reduced;
}

QImage PictureStore::drawRaster(const PictureRequest &request, QSize whole)
{
    const Mapping mapping(request, whole);
    QImage pixels = mapping.usesReducedCopy ? reducedCopy(*request.asset) : page(*request.asset, request.frame.page);
    if (pixels.isNull())
        return {};
    if (!mapping.isWhole)
        pixels = pixels.copy(mapping.source).transformed(QTransform().rotate(request.frame.turned ? -90 : 0));
    QImage image = blankImage(request.size);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF &target = mapping.target;
    if (target.width() < pixels.width() && target.height() < pixels.height()) {
        // QPainter samples only four pixels, which is too few for shrinking.
        painter.drawImage(target.topLeft().toPoint(), pixels.scaled(target.size().toSize().expandedTo({1, 1}),
                                                                    Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else {
        painter.drawImage(target, pixels);
    }
    return image;
}

QImage PictureStore::drawVector(const PictureRequest &request, QSize whole)
{
    if (const std::optional<AssetProblem> problem = checkAsset(*request.asset, AssetKind::Picture);
        problem && !problem->usable)
        return {};
    const Mapping mapping(request, whole);
    QImage image;
    withVector(*request.asset, [&](const SvgFile &svg) {
        const QRectF area = mapping.isWhole ? QRectF({}, svg.size()) : mapping.source;
        image = svg.draw(request.size, area,
                         request.frame.within[2] > 0 ? mapping.target
                                                     : Mapping::placed(area.size(), request.size, request.fit));
    });
    return image;
}

QCache<QString, QImage> &PictureStore::shelfFor(const PictureRequest &request)
{
    return request.frame.page > 0 && pixelsIn(request.size) > fewPixels ? m_madePages : m_made;
}

std::optional<QImage> PictureStore::find(const PictureRequest &request)
{
    const QString key = request.key();
    const QMutexLocker lock(&m_mutex);
    const QImage *known = shelfFor(request).object(key);
    return known ? std::optional(*known) : std::nullopt;
}

QImage PictureStore::make(const PictureRequest &request)
{
    if (const std::optional<QImage> known = find(request))
        return *known;
    QImage image;
    try {
        if (const QSize whole = naturalSize(*request.asset); !Mapping(request, whole).source.isEmpty())
            image = looksLikeSvg(bytesOf(*request.asset)) ? drawVector(request, whole) : drawRaster(request, whole);
    } catch (const Error &) {
        // It gets a stand-in, and the theme check names the cause.
    }
    const QMutexLocker lock(&m_mutex);
    QCache<QString, QImage> &shelf = shelfFor(request);
    shelf.insert(request.key(), new QImage(image), std::clamp<qsizetype>(image.sizeInBytes(), 1024, shelf.maxCost()));
    return image;
}

bool PictureStore::isQuick(const PictureRequest &request)
{
    constexpr size_t smallVector = 32768, smallRaster = 524288;
    const Asset &asset = *request.asset;
    if (looksLikeSvg(bytesOf(asset)))
        return asset.bytes.size() < smallVector && pixelsIn(request.size) < fewPixels / 4;
    if (pixelsIn(request.size) > fewPixels)
        return false;
    const QSize whole = naturalSize(asset);
    const Mapping mapping(request, whole);
    const QMutexLocker lock(&m_mutex);
    if (mapping.usesReducedCopy)
        return m_reduced.contains(asset.serial);
    if (m_decoded.contains({asset.serial, request.frame.page >= 0}))
        return pixelsIn(mapping.source.size()) <= fewPixels;
    return pixelsIn(whole) <= fewPixels && asset.bytes.size() < smallRaster;
}

} // namespace rw
