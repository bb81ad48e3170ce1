#include "qml/art/picture_cache.h"

#include "qml/art/picture_store.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QPointer>
#include <QThreadPool>

namespace rw {
namespace {

constexpr qsizetype rememberedKibibytes = qsizetype(128) * 1024;

using ArrivalNote = std::weak_ptr<std::function<void()>>;

bool makesInBackground = false;
thread_local PictureWaiter *attemptingWaiter = nullptr;

/// Makes pictures on other threads, for as long as somebody waits for them. It goes with the application.
class PictureWorkers : public QObject
{
public:
    static PictureWorkers &shared()
    {
        static QPointer<PictureWorkers> workers;
        if (!workers)
            workers = new PictureWorkers;
        return *workers;
    }

    ~PictureWorkers() override { stop(); }

    void order(const PictureRequest &request, const ArrivalNote &note)
    {
        const QMutexLocker lock(&m_mutex);
        std::vector<ArrivalNote> &notes = m_waiting[request.key()];
        const bool isNew = notes.empty();
        std::erase_if(notes, [&](const ArrivalNote &each) { return each.expired() || each.lock() == note.lock(); });
        notes.push_back(note);
        if (isNew)
            m_pool.start([this, request] { work(request); });
    }

    bool isIdle()
    {
        const QMutexLocker lock(&m_mutex);
        return m_waiting.empty();
    }

    /// Quick pictures are made on the spot, so that they never flicker, but only for so long in any one stretch.
    std::optional<QImage> makeIfQuick(const PictureRequest &request)
    {
        constexpr qint64 stretchMs = 100, allowedNs = 20'000'000;
        if (!m_stretch.isValid() || m_stretch.elapsed() > stretchMs) {
            m_stretch.start();
            m_spentNs = 0;
        }
        if (m_spentNs > allowedNs || !PictureStore::shared().isQuick(request))
            return std::nullopt;
        const qint64 before = m_stretch.nsecsElapsed();
        QImage image = PictureStore::shared().make(request);
        m_spentNs += m_stretch.nsecsElapsed() - before;
        return image;
    }

private:
    PictureWorkers()
        : QObject(QCoreApplication::instance())
    {
        m_pool.setMaxThreadCount(std::clamp(QThread::idealThreadCount() - 1, 1, 3));
        m_pool.setThreadPriority(QThread::LowPriority);
        // Decoders are plugins, which go before the application's children do.
        qAddPostRoutine([] { shared().stop(); });
    }

    void stop()
    {
        m_pool.clear();
        m_pool.waitForDone();
    }

    void work(const PictureRequest &request)
    {
        const QString key = request.key();
        if (const QMutexLocker lock(&m_mutex); std::ranges::all_of(m_waiting.at(key), &ArrivalNote::expired)) {
            m_waiting.erase(key);
            return;
        }
        PictureStore::shared().make(request);
        QMetaObject::invokeMethod(this, [this, key] { announce(key); }, Qt::QueuedConnection);
    }

    void announce(const QString &key)
    {
        QMutexLocker lock(&m_mutex);
        const std::vector<ArrivalNote> notes = std::move(m_waiting.extract(key).mapped());
        lock.unlock();
        for (const ArrivalNote &note : notes) {
            if (const auto arrived = note.lock())
                (*arrived)();
        }
    }

    QMutex m_mutex;
    std::map<QString, std::vector<ArrivalNote>> m_waiting;
    QThreadPool m_pool;
    QElapsedTimer m_stretch;
    qint64 m_spentNs = 0;
};

/// Nothing is painted in it, so pictures of one size can share it.
QImage pictureToCome(QSize size)
{
    static QImage last;
    if (last.size() != size)
        last = blankImage(size);
    return last;
}

} // namespace

QImage blankImage(QSize size)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

PictureWaiter::PictureWaiter(std::function<void()> arrived)
    : m_arrived(std::make_shared<std::function<void()>>(std::move(arrived)))
{
}

bool PictureWaiter::attempt(const std::function<void()> &draw)
{
    PictureWaiter *outer = std::exchange(attemptingWaiter, makesInBackground ? this : nullptr);
    const auto restore = qScopeGuard([outer] { attemptingWaiter = outer; });
    m_missedAny = false;
    draw();
    return !m_missedAny;
}

void PictureWaiter::forget()
{
    m_arrived = std::make_shared<std::function<void()>>(*m_arrived);
}

bool PictureWaiter::isMissingAny()
{
    return attemptingWaiter && attemptingWaiter->m_missedAny;
}

bool PictureWaiter::setInBackground(bool on)
{
    return std::exchange(makesInBackground, on);
}

bool PictureWaiter::isIdle()
{
    return PictureWorkers::shared().isIdle();
}

PictureCache::PictureCache()
    : m_images(rememberedKibibytes)
{
}

QImage PictureCache::remembered(const QString &key, const std::function<QImage()> &make)
{
    if (const QImage *known = m_images.object(key))
        return *known;
    QImage made = make();
    if (!PictureWaiter::isMissingAny())
        m_images.insert(key, new QImage(made), made.sizeInBytes() / 1024 + 1);
    return made;
}

QSize PictureCache::naturalSize(const AssetRef &asset)
{
    return asset ? PictureStore::shared().naturalSize(*asset) : QSize(0, 0);
}

std::vector<int> PictureCache::pageTimes(const AssetRef &asset)
{
    return asset ? PictureStore::shared().pageTimes(*asset) : std::vector<int>();
}

QImage PictureCache::fetch(const PictureRequest &request)
{
    if (!request.asset)
        return {};
    if (!attemptingWaiter)
        return PictureStore::shared().make(request);
    if (const std::optional<QImage> known = PictureStore::shared().find(request))
        return *known;
    if (const std::optional<QImage> quick = PictureWorkers::shared().makeIfQuick(request))
        return *quick;
    PictureWorkers::shared().order(request, attemptingWaiter->m_arrived);
    attemptingWaiter->m_missedAny = true;
    return pictureToCome(request.size);
}

QImage PictureCache::picture(const AssetRef &asset, QSize size, Fit fit, QRect crop, int page)
{
    return fetch({asset, size, fit, {.rect = {crop.x(), crop.y(), crop.width(), crop.height()}, .page = page}});
}

QImage PictureCache::frame(const AssetRef &asset, const Frame &frame, QSize size)
{
    return fetch({asset, size, Fit::Contain, frame});
}

} // namespace rw
