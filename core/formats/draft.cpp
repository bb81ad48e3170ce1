#include "core/formats/draft.h"

#include "core/io/file_writing.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace rw {
namespace {

/// {"location", "files": {PATH: {"now", "was", "changed"}}}. Both are hashes, and "now" names a file beside it.
const QString draftIndex = QStringLiteral("draft.json");

QString contentHash(const AssetRef &asset)
{
    return asset ? QCryptographicHash::hash(QByteArrayView(asset->bytes), QCryptographicHash::Sha1).toHex() : "";
}

QString smallFile(const QString &file)
{
    QFile input(file);
    return input.open(QIODevice::ReadOnly) ? QString::fromUtf8(input.readAll()) : QString();
}

QJsonObject indexOfDraft(const QString &folder)
{
    return QJsonDocument::fromJson(smallFile(folder + '/' + draftIndex).toUtf8()).object();
}

/// Changes laid over a place, which may be gone. A null change hides the file.
class ChangedSource final : public FileSource
{
public:
    ChangedSource(const FileSource *place, const FileSet &changes)
        : m_place(place)
        , m_changes(changes)
    {
    }

    Kind kind() const override { return Kind::Bundle; }
    QString location() const override { return {}; }
    std::string describe(const QString &path) const override { return path.toStdString(); }
    bool isSamePath(const std::string &one, const std::string &other) const override
    {
        return m_place ? m_place->isSamePath(one, other) : one == other;
    }

    bool has(const QString &path) const override
    {
        return m_changes.contains(path.toStdString()) ? bool(changed(path)) : m_place && m_place->has(path);
    }
    qint64 size(const QString &path) const override
    {
        // Work that has grown past the limit must come back, so that it can be cut down.
        return changed(path) ? 0 : m_place->size(path);
    }
    std::string read(const QString &path, qint64 mostBytes) const override
    {
        if (!has(path))
            throw Error(tr("the copy of the unsaved work is damaged"));
        return changed(path) ? changed(path)->bytes : m_place->read(path, mostBytes);
    }

    QStringList list() const override
    {
        QStringList paths = m_place ? m_place->list() : QStringList();
        for (const auto &[path, asset] : m_changes)
            paths << QString::fromStdString(path);
        paths.removeIf([this](const QString &path) { return !has(path); });
        paths.removeDuplicates();
        return paths;
    }

private:
    AssetRef changed(const QString &path) const { return fileIn(m_changes, path.toStdString()); }

    const FileSource *m_place;
    const FileSet &m_changes;
};

/// Leaves what it cannot open or read empty.
void readPlace(const QString &location, std::unique_ptr<FileSource> &place, std::optional<PackageFile> &stored)
{
    if (!QFileInfo::exists(location))
        return;
    try {
        place = openSource(location, kindAt(location));
        stored = readPackage(*place);
    } catch (const Error &) {
        stored.reset();
    }
}

} // namespace

DraftWriter::DraftWriter(QString folder)
    : m_folder(std::move(folder))
{
}

QString DraftWriter::hashOf(const AssetRef &asset, std::map<std::uint64_t, QString> &used) const
{
    if (!asset)
        return {};
    const auto known = m_hashes.find(asset->serial);
    return used[asset->serial] = known == m_hashes.end() ? contentHash(asset) : known->second;
}

void DraftWriter::write(const Package &package, const PackageFile &stored)
{
    const QDir folder(m_folder);
    const FileSet before = stored.files.empty() ? FileSet() : filesOf(stored.package);
    FileSet files = filesOf(package);
    for (const auto &[path, asset] : before)
        files.emplace(path, nullptr);

    std::map<std::uint64_t, QString> hashes;
    QSet<QString> needed{draftIndex};
    QJsonObject entries;
    for (const auto &[path, asset] : files) {
        // Definitions are small, and with them the work outlives its folder.
        const bool changed = !haveSameBytes(asset, fileIn(before, path));
        if (!changed && !isDefinition(path))
            continue;
        const QString now = hashOf(asset, hashes);
        const QString was = stored.retouched.contains(path) ? "retouched" : hashOf(fileIn(stored.files, path), hashes);
        entries[QString::fromStdString(path)] = QJsonObject{{"now", now}, {"was", was}, {"changed", changed}};
        needed << now;
        if (asset && !folder.exists(now))
            writeFileAtomically(folder.filePath(now), asset->bytes);
    }
    m_hashes = std::move(hashes);
    const QJsonObject index{{"location", stored.location}, {"files", entries}};
    writeFileAtomically(folder.filePath(draftIndex), QJsonDocument(index).toJson().toStdString());
    for (const QString &name : folder.entryList(QDir::Files)) {
        if (!needed.contains(name))
            QFile::remove(folder.filePath(name));
    }
}

std::vector<Draft> draftsIn(const QString &folder)
{
    std::vector<Draft> drafts;
    for (const QFileInfo &entry : QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Time)) {
        const QString path = entry.filePath();
        if (const QFileInfo index(path + '/' + draftIndex); index.exists())
            drafts.push_back({path, indexOfDraft(path)["location"].toString(), index.lastModified()});
        // Release 0.1.0 left unsaved work as a bundle. It comes back as a copy.
        else if (entry.suffix() == "reel")
            drafts.push_back({path, smallFile(path.chopped(4) + "from"), entry.lastModified()});
    }
    return drafts;
}

void discardDraft(const QString &path)
{
    QFile::remove(QFileInfo(path).isFile() ? path : path + '/' + draftIndex);
    QDir(path).removeRecursively();
}

RecoveredDraft recoverDraft(const Draft &draft)
{
    if (QFileInfo(draft.path).isFile())
        return {.package = readPackage(draft.path).package};
    RecoveredDraft recovered;
    std::unique_ptr<FileSource> place;
    readPlace(draft.location, place, recovered.stored);

    FileSet changes, known = recovered.stored ? recovered.stored->files : FileSet();
    const QJsonObject entries = indexOfDraft(draft.path)["files"].toObject();
    for (const QString &name : entries.keys()) {
        const QJsonObject entry = entries[name].toObject();
        if (recovered.stored && !entry["changed"].toBool())
            continue;
        const std::string path = name.toStdString();
        if (const AssetRef there = fileIn(known, path); there && contentHash(there) != entry["was"].toString())
            recovered.stored->retouched.insert(path);
        const QString now = entry["now"].toString();
        changes[path] = now.isEmpty() ? nullptr : makeAsset(readFile(draft.path + '/' + now, largestPackageBytes));
        known[path] = changes[path];
    }
    recovered.package = readPackage(ChangedSource(place.get(), changes), known).package;
    return recovered;
}

} // namespace rw
