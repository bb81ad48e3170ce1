#pragma once

#include "core/formats/draft.h"
#include "editor/document/storage.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace rw {

/// Keeps a draft of unsaved work a few seconds old, which outlives a crash but not a clean exit.
class Recovery : public QObject
{
    Q_OBJECT

public:
    Recovery(Document &document, const Storage &storage);
    ~Recovery() override;

    /// The drafts of editors that are no longer running, newest first.
    static std::vector<Draft> orphans();
    /// Brings the draft up to date now, and waits for it. False if it could not be written.
    bool flush();

private:
    void write();

    Document &m_document;
    const Storage &m_storage;
    QString m_folder;
    QLockFile m_lock;
    /// These two belong to the pool's thread.
    DraftWriter m_writer;
    bool m_failed = false;
    QTimer m_delay;
    QThreadPool m_pool;
};

} // namespace rw
