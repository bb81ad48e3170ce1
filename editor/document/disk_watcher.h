#pragma once

#include "editor/document/storage.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

namespace rw {

/// Follows what other programs do to the machine's files. Art is taken in at once; for the rest it only signals.
class DiskWatcher : public QObject
{
    Q_OBJECT

public:
    explicit DiskWatcher(Storage &storage);

signals:
    /// machine.json or a theme.json is no longer what was last read or saved. Sent once for each such change.
    void definitionChanged();

private:
    void watch();
    void reread();

    Storage &m_storage;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    /// Counts saves and opens, so that a reading from before one is dropped.
    int m_epoch = 0;
    std::string m_reported;
    QThreadPool m_pool;
};

} // namespace rw
