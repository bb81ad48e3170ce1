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
    /// For a file beside machine.json.
    virtual bool has(const QString & /*path*/) const { return false; }
    /// Every file under themes/.
    virtual QStringList themeFiles() const = 0;
    virtual std::string read(const QString &path, qint64 mostBytes) const = 0;
    /// How to name the file in a message.
    virtual std::string describe(const QString &path) const = 0;
};

/// `machine` is a folder, a JSON file, a .reel bundle or the id of a bundled machine.
std::unique_ptr<FileSource> openSource(const QString &machine);
std::unique_ptr<FileSource> openBundle(const QString &file);

QStringList bundledMachineIds();
/// What to give openSource() for a bundled machine, even where a folder has the same name.
QString bundledMachinePath(const QString &id);

/// Whether `path` is relative and cannot leave the folder that it is taken from.
bool staysInside(const QString &path);
/// The whole of a file on disk. Throws Error, without naming the file, if it cannot be read or is too large.
std::string readFile(const QString &file, qint64 mostBytes);
/// Replaces the file in one step, so that a failure leaves the old one. Throws Error.
void writeFileAtomically(const QString &file, std::string_view bytes);
[[noreturn]] void throwFileTooLarge(qint64 mostBytes);

} // namespace rw
