#pragma once

#include "core/formats/machine_file.h"
#include "core/theme/package.h"

#include <set>

namespace rw {

/// By path in the machine's folder.
using FileSet = std::map<std::string, AssetRef>;

/// A machine and its themes as they were last read from a place or saved there.
struct PackageFile {
    Package package;
    MachineFile machineFile;
    /// Faults in reading the themes. What they name is checked elsewhere.
    Faults themeFaults;
    /// The very bytes that were there, which a save compares with what is there then.
    FileSet files;
    /// The files that hold something that `package` could not take in.
    std::set<std::string> partlyRead;
    /// The files that another program has changed since the machine was opened.
    std::set<std::string> retouched;
    FileSource::Kind kind = FileSource::Kind::Folder;
    QString location;
    /// What to put before a path in the package to name it in a message.
    std::string prefix;
};

/// Throws Error only if there is no machine to show: a faulty one is returned with its faults.
/// With an edition, that is in use and the faults are its own.
PackageFile readPackage(const QString &machine, const std::string &edition = {});
/// Reads the files that the machine names, its notices, and those among `known`. One that is as in `known` keeps its
/// Asset.
PackageFile readPackage(const FileSource &source, const FileSet &known = {});
/// Throws FaultsError if there were errors.
void requireNoErrors(const PackageFile &file);
/// A package without errors. Throws Error.
Package loadPackage(const QString &machine, const std::string &edition = {});

/// "themes/ID/FILE".
std::string themePath(const std::string &themeId, const std::string &file = "theme.json");
/// machine.json, scenarios.json or a theme.json.
bool isDefinition(const std::string &path);
bool haveSameBytes(const AssetRef &one, const AssetRef &other);
/// Null if there is none.
AssetRef fileIn(const FileSet &files, const std::string &path);
/// machine.json as it would be saved, whichever edition is in use.
std::string machineText(Package package);
/// Every file of the package as it would be saved.
FileSet filesOf(const Package &package);

} // namespace rw
