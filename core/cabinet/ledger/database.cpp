#include "core/cabinet/ledger/database.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QThread>
#include <QUrl>

#include <atomic>

namespace rw {
namespace {

constexpr int patienceMilliseconds = 5'000;

/// SQLite's primary result codes.
enum SqliteCode {
    Denied = 3,
    Busy = 5,
    ReadOnly = 8,
    DiskFailed = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

int codeOf(const QSqlError &error)
{
    return error.nativeErrorCode().toInt() & 0xff;
}

} // namespace

StorageError::StorageError(Cause why, const std::string &message)
    : Error(message)
    , cause(why)
{
}

void throwDamaged(const std::string &detail)
{
    throw StorageError(StorageError::Cause::Damaged, tr("The profile's database is damaged: %1.").arg(detail));
}

SqlValue::SqlValue(double number)
    : value(number)
{
}

// Qt would store a null string or array as NULL.
SqlValue::SqlValue(const QString &text)
    : value(text.isNull() ? QString("") : text)
{
}

SqlValue::SqlValue(const std::string &text)
    : SqlValue(QString::fromStdString(text))
{
}

SqlValue::SqlValue(const QByteArray &bytes)
    : value(bytes.isNull() ? QByteArray("") : bytes)
{
}

Database::Database(const QString &file, const QString &mode)
    : m_file(file)
{
    static std::atomic<qint64> made = 0;
    m_connection = QString("books-%1").arg(++made);
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
        database.setDatabaseName("file:" + QString::fromLatin1(QUrl::toPercentEncoding(file, "/")) + '?' + mode);
        // SQLite's own waiting backs off so far that a busy neighbour would starve this connection: see started().
        database.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=1");
        if (database.open())
            return;
        error = database.lastError();
    }
    QSqlDatabase::removeDatabase(m_connection);
    fail(error);
}

Database::~Database()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

void Database::fail(const QSqlError &error) const
{
    using enum StorageError::Cause;
    const std::string folder = QFileInfo(m_file).path().toStdString();
    const std::string detail = (error.databaseText().isEmpty() ? error.text() : error.databaseText()).toStdString();
    switch (codeOf(error)) {
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase:
        throwDamaged(detail);
    case SqliteCode::Busy:
        throw StorageError(Busy, tr("Another program is keeping the profile in %1 busy. Try again.").arg(folder));
    case SqliteCode::Full:
    case SqliteCode::DiskFailed:
        throw StorageError(Unwritable, tr("Nothing can be saved in %1: the disk is full or failing.").arg(folder));
    case SqliteCode::Denied:
    case SqliteCode::ReadOnly:
    case SqliteCode::CannotOpen:
        throw StorageError(Unwritable,
                           tr("The profile in %1 is read-only or cannot be opened (%2).").arg(folder, detail));
    default:
        throw StorageError(Other, tr("The profile in %1 cannot be used: %2.").arg(folder, detail));
    }
}

QSqlQuery &Database::started(const QString &sql, Values values)
{
    const QDeadlineTimer deadline(patienceMilliseconds);
    while (true) {
        std::unique_ptr<QSqlQuery> query = std::move(m_statements[sql]);
        bool prepared = query != nullptr;
        if (!prepared) {
            query = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connection, false));
            query->setForwardOnly(true);
            prepared = query->prepare(sql);
        }
        for (int index = 0; const SqlValue &each : values)
            query->bindValue(index++, each.value);
        if (prepared && query->exec())
            return *(m_statements[sql] = std::move(query));
        if (codeOf(query->lastError()) != SqliteCode::Busy || deadline.hasExpired())
            fail(query->lastError());
        QThread::usleep(200);
    }
}

void Database::forEach(const QString &sql, Values values, const std::function<void(const Row &)> &visit)
{
    QSqlQuery &query = started(sql, values);
    const auto finish = qScopeGuard([&] { query.finish(); });
    Row row(query.record().count());
    while (query.next()) {
        for (int column = 0; column < row.size(); ++column)
            row[column] = query.value(column);
        visit(row);
    }
    if (query.lastError().isValid())
        fail(query.lastError());
}

void Database::run(const QString &sql, Values values)
{
    row(sql, values);
}

Database::Row Database::row(const QString &sql, Values values)
{
    Row found;
    forEach(sql, values, [&](const Row &each) { found = each; });
    return found;
}

std::int64_t Database::number(const QString &sql, Values values)
{
    return row(sql, values).value(0).toLongLong();
}

void Database::transaction(const QString &begin, const std::function<void()> &work)
{
    run(begin);
    // After some failures SQLite has rolled back already, and this fails harmlessly.
    auto rollBack = qScopeGuard([&] { QSqlQuery(QSqlDatabase::database(m_connection, false)).exec("ROLLBACK"); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

void Database::read(const std::function<void()> &work)
{
    transaction("BEGIN", work);
}

void Database::write(const std::function<void()> &work)
{
    transaction("BEGIN IMMEDIATE", work);
}

} // namespace rw
