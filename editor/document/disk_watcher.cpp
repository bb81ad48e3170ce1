#include "editor/document/disk_watcher.h"

#include "core/formats/theme_json.h"

#include <QDirIterator>

namespace rw {
namespace {

/// The same for two packages exactly when their maths and their themes' settings are.
std::string definitionOf(const Package &package)
{
    std::map<std::string, std::string> themes;
    for (Theme theme : package.themes) {
        theme.source.reset();
        themes[theme.id] = themeText(theme);
    }
    std::string text = machineText(package.machine);
    for (const auto &[id, each] : themes)
        text += id + each;
    return text;
}

} // namespace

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
}

void DiskWatcher::watch()
{
    // A file that is saved by renaming is a new file, so everything is watched anew each time.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    const QString &location = m_storage.location();
    if (location.isEmpty())
        return;
    QStringList paths{location, location + "/machine.json", location + "/themes"};
    for (QDirIterator entries(paths.last(), QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         entries.hasNext();)
        paths << entries.next();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

void DiskWatcher::reread()
{
    watch();
    m_pool.start([this, location = m_storage.location(), epoch = m_epoch] {
        std::optional<Package> onDisk;
        std::string definition;
        try {
            onDisk = readPackage(location).package;
            definition = definitionOf(*onDisk);
        } catch (const Error &error) {
            definition = error.what();
        }
        QMetaObject::invokeMethod(
            this,
            [this, epoch, onDisk, definition] {
                if (epoch != m_epoch)
                    return;
                if (onDisk)
                    m_storage.absorbFiles(*onDisk);
                if (std::exchange(m_reported, definition) != definition
                    && definition != definitionOf(m_storage.saved()))
                    emit definitionChanged();
            },
            Qt::QueuedConnection);
    });
}

} // namespace rw
