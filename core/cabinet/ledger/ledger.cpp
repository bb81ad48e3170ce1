#include "core/cabinet/ledger/ledger.h"

#include "core/cabinet/ledger/profile.h"
#include "core/cabinet/ledger/purses.h"

#include <QDir>

namespace rw {

using Cause = StorageError::Cause;

Ledger::Ledger(const QString &folder, QString name, Migrations schema)
    : m_folder(QDir(folder).absolutePath())
    , m_file(databaseFileIn(folder))
    , m_name(std::move(name))
    , m_schema(std::move(schema))
{
    watchForDamage([&] {
        try {
            connect();
        } catch (const StorageError &error) {
            if (error.cause != Cause::Unwritable)
                throw;
        }
    });
}

void Ledger::watchForDamage(const std::function<void()> &work)
{
    if (m_damage)
        std::rethrow_exception(m_damage);
    try {
        work();
    } catch (const StorageError &error) {
        if (error.cause != Cause::Damaged)
            throw;
        // Moved before it is closed, so that SQLite does not fold the journal into it.
        const QString keptAs = keepAside(m_file);
        m_database.reset();
        if (keptAs.isEmpty())
            throw Error(
                tr("%1 %2 cannot be moved aside, and is left as it is.").arg(error.what(), m_file.toStdString()));
        DamagedProfile damaged(tr("%1 It has been kept as %2. The profile starts afresh when it is next opened.")
                                   .arg(error.what(), keptAs.toStdString()));
        damaged.keptAs = keptAs;
        m_damage = std::make_exception_ptr(damaged);
        std::rethrow_exception(m_damage);
    }
}

void Ledger::requireWritable() const
{
    const QFileInfo file(m_file);
    if (!QFileInfo(m_folder).isWritable() || (file.exists() && !file.isWritable())) {
        throw StorageError(Cause::Unwritable,
                           tr("Nothing can be saved in %1: it is read-only.").arg(m_folder.toStdString()));
    }
}

void Ledger::requireSameFile() const
{
    if (identityOf(m_file) != m_identity)
        throw Error(tr("%1 has been moved or deleted. Open the profile again.").arg(m_file.toStdString()));
    databaseExists(m_file);
}

void Ledger::fillNew(Database &database) const
{
    migrate(database, m_schema, 0);
    database.run("INSERT INTO profile (name) VALUES (?)", {m_name});
    openPurse(database, cashRules({}));
}

void Ledger::connect()
{
    // A connection that can write may change the file merely by closing, so the first look is without one.
    int version = int(m_schema.size());
    const bool exists =
        peekAtDatabase(m_file, [&](Database &database) { version = schemaVersion(database, m_schema); });
    if (!QDir().mkpath(m_folder)) {
        throw StorageError(
            Cause::Unwritable,
            tr("The folder %1 cannot be made: the place is read-only or full.").arg(m_folder.toStdString()));
    }
    requireWritable();
    if (!exists)
        createDatabase(m_file, [&](Database &database) { fillNew(database); });

    m_identity = identityOf(m_file);
    m_database = std::make_unique<Database>(m_file, "mode=rw");
    try {
        m_database->run("PRAGMA synchronous = FULL");
        m_database->run("PRAGMA journal_size_limit = 8388608");
        if (version < std::ssize(m_schema))
            m_database->write([&] { migrate(*m_database, m_schema, schemaVersion(*m_database, m_schema)); });
        m_database->run("SELECT name FROM profile");
    } catch (const StorageError &error) {
        if (error.cause != Cause::Damaged)
            m_database.reset();
        throw;
    }
}

void Ledger::read(const DatabaseWork &work)
{
    const auto checked = [&](Database &database) {
        readAsLatest(database, m_schema);
        work(database);
    };
    watchForDamage([&] {
        if (m_database) {
            requireSameFile();
            m_database->read([&] { checked(*m_database); });
        } else if (!peekAtDatabase(m_file, checked)) {
            Database standIn("profile", "mode=memory");
            fillNew(standIn);
            work(standIn);
        }
    });
}

void Ledger::write(const DatabaseWork &work)
{
    watchForDamage([&] {
        if (!m_database)
            connect();
        requireSameFile();
        requireWritable();
        m_database->write([&] {
            schemaVersion(*m_database, m_schema);
            work(*m_database);
        });
    });
}

} // namespace rw
