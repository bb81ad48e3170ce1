#pragma once

#include <QString>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace rw {

/// Contents by relative path, with "/".
using FileViews = std::map<std::string, std::string_view>;

/// What becomes of the contents that a write replaces.
enum class KeepOld {
    No,
    /// As NAME.bak.
    Beside,
    /// Or beside it, where there is no trash.
    InTrash,
};

struct FileToWrite {
    QString path;
    std::string_view bytes;
    KeepOld keepOld = KeepOld::No;
};

/// Every write of the program ends here. Each file is replaced in one step, and none is until all are safely on the
/// disk. Throws Error.
void writeFilesAtomically(const std::vector<FileToWrite> &files);
void writeFileAtomically(const QString &file, std::string_view bytes, KeepOld keepOld = KeepOld::No);

/// Whether nothing is there, or a folder that has only hidden files.
bool isNewOrEmptyFolder(const QString &folder);
/// Throws Error unless it is.
void requireNewOrEmptyFolder(const QString &folder);
/// Fills a new or empty folder. If that fails or the program is killed, it is still new or empty. Throws Error.
void writeNewFolder(const QString &folder, const FileViews &files);
/// As writeNewFolder(), but a folder that is there is replaced with all that it holds.
void replaceFolder(const QString &folder, const FileViews &files);

/// False, and the file stays, if there is no trash that can take it.
bool moveToTrash(const QString &file);
/// NAME.bak, or NAME.2.bak and so on where that is taken.
QString unusedBackupName(const QString &file);

} // namespace rw
