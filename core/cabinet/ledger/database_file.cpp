#include "core/cabinet/ledger/database_file.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QUuid>

#include <sys/stat.h>

namespace rw {
namespace {

constexpr int pageBytes = 4096;
constexpr int logHeaderBytes = 32;
constexpr int mostPeeks = 5;

const QStringList &fileEndings()
{
    static const QStringList endings{"", "-wal", "-shm", "-journal"};
    return endings;
}

bool hasLoggedChanges(const QString &file)
{
    return QFileInfo(file + "-wal").size() > logHeaderBytes;
}

std::pair<qint64, QDateTime> stampOf(const QString &file)
{
    const QFileInfo info(file);
    return {info.size(), info.lastModified()};
}

void readWith(const QString &file, const QString &mode, const DatabaseWork &work)
{
    Database database(file, mode);
    database.read([&] { work(database); });
}

/// SQLite cannot read a log without its index, and would make one beside it.
void readCopy(const QString &file, const DatabaseWork &work)
{
    const QTemporaryDir scratch;
    const QString copy = scratch.filePath("copy");
    if (!scratch.isValid() || !QFile::copy(file, copy) || !QFile::copy(file + "-wal", copy + "-wal"))
        throw StorageError(StorageError::Cause::Other, tr("%1 cannot be read.").arg(file.toStdString()));
    readWith(copy, "mode=ro", work);
}

void removeAbandonedDrafts(const QFileInfo &file)
{
    for (const QFileInfo &draft : file.dir().entryInfoList({file.fileName() + ".draft-*"}, QDir::Files)) {
        if (draft.lastModified().secsTo(QDateTime::currentDateTime()) > 60)
            QFile::remove(draft.filePath());
    }
}

} // namespace

QString databaseFileIn(const QString &folder)
{
    return QDir(folder).absoluteFilePath("books.sqlite");
}

std::uint64_t identityOf(const QString &file)
{
    struct stat status{};
    return ::stat(QFile::encodeName(file), &status) == 0 ? status.st_ino : 0;
}

bool databaseExists(const QString &file)
{
    const QFileInfo folder(QFileInfo(file).path());
    if (folder.exists() && (!folder.isDir() || !folder.isExecutable())) {
        throw StorageError(StorageError::Cause::Other,
                           tr("%1 is not a folder that can be read.").arg(folder.filePath().toStdString()));
    }
    const bool logged = hasLoggedChanges(file);
    const QFileInfo info(file);
    if (!info.exists() && logged)
        throwDamaged(tr("only its journal is left"));
    // With a log, part of a page may be a checkpoint that ran out of room.
    if (info.exists() && (info.size() < pageBytes || (info.size() % pageBytes != 0 && !logged)))
        throwDamaged(tr("the file has been cut short"));
    return info.exists();
}

void createDatabase(const QString &file, const DatabaseWork &fill)
{
    removeAbandonedDrafts(QFileInfo(file));
    const QString draft = file + ".draft-" + QUuid::createUuid().toString(QUuid::Id128);
    const auto tidy = qScopeGuard([&] {
        for (const QString &ending : fileEndings())
            QFile::remove(draft + ending);
    });
    {
        Database database(draft, "mode=rwc");
        database.run(QString("PRAGMA page_size = %1").arg(pageBytes));
        database.write([&] { fill(database); });
        database.run("PRAGMA journal_mode = WAL");
    }
    if (!QDir().rename(draft, file) && !QFile::exists(file))
        throw StorageError(StorageError::Cause::Unwritable, tr("%1 cannot be written.").arg(file.toStdString()));
}

bool peekAtDatabase(const QString &file, const DatabaseWork &work)
{
    for (int peeks = 1; peeks <= mostPeeks; ++peeks) {
        const auto stamp = stampOf(file);
        const bool logged = hasLoggedChanges(file);
        const bool underLock = logged && QFile::exists(file + "-shm");
        try {
            if (!databaseExists(file))
                return false;
            if (underLock)
                readWith(file, "mode=ro&readonly_shm=1", work);
            else if (logged)
                readCopy(file, work);
            else
                readWith(file, "mode=ro&immutable=1", work);
            if (underLock || stampOf(file) == stamp)
                return true;
        } catch (const Error &) {
            if (stampOf(file) == stamp && hasLoggedChanges(file) == logged && (peeks > 1 || !logged))
                throw;
        }
    }
    throw StorageError(StorageError::Cause::Busy, tr("%1 keeps changing. Try again.").arg(file.toStdString()));
}

QString keepAside(const QString &file)
{
    const QString stem =
        QFileInfo(file).dir().filePath("damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"));
    QString kept = stem + ".sqlite";
    for (int number = 2; QFile::exists(kept) || QFile::exists(kept + "-wal"); ++number)
        kept = stem + QString("-%1.sqlite").arg(number);
    for (const QString &ending : fileEndings()) {
        if (QFile::exists(file + ending) && !QDir().rename(file + ending, kept + ending))
            return {};
    }
    return kept;
}

} // namespace rw
