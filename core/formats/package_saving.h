#pragma once

#include "core/formats/package_file.h"

namespace rw {

/// A save would have replaced or removed something that we did not put there. Nothing was written.
class ChangedOnDisk : public Error
{
public:
    ChangedOnDisk(const QString &location, std::vector<std::string> changed);
    std::vector<std::string> paths;
};

enum class IfChanged {
    Refuse,
    /// What was there goes to the trash.
    Replace,
};

struct Saved {
    /// What the next save compares with.
    PackageFile file;
    /// Files that the machine no longer has and that are still there, as another program changed them or there is no
    /// trash.
    std::vector<std::string> stayed;
};

/// A lone JSON file has no room for themes or scenarios.
bool canHold(FileSource::Kind kind, const Package &package);
bool isSamePlace(const QString &one, const QString &other);

/// Writes the package to what is at `location` or, if nothing is, to a .reel bundle or a lone .json file by its ending
/// and otherwise a folder. If `previous` came from that place, only what differs from it is written, and what it had
/// and this has not goes to the trash. No other file there is touched. Throws ChangedOnDisk or another Error.
Saved savePackage(const Package &package, const QString &location, const PackageFile *previous = nullptr,
                  IfChanged ifChanged = IfChanged::Refuse);

/// Writes a bundle of what the machine names, with its notices, for someone else. Gives the paths that it left out, of
/// the package and of the place `origin`, which may be empty. Throws Error.
std::vector<std::string> exportBundle(const Package &package, const QString &origin, const QString &file);
/// The paths at `origin` that are not among `files`. A folder beside machine.json is one path, ending in "/".
std::vector<std::string> otherFilesAt(const QString &origin, const FileSet &files);

} // namespace rw
