#pragma once

#include "core/cabinet/ledger/database_file.h"
#include "core/cabinet/ledger/schema.h"

#include <exception>

namespace rw {

/// A profile's database through its life: made, migrated, read-only for a while, or found damaged. Once it has thrown
/// DamagedProfile, every call does.
class Ledger
{
public:
    /// `name` is for a profile that has yet to be made. Throws as Profile's constructor does.
    Ledger(const QString &folder, QString name, Migrations schema = ledgerSchema());

    const QString &folder() const { return m_folder; }
    /// `work` may be called more than once.
    void read(const DatabaseWork &work);
    /// On the disk when it returns; if it throws, nothing has changed.
    void write(const DatabaseWork &work);

private:
    void watchForDamage(const std::function<void()> &work);
    void requireWritable() const;
    void requireSameFile() const;
    void connect();
    void fillNew(Database &database) const;

    QString m_folder;
    QString m_file;
    QString m_name;
    Migrations m_schema;
    /// Null while the profile cannot be written.
    std::unique_ptr<Database> m_database;
    std::uint64_t m_identity = 0;
    std::exception_ptr m_damage;
};

} // namespace rw
