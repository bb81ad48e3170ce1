#pragma once

#include "core/theme/theme.h"

#include <QCache>
#include <QImage>

namespace rw {

struct PictureRequest;

enum class Fit { Stretch, Contain, Cover };

/// The page that a program shows which knows no animation.
constexpr int stillPage = -1;

/// Lets its owner draw without waiting for pictures, and says when to draw again. For the GUI thread.
class PictureWaiter
{
public:
    /// `arrived` is called from the event loop, and never once this is gone.
    explicit PictureWaiter(std::function<void()> arrived);

    /// Runs `draw`, in which a picture that takes long is made in the background and is transparent for now. False if
    /// there was one.
    bool attempt(const std::function<void()> &draw);
    /// The pictures of earlier attempts are no longer wanted.
    void forget();
    /// Whether the attempt that is running has had to do without a picture.
    static bool isMissingAny();

    /// Until this is switched on, every attempt waits and is whole. Gives what it was.
    static bool setInBackground(bool on);
    /// Whether no picture is being made.
    static bool isIdle();

private:
    friend class PictureCache;
    std::shared_ptr<std::function<void()>> m_arrived;
    bool m_missedAny = false;
};

/// Gives pictures of assets, and keeps those that are made from them. For one thread at a time. Outside the attempt of
/// a PictureWaiter, it waits until a picture is whole.
class PictureCache
{
public:
    PictureCache();

    /// Empty if the asset is missing or cannot be read.
    QSize naturalSize(const AssetRef &asset);
    /// In ms; empty unless the asset is an animated picture.
    std::vector<int> pageTimes(const AssetRef &asset);
    /// The asset, or its `crop`, drawn into exactly `size`; null if it is missing or cannot be drawn.
    QImage picture(const AssetRef &asset, QSize size, Fit fit, QRect crop = {}, int page = stillPage);
    /// Likewise, one frame of an animation, whole and upright.
    QImage frame(const AssetRef &asset, const Frame &frame, QSize size);
    /// What `make` gave the last time that it was asked for under this key.
    QImage remembered(const QString &key, const std::function<QImage()> &make);

private:
    static QImage fetch(const PictureRequest &request);

    QCache<QString, QImage> m_images;
};

/// Transparent, in the format that is fastest to draw.
QImage blankImage(QSize size);

} // namespace rw
