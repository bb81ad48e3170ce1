#pragma once

#include "core/cabinet/ledger/database.h"

namespace rw {

// None of these opens the database except through SQLite: closing another handle on it would drop this process's locks.

using DatabaseWork = std::function<void(Database &)>;

QString databaseFileIn(const QString &folder);
/// Tells a file from another that has taken its name; 0 if there is none.
std::uint64_t identityOf(const QString &file);
/// Throws StorageError if what is there is plainly damaged, or if the folder cannot be looked into.
bool databaseExists(const QString &file);
/// Builds it under another name and then moves it into place, so that a file that is there was once whole. Does
/// nothing if another process gets there first.
void createDatabase(const QString &file, const DatabaseWork &fill);
/// Reads one consistent state without changing or creating anything in the folder; false if there is no database.
/// `work` starts again if a writer disturbs it.
bool peekAtDatabase(const QString &file, const DatabaseWork &work);
/// Renames it with its journal files, and gives the new name; empty if it cannot be moved.
QString keepAside(const QString &file);

} // namespace rw
