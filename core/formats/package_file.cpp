#include "core/formats/package_file.h"

#include "core/formats/bundle.h"
#include "core/formats/theme_json.h"
#include "core/machine/limits.h"

#include <QDir>

namespace rw {
namespace {

using Files = std::map<std::string, AssetRef>;

void readThemeFile(const FileSource &source, const QString &path, qint64 &room, Theme &theme, PackageFile &file)
{
    const std::string inner = path.section('/', 2).toStdString();
    Faults faults;
    try {
        if (inner == "theme.json") {
            const std::string bytes = source.read(path, limits::fileBytes);
            readTheme(bytes, theme, faults);
            if (!faults.empty())
                file.partlyRead[path.toStdString()] = bytes;
        } else {
            theme.files[inner] = makeAsset(source.read(path, largestPackageBytes));
            room -= std::ssize(theme.files[inner]->bytes);
        }
    } catch (const Error &error) {
        theme.files.erase(inner);
        faults.push_back({.message = error.what()});
    }
    for (Fault &fault : faults) {
        fault.file = source.describe(path);
        addFault(file.themeFaults, fault);
    }
}

void readThemes(const FileSource &source, PackageFile &file)
{
    std::map<std::string, Theme> themes;
    qint64 room = largestPackageBytes;
    for (const QString &path : source.themeFiles()) {
        const std::string id = path.section('/', 1, 1).toStdString();
        if (path.count('/') >= 2
            || (source.kind() == FileSource::Kind::Folder && QFileInfo(source.location() + '/' + path).isSymLink()))
            readThemeFile(source, path, room, themes.try_emplace(id, Theme{.id = id}).first->second, file);
        if (room < 0)
            throw Error(tr("%1: the themes are larger than the limit of %2 MiB")
                            .arg(source.describe("themes"), largestPackageBytes >> 20));
    }
    if (!themes.empty())
        file.package.themes.clear();
    for (auto &[id, theme] : themes)
        file.package.themes.push_back(std::move(theme));
}

bool hasOnlyTheBlankTheme(const Package &package)
{
    return package.themes == Package().themes;
}

void saveFolder(const Files &files, const QDir &folder, const Files &previous)
{
    // Backwards, so that machine.json comes last and a folder that has it is whole.
    for (auto file = files.rbegin(); file != files.rend(); ++file) {
        const QString path = folder.filePath(QString::fromStdString(file->first));
        const auto old = previous.find(file->first);
        const bool unchanged =
            old != previous.end() && (old->second == file->second || old->second->bytes == file->second->bytes);
        if (!unchanged || !QFile::exists(path) || file->first == "machine.json")
            writeFileAtomically(path, file->second->bytes);
    }
    for (const auto &[path, asset] : previous) {
        const QString relative = QString::fromStdString(path);
        if (files.contains(path) || !QFile::remove(folder.filePath(relative)))
            continue;
        QString parent = relative.section('/', 0, -2);
        while (!parent.isEmpty() && folder.rmdir(parent))
            parent = parent.section('/', 0, -2);
    }
}

} // namespace

Files filesOf(const Package &package)
{
    Files files{{"machine.json", makeAsset(machineText(package.machine, package.source.get()))}};
    if (package.scenarios)
        files[scenariosFile] = package.scenarios;
    if (hasOnlyTheBlankTheme(package))
        return files;
    for (const Theme &theme : package.themes) {
        files[themePath(theme.id)] = makeAsset(themeText(theme));
        for (const auto &[path, asset] : theme.files)
            files[themePath(theme.id, path)] = asset;
    }
    return files;
}

PackageFile readPackage(const QString &machine)
{
    return readPackage(*openSource(machine));
}

PackageFile readPackage(const FileSource &source)
{
    PackageFile file{.machineFile = readMachine(source), .kind = source.kind(), .location = source.location()};
    if (!file.machineFile.machine)
        throw FaultsError(file.machineFile.faults);
    const std::string &name = file.machineFile.fileName;
    file.prefix = name.substr(0, name.rfind('/') + 1);
    file.package.machine = *file.machineFile.machine;
    file.package.source = file.machineFile.json;
    if (!file.machineFile.readWhole)
        file.partlyRead["machine.json"] = file.machineFile.json->text;
    readThemes(source, file);
    try {
        if (source.has(scenariosFile))
            file.package.scenarios = makeAsset(source.read(scenariosFile, limits::fileBytes));
    } catch (const Error &error) {
        throw Error(source.describe(scenariosFile) + ": " + error.what());
    }
    return file;
}

Package loadPackage(const QString &machine)
{
    PackageFile file = readPackage(machine);
    Faults faults = file.machineFile.faults;
    faults.insert(faults.end(), file.themeFaults.begin(), file.themeFaults.end());
    if (hasErrors(faults))
        throw FaultsError(faults);
    return std::move(file.package);
}

std::string themePath(const std::string &themeId, const std::string &file)
{
    return "themes/" + themeId + '/' + file;
}

void savePackage(const Package &package, const QString &location, const Package *previous)
{
    const QFileInfo target(location);
    const QString ending = target.isDir() ? QString() : target.suffix().toLower();
    if (ending == "json") {
        if (!hasOnlyTheBlankTheme(package) || package.scenarios)
            throw Error(tr("%1: a lone JSON file cannot hold themes or scenarios; save the machine as a folder or a "
                           ".reel bundle")
                            .arg(location.toStdString()));
        writeFileAtomically(location, machineText(package.machine, package.source.get()));
    } else if (ending == "reel" || target.isFile()) {
        saveBundle(package, location);
    } else {
        saveFolder(filesOf(package), QDir(location), previous ? filesOf(*previous) : Files());
    }
}

void saveBundle(const Package &package, const QString &file)
{
    const Files files = filesOf(package);
    std::map<std::string, std::string_view> views;
    for (const auto &[path, asset] : files)
        views[path] = asset->bytes;
    writeFileAtomically(file, zipped(views));
}

} // namespace rw
