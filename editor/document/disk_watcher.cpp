#include "editor/document/disk_watcher.h"

#include <QDirIterator>

namespace rw {

DiskWatcher::DiskWatcher(Storage &storage)
    : m_storage(storage)
{
    m_pool.setMaxThreadCount(1);
    // A save is several events, and the file is whole only after the last.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(150);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_quiet, &QTimer::timeout, this, &DiskWatcher::reread);
    connect(&storage, &Storage::moved, this, [this] {
        ++m_epoch;
        m_reported.clear();
        watch();
    });
    // A save leaves alone the themes and the newer art of others, which must then be shown.
    connect(&storage, &Storage::saved, &m_quiet, qOverload<>(&QTimer::start));
}

void DiskWatcher::setPaused(bool paused)
{
    ++m_epoch;
    m_paused = paused;
}

void DiskWatcher::watch()
{
    // A file that is saved by renaming is a new file, so everything is watched anew each time.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    const QString &location = m_storage.location();
    if (location.isEmpty())
        return;
    // Something may come to take the place of a machine that was moved away.
    QStringList paths{QFileInfo::exists(location) ? location : QFileInfo(location).path(), location + "/themes"};
    for (QDirIterator folders(paths.last(), QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         folders.hasNext();)
        paths << folders.next();
    for (const auto &[path, asset] : m_storage.stored()->files)
        paths << location + '/' + QString::fromStdString(path);
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

void DiskWatcher::reread()
{
    if (m_paused)
        return m_quiet.start();
    watch();
    if (m_storage.location().isEmpty())
        return;
    m_pool.start([this, stored = m_storage.stored(), epoch = m_epoch] {
        std::optional<PackageFile> onDisk;
        std::string state;
        try {
            onDisk = readPackage(*openSource(stored->location, stored->kind), stored->files);
            state = definitionsOf(*onDisk);
        } catch (const Error &error) {
            state = QFileInfo::exists(stored->location) ? error.what() : "gone";
        }
        QMetaObject::invokeMethod(
            this,
            [this, epoch, onDisk, state] {
                if (epoch == m_epoch)
                    report(onDisk, state);
            },
            Qt::QueuedConnection);
    });
}

void DiskWatcher::report(const std::optional<PackageFile> &onDisk, const std::string &state)
{
    const bool agrees = onDisk && m_storage.absorb(*onDisk);
    watch();
    if (std::exchange(m_reported, state) == state || agrees)
        return;
    if (QFileInfo::exists(m_storage.location()))
        emit definitionChanged();
    else
        emit vanished();
}

} // namespace rw
