#pragma once

#include <QString>
#include <QStringList>

#include <memory>

namespace rw {

constexpr qint64 largestPackageBytes = qint64(512) << 20;

/// The files of one machine, wherever they are kept. Paths are relative and use "/". Failures throw Error.
class FileSource
{
public:
    enum class Kind { Folder, LoneFile, Bundle, Bundled };

    virtual ~FileSource() = default;
    virtual Kind kind() const = 0;
    /// The folder, the lone file or the bundle; for a bundled machine, its id.
    virtual QString location() const = 0;
    virtual bool has(const QString &path) const = 0;
    /// Of a file that it has.
    virtual qint64 size(const QString &path) const = 0;
    /// Its files, without hidden ones. A folder that can hold nothing of the machine's may be one path, ending in "/".
    virtual QStringList list() const = 0;
    virtual bool isSamePath(const std::string &one, const std::string &other) const { return one == other; }
    virtual std::string read(const QString &path, qint64 mostBytes) const = 0;
    /// How to name the file in a message.
    virtual std::string describe(const QString &path) const = 0;
};

/// `machine` is a folder, a JSON file, a .reel bundle or the id of a bundled machine.
std::unique_ptr<FileSource> openSource(const QString &machine);
/// For a place whose kind is known. A folder or a lone file need not exist.
std::unique_ptr<FileSource> openSource(const QString &location, FileSource::Kind kind);
/// By what is there or, if nothing is, by the name's ending.
FileSource::Kind kindAt(const QString &location);

QStringList bundledMachineIds();
/// What to give openSource() for a bundled machine, even where a folder has the same name.
QString bundledMachinePath(const QString &id);

/// Whether `path` is relative and cannot leave the folder that it is taken from.
bool staysInside(const QString &path);
/// Why a link keeps `path` from being read or written as a file of the machine in `folder`; empty if none does.
std::string linkFault(const QString &folder, const QString &path);
/// The whole of a file on disk. Throws Error, without naming the file, if it cannot be read or is too large.
std::string readFile(const QString &file, qint64 mostBytes);
[[noreturn]] void throwFileTooLarge(qint64 mostBytes);

} // namespace rw
