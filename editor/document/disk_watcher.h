#pragma once

#include "editor/document/storage.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

namespace rw {

/// Follows what other programs do to the machine's files. What Storage can absorb is taken in at once; for the rest it
/// only signals, once for each change.
class DiskWatcher : public QObject
{
    Q_OBJECT

public:
    explicit DiskWatcher(Storage &storage);

    /// For the time of a save, whose own writes are no news.
    void setPaused(bool paused);

signals:
    /// A machine.json, theme.json or scenarios.json is no longer what was last read or saved.
    void definitionChanged();
    /// The machine was moved away or deleted.
    void vanished();

private:
    void watch();
    void reread();
    /// `state` is the same for two readings exactly when they found the same.
    void report(const std::optional<PackageFile> &onDisk, const std::string &state);

    Storage &m_storage;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    /// Counts saves and opens, so that a reading from before one is dropped.
    int m_epoch = 0;
    bool m_paused = false;
    std::string m_reported;
    QThreadPool m_pool;
};

} // namespace rw
