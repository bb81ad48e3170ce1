#include "editor/document/recovery.h"

#include "qml/art/words.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace rw {
namespace {

QDir recoveryFolder()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/reelwright/recovery");
    folder.mkpath(".");
    return folder;
}

} // namespace

Recovery::Recovery(Document &document, const Storage &storage)
    : m_document(document)
    , m_storage(storage)
    , m_folder(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128)))
    , m_lock(m_folder + ".lock")
    , m_writer(m_folder)
{
    m_lock.tryLock();
    m_pool.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(3000);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    connect(&storage, &Storage::moved, this, &Recovery::write);
    connect(&document, &Document::changed, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
}

Recovery::~Recovery()
{
    m_pool.waitForDone();
    discardDraft(m_folder);
}

void Recovery::write()
{
    m_pool.start(
        [this, clean = m_document.history().isClean(), snapshot = m_document.snapshot(), stored = m_storage.stored()] {
            try {
                m_failed = false;
                if (clean)
                    discardDraft(m_folder);
                else
                    m_writer.write(*snapshot, *stored);
            } catch (const Error &error) {
                m_failed = true;
                emit m_document.notice(tr("Autosave failed, so save your work yourself. %1").arg(qs(error.what())));
            }
        });
}

bool Recovery::flush()
{
    write();
    m_pool.waitForDone();
    return !m_failed;
}

std::vector<Draft> Recovery::orphans()
{
    std::vector<Draft> drafts = draftsIn(recoveryFolder().path());
    std::erase_if(drafts, [](const Draft &draft) {
        // The lock is stale only if its process is gone, however old it is.
        QLockFile lock(recoveryFolder().filePath(QFileInfo(draft.path).baseName() + ".lock"));
        lock.setStaleLockTime(0);
        return !lock.tryLock();
    });
    return drafts;
}

} // namespace rw
