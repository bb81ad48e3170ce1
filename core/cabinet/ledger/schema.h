#pragma once

#include "core/cabinet/ledger/database.h"

namespace rw {

/// Step n takes a database from version n to version n + 1; an empty one is at version 0.
using Migrations = std::vector<std::function<void(Database &)>>;

/// A step that has been released is never edited: a change is one more step.
const Migrations &ledgerSchema();
/// Throws Error if it is newer than `schema`, and StorageError if this is no profile at all.
int schemaVersion(Database &database, const Migrations &schema = ledgerSchema());
/// Takes the steps from `version` on. Call it inside a write transaction, so that all are taken or none.
void migrate(Database &database, const Migrations &schema, int version);

/// For a connection that cannot migrate: the tables that later versions add stand in, empty. Throws as schemaVersion().
void readAsLatest(Database &database, const Migrations &schema = ledgerSchema());

} // namespace rw
