#include "core/formats/package_saving.h"

#include "core/io/bundle.h"
#include "core/io/file_writing.h"
#include "core/machine/limits.h"
#include "core/theme/named_files.h"

#include <QDir>

#include <algorithm>

namespace rw {
namespace {

using SourceKind = FileSource::Kind;

struct SavePlan {
    std::map<std::string, KeepOld> writes;
    std::vector<std::string> removals, conflicts, stayed;
};

FileViews viewsOf(const FileSet &files)
{
    FileViews views;
    for (const auto &[path, asset] : files)
        views[path] = asset->bytes;
    return views;
}

/// What would be refused on opening is not written.
void requireWithinLimits(const FileSet &files, const QString &location)
{
    qint64 art = 0;
    for (const auto &[path, asset] : files) {
        if (!isDefinition(path))
            art += std::ssize(asset->bytes);
        else if (std::ssize(asset->bytes) > qint64(limits::fileBytes))
            throw Error(tr("%1: %2 would be larger than the limit of %3 MiB, so nothing was written")
                            .arg(location.toStdString(), path, limits::fileBytes >> 20));
    }
    if (art > largestPackageBytes)
        throw Error(tr("%1: the themes have %2 MiB and the limit is %3 MiB, so nothing was written. A skin shares the "
                       "files of its theme, and takes less room than a copy")
                        .arg(location.toStdString(), (art >> 20) + 1, largestPackageBytes >> 20));
}

/// As filesOf(), but a theme that was not edited keeps its very bytes, even those that could not be read.
FileSet filesToSave(const Package &package, const PackageFile &before)
{
    FileSet files = filesOf(package);
    for (const auto &[path, asset] : before.files.empty() ? FileSet() : filesOf(before.package)) {
        if (path.starts_with("themes/") && before.files.contains(path) && haveSameBytes(asset, fileIn(files, path)))
            files[path] = before.files.at(path);
    }
    return files;
}

bool holds(const FileSource &disk, const std::string &path, const AssetRef &asset)
{
    try {
        return asset && disk.read(QString::fromStdString(path), std::ssize(asset->bytes)) == asset->bytes;
    } catch (const Error &) {
        return false;
    }
}

SavePlan planSave(const FileSet &files, const PackageFile &before, const FileSource &disk)
{
    const auto isThere = [&](const std::string &path) { return disk.has(QString::fromStdString(path)); };
    const auto isTheirs = [&](const std::string &path) {
        return before.retouched.contains(path) || !holds(disk, path, fileIn(before.files, path));
    };
    SavePlan plan;
    for (const auto &[path, asset] : files) {
        // In a folder, art that was not changed here stays as it is there, since that may be newer.
        const bool mayStay = isNotice(path)
                             || (before.kind == SourceKind::Folder && !isDefinition(path)
                                 && haveSameBytes(asset, fileIn(before.files, path)));
        if (!isThere(path)) {
            plan.writes[path] = KeepOld::No;
        } else if (!mayStay && !holds(disk, path, asset)) {
            const bool theirs = isTheirs(path);
            if (theirs)
                plan.conflicts.push_back(path);
            plan.writes[path] = theirs || !isDefinition(path)      ? KeepOld::InTrash
                                : before.partlyRead.contains(path) ? KeepOld::Beside
                                                                   : KeepOld::No;
        }
    }
    for (const auto &[path, asset] : before.files) {
        if (files.contains(path) || isNotice(path) || !isThere(path))
            continue;
        const bool theirs = isTheirs(path);
        (theirs && !isDefinition(path) ? plan.stayed : plan.removals).push_back(path);
        if (theirs && isDefinition(path))
            plan.conflicts.push_back(path);
    }
    return plan;
}

void removeFromFolder(const QDir &folder, SavePlan &plan)
{
    for (const std::string &path : plan.removals) {
        const QString relative = QString::fromStdString(path), file = folder.filePath(relative);
        // A definition that kept its name would come back with the next opening.
        if (!moveToTrash(file) && !(isDefinition(path) && QDir().rename(file, unusedBackupName(file))))
            plan.stayed.push_back(path);
        QString parent = relative.section('/', 0, -2);
        while (!parent.isEmpty() && folder.rmdir(parent))
            parent = parent.section('/', 0, -2);
    }
}

void saveIntoFolder(const QDir &folder, const FileSet &files, SavePlan &plan)
{
    // The art comes first, as nothing names it yet. The definitions then change together, machine.json last.
    std::vector<FileToWrite> art, definitions;
    for (auto write = plan.writes.rbegin(); write != plan.writes.rend(); ++write) {
        (isDefinition(write->first) ? definitions : art)
            .push_back(
                {folder.filePath(QString::fromStdString(write->first)), files.at(write->first)->bytes, write->second});
    }
    for (const FileToWrite &file : art)
        writeFilesAtomically({file});
    writeFilesAtomically(definitions);
    removeFromFolder(folder, plan);
}

void requireNoLinks(const QString &folder, const SavePlan &plan)
{
    std::vector<std::string> paths = plan.removals;
    for (const auto &[path, keepOld] : plan.writes)
        paths.push_back(path);
    for (const std::string &path : paths) {
        if (const std::string fault = linkFault(folder, QString::fromStdString(path)); !fault.empty())
            throw Error(tr("%1: cannot be written: %2").arg(folder.toStdString() + '/' + path, fault));
    }
}

void saveIntoBundle(const QString &file, const FileSet &files, const SavePlan &plan)
{
    FileViews changed;
    KeepOld keepOld = plan.removals.empty() ? KeepOld::No : KeepOld::InTrash;
    for (const auto &[path, keep] : plan.writes) {
        changed[path] = files.at(path)->bytes;
        keepOld = keepOld == KeepOld::Beside || keep == KeepOld::No ? keepOld : keep;
    }
    if (!changed.empty() || !plan.removals.empty())
        writeFileAtomically(file, updatedBundle(file, changed, plan.removals), keepOld);
}

/// Null where nothing is there that could be saved into.
std::unique_ptr<FileSource> openForSaving(const QString &location, SourceKind kind, bool inPlace)
{
    if (kind == SourceKind::Bundle && !inPlace)
        return nullptr;
    try {
        return openSource(location, kind);
    } catch (const Error &) {
        return nullptr;
    }
}

PackageFile afterSaving(const Package &package, FileSet files, const SavePlan &plan, const PackageFile &before)
{
    PackageFile after = before;
    after.package = package;
    after.machineFile = {.readWhole = true};
    after.files = std::move(files);
    const auto isSettled = [&](const std::string &path) {
        return plan.writes.contains(path) || !after.files.contains(path);
    };
    std::erase_if(after.themeFaults, [&](const Fault &fault) {
        const std::string path = fault.file.substr(std::min(before.prefix.size(), fault.file.size()));
        return plan.writes.contains(path) || (before.files.contains(path) && isSettled(path));
    });
    std::erase_if(after.partlyRead, isSettled);
    std::erase_if(after.retouched, [&](const std::string &path) { return isDefinition(path) || isSettled(path); });
    return after;
}

} // namespace

ChangedOnDisk::ChangedOnDisk(const QString &location, std::vector<std::string> changed)
    : Error(tr("%1: another program has changed or added %2, so nothing was written")
                .arg(location.toStdString(), joined(changed, ", ")))
    , paths(std::move(changed))
{
}

bool canHold(SourceKind kind, const Package &package)
{
    return kind != SourceKind::LoneFile || (package.hasOnlyTheBlankTheme() && !package.scenarios);
}

bool isSamePlace(const QString &one, const QString &other)
{
    const QString real = QFileInfo(one).canonicalFilePath();
    return !one.isEmpty() && (one == other || (!real.isEmpty() && real == QFileInfo(other).canonicalFilePath()));
}

Saved savePackage(const Package &package, const QString &location, const PackageFile *previous, IfChanged ifChanged)
{
    const bool inPlace = previous && previous->kind != SourceKind::Bundled && isSamePlace(previous->location, location);
    const PackageFile before =
        inPlace ? *previous : PackageFile{.kind = kindAt(location), .location = QFileInfo(location).absoluteFilePath()};
    if (!canHold(before.kind, package))
        throw Error(tr("%1: a lone JSON file cannot hold themes or scenarios; save the machine as a folder or a "
                       ".reel bundle")
                        .arg(location.toStdString()));
    FileSet files = filesToSave(package, before);
    if (before.kind == SourceKind::LoneFile)
        files = {*files.find("machine.json")};
    requireWithinLimits(files, location);

    const std::unique_ptr<FileSource> disk = openForSaving(location, before.kind, inPlace);
    SavePlan plan = disk ? planSave(files, before, *disk) : SavePlan();
    if (!disk && QFileInfo(location).size() > 0)
        plan.conflicts.push_back(QFileInfo(location).fileName().toStdString());
    if (before.kind == SourceKind::Folder)
        requireNoLinks(location, plan);
    if (ifChanged == IfChanged::Refuse && !plan.conflicts.empty())
        throw ChangedOnDisk(location, plan.conflicts);

    if (!disk)
        writeFileAtomically(location, zipped(viewsOf(files)), KeepOld::InTrash);
    else if (before.kind == SourceKind::Bundle)
        saveIntoBundle(location, files, plan);
    else if (before.kind == SourceKind::Folder && isNewOrEmptyFolder(location))
        writeNewFolder(location, viewsOf(files));
    else if (before.kind == SourceKind::Folder)
        saveIntoFolder(QDir(location), files, plan);
    else if (!plan.writes.empty())
        writeFileAtomically(location, files.at("machine.json")->bytes, plan.writes.at("machine.json"));
    return {afterSaving(package, std::move(files), plan, before), plan.stayed};
}

std::vector<std::string> otherFilesAt(const QString &origin, const FileSet &files)
{
    std::vector<std::string> others;
    const std::unique_ptr<FileSource> source = origin.isEmpty() ? nullptr : openForSaving(origin, kindAt(origin), true);
    for (const QString &path : source ? source->list() : QStringList()) {
        if (!files.contains(path.toStdString())
            && !files.contains(path.normalized(QString::NormalizationForm_C).toStdString()))
            others.push_back(path.toStdString());
    }
    return others;
}

std::vector<std::string> exportBundle(const Package &package, const QString &origin, const QString &file)
{
    if (isSamePlace(origin, file))
        throw Error(tr("%1: this is the machine itself, and an export would drop its other files; nothing was written")
                        .arg(file.toStdString()));
    const FileSet files = filesOf(withOnlyNamedFiles(package));
    requireWithinLimits(files, file);
    std::set<std::string> leftOut;
    for (const std::string &path : otherFilesAt(origin, files)) {
        if (!isSamePlace(origin + '/' + QString::fromStdString(path), file))
            leftOut.insert(path);
    }
    for (const auto &[path, asset] : filesOf(package)) {
        if (!files.contains(path))
            leftOut.insert(path);
    }
    writeFileAtomically(file, zipped(viewsOf(files)), KeepOld::InTrash);
    return {leftOut.begin(), leftOut.end()};
}

} // namespace rw
