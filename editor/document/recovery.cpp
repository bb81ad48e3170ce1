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

void removeCopy(const QString &stem)
{
    QFile::remove(stem + ".reel");
    QFile::remove(stem + ".from");
}

} // namespace

Recovery::Recovery(Document &document, const Storage &storage)
    : m_document(document)
    , m_storage(storage)
    , m_stem(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128)))
    , m_lock(m_stem + ".lock")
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
    removeCopy(m_stem);
}

void Recovery::write()
{
    m_pool.start([this, clean = m_document.history().isClean(), snapshot = m_document.snapshot(),
                  location = m_storage.location()] {
        if (clean) {
            removeCopy(m_stem);
            return;
        }
        try {
            writeFileAtomically(m_stem + ".from", location.toStdString());
            saveBundle(*snapshot, m_stem + ".reel");
        } catch (const Error &error) {
            emit m_document.notice(tr("Autosave failed, so save your work yourself. %1").arg(qs(error.what())));
        }
    });
}

void Recovery::flush()
{
    write();
    m_pool.waitForDone();
}

std::vector<Recovery::Orphan> Recovery::orphans()
{
    std::vector<Orphan> found;
    for (const QFileInfo &bundle : recoveryFolder().entryInfoList({"*.reel"}, QDir::Files, QDir::Time)) {
        const QString stem = bundle.dir().filePath(bundle.completeBaseName());
        // The lock is stale only if its process is gone, however old it is.
        QLockFile lock(stem + ".lock");
        lock.setStaleLockTime(0);
        QFile from(stem + ".from");
        if (lock.tryLock())
            found.push_back({bundle.filePath(),
                             from.open(QIODevice::ReadOnly) ? QString::fromUtf8(from.readAll()) : QString(),
                             bundle.lastModified()});
    }
    return found;
}

void Recovery::discard(const Orphan &orphan)
{
    removeCopy(orphan.bundle.section('.', 0, -2));
}

} // namespace rw
