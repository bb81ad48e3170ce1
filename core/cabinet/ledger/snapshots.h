#pragma once

#include "core/cabinet/ledger/database.h"
#include "core/theme/package.h"

namespace rw {

/// The files of a package under their hashes. Snapshots share the files that they have in common.
struct Snapshot {
    struct File {
        std::string path;
        QByteArray hash;
        AssetRef content;
    };
    std::vector<File> files;
    QByteArray hash;
};

Snapshot snapshotOf(Package package);
/// Its id, or 0 if it is not stored.
std::int64_t findSnapshot(Database &database, const Snapshot &snapshot);
/// Writes what is not there yet, and gives the id.
std::int64_t storeSnapshot(Database &database, const Snapshot &snapshot);
/// Null if it has been pruned.
std::shared_ptr<const Package> loadSnapshot(Database &database, std::int64_t id);
/// Deletes those that no account, recent round or unfinished round needs.
void pruneSnapshots(Database &database);

} // namespace rw
