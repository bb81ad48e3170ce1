#include "core/cabinet/ledger/snapshots.h"

#include "core/cabinet/till.h"
#include "core/formats/editions.h"
#include "core/formats/package_file.h"

#include <QCryptographicHash>

namespace rw {
namespace {

/// A file beside those of the package, which holds the id of the edition in use.
constexpr const char *editionFile = "edition";

QByteArray hashOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_256);
}

QByteArray hashOfListing(const std::vector<Snapshot::File> &files)
{
    QByteArray listing;
    for (const Snapshot::File &file : files)
        listing += QByteArray::fromStdString(file.path) + '\0' + file.hash;
    return hashOf(listing);
}

class SnapshotSource final : public FileSource
{
public:
    explicit SnapshotSource(const std::vector<Snapshot::File> &files)
    {
        for (const Snapshot::File &file : files)
            m_files[QString::fromStdString(file.path)] = file.content;
    }

    Kind kind() const override { return Kind::Bundle; }
    QString location() const override { return {}; }
    bool has(const QString &path) const override { return m_files.contains(path); }
    qint64 size(const QString &path) const override { return std::ssize(m_files[path]->bytes); }
    QStringList list() const override { return m_files.keys(); }
    std::string read(const QString &path, qint64 /*mostBytes*/) const override { return m_files[path]->bytes; }
    std::string describe(const QString &path) const override { return path.toStdString(); }

private:
    QMap<QString, AssetRef> m_files;
};

} // namespace

Snapshot snapshotOf(Package package)
{
    // How the file was laid out is no part of the machine.
    package.source.reset();
    Snapshot snapshot;
    FileSet files = filesOf(package);
    if (package.inUse)
        files[editionFile] = makeAsset(package.edition());
    for (const auto &[path, asset] : files)
        snapshot.files.push_back({path, hashOf(asset->bytes), asset});
    snapshot.hash = hashOfListing(snapshot.files);
    return snapshot;
}

std::int64_t findSnapshot(Database &database, const Snapshot &snapshot)
{
    return database.number("SELECT id FROM snapshots WHERE hash = ?", {snapshot.hash});
}

std::int64_t storeSnapshot(Database &database, const Snapshot &snapshot)
{
    if (const std::int64_t known = findSnapshot(database, snapshot))
        return known;
    const std::int64_t id = database.number("INSERT INTO snapshots (hash) VALUES (?) RETURNING id", {snapshot.hash});
    for (const Snapshot::File &file : snapshot.files) {
        database.run("INSERT INTO snapshot_files (snapshot, path, hash) VALUES (?, ?, ?)",
                     {id, QByteArray::fromStdString(file.path), file.hash});
        database.run("INSERT OR IGNORE INTO files (hash, bytes) VALUES (?, ?)",
                     {file.hash, QByteArray::fromStdString(file.content->bytes)});
    }
    return id;
}

std::shared_ptr<const Package> loadSnapshot(Database &database, std::int64_t id)
{
    const Database::Row stored = database.row("SELECT hash FROM snapshots WHERE id = ?", {id});
    if (stored.isEmpty())
        return nullptr;
    std::vector<Snapshot::File> files;
    database.forEach("SELECT path, bytes FROM snapshot_files JOIN files USING (hash) WHERE snapshot = ? ORDER BY path",
                     {id}, [&](const Database::Row &row) {
                         const QByteArray bytes = row[1].toByteArray();
                         files.push_back(
                             {row[0].toByteArray().toStdString(), hashOf(bytes), makeAsset(bytes.toStdString())});
                     });
    if (hashOfListing(files) != stored[0].toByteArray())
        throwDamaged(tr("a stored machine is not as it was written"));
    PackageFile file = readPackage(SnapshotSource(files));
    if (hasErrors(file.machineFile.faults))
        throw FaultsError(file.machineFile.faults);
    if (const auto edition = std::ranges::find(files, editionFile, &Snapshot::File::path); edition != files.end())
        useEdition(file.package, edition->content->bytes);
    return std::make_shared<Package>(std::move(file.package));
}

void pruneSnapshots(Database &database)
{
    const Database::Row pruned = database.row(
        R"(DELETE FROM snapshots WHERE id NOT IN (SELECT snapshot FROM accounts UNION
           SELECT rounds.snapshot FROM accounts CROSS JOIN rounds
           ON rounds.account = accounts.id AND rounds.number >= accounts.rounds - ?) RETURNING id)",
        {Till::recalledRounds});
    if (pruned.isEmpty())
        return;
    database.run("DELETE FROM snapshot_files WHERE snapshot NOT IN (SELECT id FROM snapshots)");
    database.run("DELETE FROM files WHERE hash NOT IN (SELECT hash FROM snapshot_files)");
}

} // namespace rw
