#pragma once

#include "qml/art/picture_cache.h"

#include <QMutex>

namespace rw {

class SvgFile;

/// One picture to be made from an asset.
struct PictureRequest {
    AssetRef asset;
    QSize size;
    Fit fit = Fit::Stretch;
    /// Only its geometry and its page count.
    Frame frame;

    QString key() const;
};

/// The decoded assets of the whole process, and the pictures made from them, up to a fixed number of bytes. What a
/// request gives never depends on what is held. Safe on any thread.
class PictureStore
{
public:
    static PictureStore &shared();
    ~PictureStore();

    /// Empty if the asset cannot be read. It decodes no pixels.
    QSize naturalSize(const Asset &asset);
    /// As pageTimesOf().
    std::vector<int> pageTimes(const Asset &asset);
    /// Nothing if it has yet to be made.
    std::optional<QImage> find(const PictureRequest &request);
    /// Null if the asset cannot be drawn.
    QImage make(const PictureRequest &request);
    /// Whether make() would be over within a few milliseconds.
    bool isQuick(const PictureRequest &request);

    qsizetype bytesHeld();
    static qsizetype mostBytes();

private:
    using Pages = std::vector<QImage>;

    PictureStore();
    /// Null if the asset has no such page.
    QImage page(const Asset &asset, int index);
    QImage reducedCopy(const Asset &asset);
    QImage drawRaster(const PictureRequest &request, QSize whole);
    QImage drawVector(const PictureRequest &request, QSize whole);
    /// Lends the parsed SVG to `use`, as only one thread may have it at a time.
    void withVector(const Asset &asset, const std::function<void(const SvgFile &)> &use);

    QCache<QString, QImage> &shelfFor(const PictureRequest &request);

    QMutex m_mutex;
    std::map<std::uint64_t, QSize> m_sizes;
    std::map<std::uint64_t, std::vector<int>> m_pageTimes;
    /// By serial, and whether it is the whole animation.
    QCache<std::pair<quint64, bool>, Pages> m_decoded;
    QCache<quint64, QImage> m_reduced;
    QCache<quint64, SvgFile> m_vectors;
    QCache<QString, QImage> m_made;
    /// Apart, so that an animated backdrop cannot push out every other picture.
    QCache<QString, QImage> m_madePages;
};

} // namespace rw
