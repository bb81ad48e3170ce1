#include "editor/document/storage.h"

#include "qml/art/words.h"

#include <QFileInfo>

namespace rw {
namespace {

struct FileChange {
    std::string theme;
    std::string path;
    /// Null where there was, or is, no file.
    AssetRef before;
    AssetRef after;
};

std::vector<FileChange> fileChanges(const Package &saved, const Package &onDisk)
{
    std::vector<FileChange> changes;
    for (const Theme &old : saved.themes) {
        const Theme *now = onDisk.findTheme(old.id);
        if (!now)
            continue;
        for (const auto &[path, asset] : now->files) {
            if (!old.file(path) || old.file(path)->bytes != asset->bytes)
                changes.push_back({old.id, path, old.file(path), asset});
        }
        for (const auto &[path, asset] : old.files) {
            if (!now->file(path))
                changes.push_back({old.id, path, asset, nullptr});
        }
    }
    return changes;
}

void apply(Package &package, const std::vector<FileChange> &changes)
{
    for (const FileChange &change : changes) {
        if (!package.findTheme(change.theme) || package.theme(change.theme).file(change.path) != change.before)
            continue;
        if (change.after)
            package.theme(change.theme).files[change.path] = change.after;
        else
            package.theme(change.theme).files.erase(change.path);
    }
}

QString unusedBackupName(const QString &file)
{
    QString name = file + ".bak";
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = QString("%1.%2.bak").arg(file, QString::number(number));
    return name;
}

} // namespace

Storage::Storage(Document &document)
    : m_document(document)
{
}

void Storage::adopt(PackageFile file)
{
    m_readFaults = file.themeFaults;
    if (!file.machineFile.readWhole)
        m_readFaults.insert(m_readFaults.begin(), file.machineFile.faults.begin(), file.machineFile.faults.end());
    m_partlyRead = std::move(file.partlyRead);
    m_location = file.kind == FileSource::Kind::Bundled ? QString() : file.location;
    m_document.reset(std::move(file.package));
    m_saved = m_document.snapshot();
    emit moved();
}

void Storage::adoptCopy(Package package)
{
    adopt({.package = std::move(package), .machineFile = {.readWhole = true}, .kind = FileSource::Kind::Bundled});
}

bool Storage::canSaveInPlace() const
{
    const bool isLoneFile = m_location.endsWith(".json", Qt::CaseInsensitive) && !QFileInfo(m_location).isDir();
    return !m_location.isEmpty()
           && (!isLoneFile || (m_document.package().themes == Package().themes && !m_document.package().scenarios));
}

std::function<void()> Storage::saveTask(const QString &location) const
{
    const bool inPlace = location == m_location;
    return [location, package = m_document.snapshot(), previous = inPlace ? m_saved : nullptr,
            partlyRead = inPlace ? m_partlyRead : decltype(m_partlyRead)()] {
        if (!partlyRead.empty() && QFileInfo(location).isFile()) {
            writeFileAtomically(unusedBackupName(location), readFile(location, largestPackageBytes));
        } else {
            for (const auto &[path, bytes] : partlyRead)
                writeFileAtomically(unusedBackupName(location + '/' + qs(path)), bytes);
        }
        savePackage(*package, location, previous.get());
    };
}

void Storage::markSaved(const QString &location, Document::Snapshot snapshot)
{
    if (snapshot == m_document.snapshot())
        m_document.history().setClean();
    m_location = location;
    m_saved = std::move(snapshot);
    m_readFaults.clear();
    m_partlyRead.clear();
    emit moved();
}

void Storage::absorbFiles(const Package &onDisk)
{
    const std::vector<FileChange> changes = fileChanges(*m_saved, onDisk);
    if (changes.empty())
        return;
    auto updated = std::make_shared<Package>(*m_saved);
    apply(*updated, changes);
    m_saved = updated;
    m_document.rewriteHistory([&](Package &package) { apply(package, changes); });
}

} // namespace rw
