#pragma once

#include "core/formats/machine_file.h"
#include "core/theme/package.h"

namespace rw {

/// A machine and its themes as far as they could be read.
struct PackageFile {
    Package package;
    MachineFile machineFile;
    /// Faults in reading the themes. What they name is checked elsewhere.
    Faults themeFaults;
    /// The files, by path, that hold something that `package` could not take in.
    std::map<std::string, std::string> partlyRead;
    FileSource::Kind kind = FileSource::Kind::Folder;
    QString location;
    /// What to put before a path in the package to name it in a message.
    std::string prefix;
};

/// Throws Error only if there is no machine to show: a faulty one is returned with its faults.
PackageFile readPackage(const QString &machine);
PackageFile readPackage(const FileSource &source);
/// A package without errors. Throws Error.
Package loadPackage(const QString &machine);

/// "themes/ID/FILE".
std::string themePath(const std::string &themeId, const std::string &file = "theme.json");

/// Every file of the package as it would be saved, by path.
std::map<std::string, AssetRef> filesOf(const Package &package);
/// Writes the package to a folder or, by its ending, a .reel bundle or a lone .json file. Each file is replaced
/// atomically. `previous` is what was last read from or saved to that place: what has not changed since is left alone,
/// and files that it had and this has not are removed. Throws Error.
void savePackage(const Package &package, const QString &location, const Package *previous = nullptr);
/// Writes a bundle, whatever the file's ending. Throws Error.
void saveBundle(const Package &package, const QString &file);

} // namespace rw
