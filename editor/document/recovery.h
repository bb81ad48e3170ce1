#pragma once

#include "editor/document/storage.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace rw {

/// Keeps a copy of unsaved work a few seconds old, which outlives a crash but not a clean exit.
class Recovery : public QObject
{
    Q_OBJECT

public:
    /// The copy of an editor that is no longer running.
    struct Orphan {
        QString bundle;
        /// Where the machine had last been saved; empty if it never was.
        QString location;
        QDateTime time;
    };

    Recovery(Document &document, const Storage &storage);
    ~Recovery() override;

    /// Newest first.
    static std::vector<Orphan> orphans();
    static void discard(const Orphan &orphan);
    /// Brings the copy up to date now, and waits for it.
    void flush();

private:
    void write();

    Document &m_document;
    const Storage &m_storage;
    QString m_stem;
    QLockFile m_lock;
    QTimer m_delay;
    QThreadPool m_pool;
};

} // namespace rw
