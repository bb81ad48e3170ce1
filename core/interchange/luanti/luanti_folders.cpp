#include "core/interchange/luanti/luanti_folders.h"

#include "core/base/text.h"
#include "core/io/file_source.h"
#include "core/io/file_writing.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>

namespace rw {
namespace {

constexpr qint64 largestFolder = qint64(256) << 20;
/// Lists what an export wrote, so that the next one can tell that it replaces nothing of the user's.
const QString manifestName = QStringLiteral(".reelwright-export");

[[noreturn]] void refuse(const QString &path, const std::string &cause)
{
    throw Error(path.toStdString() + ": " + cause);
}

std::string contentsOf(const QString &file)
{
    try {
        return readFile(file, largestFolder);
    } catch (const Error &error) {
        refuse(file, error.what());
    }
}

std::string manifestLine(const std::string &path, const std::string &bytes)
{
    const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(bytes), QCryptographicHash::Sha256);
    return hash.toHex().toStdString() + "  " + path + '\n';
}

bool isEngineMod(const QDir &folder)
{
    if (!folder.exists("init.lua"))
        return false;
    static const QRegularExpression name(R"(^\s*name\s*=\s*(\S+))", QRegularExpression::MultilineOption);
    const std::string conf = folder.exists("mod.conf") ? contentsOf(folder.filePath("mod.conf")) : "";
    if (const QRegularExpressionMatch given = name.match(QString::fromStdString(conf)); given.hasMatch())
        return given.captured(1) == "minislots_engine";
    return folder.exists("engine.lua") || QFileInfo(folder.canonicalPath()).fileName() == "minislots_engine";
}

/// Follows a link, so that the folder that it leads to is the one that is replaced.
QFileInfo resolved(const QString &folder)
{
    const QFileInfo given(QDir::cleanPath(QDir(folder).absolutePath()));
    return given.exists() ? QFileInfo(given.canonicalFilePath()) : given;
}

} // namespace

LuantiFiles readLuantiFolder(const QString &folder)
{
    LuantiFiles files;
    qint64 total = 0;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString file = entries.next();
        total += entries.fileInfo().size();
        if (total > largestFolder)
            refuse(folder, tr("this folder holds over %1 MiB, which is too much for a mod").arg(largestFolder >> 20));
        files[QDir(folder).relativeFilePath(file).toStdString()] = contentsOf(file);
    }
    return files;
}

LuantiFiles readMinislotsEngine(const QString &folder)
{
    if (!QFileInfo(folder).isDir())
        refuse(folder, tr("there is no such folder to take the Minislots engine from"));
    QDir mod(QDir(folder).canonicalPath());
    if (!isEngineMod(mod) && !(mod.cd("minislots_engine") && isEngineMod(mod))) {
        refuse(folder, tr("this is not the Minislots engine; give the folder of the mod minislots_engine, which has "
                          "its init.lua, or the modpack that holds that folder"));
    }
    LuantiFiles files = readLuantiFolder(mod.path());
    if (mod.exists("../modpack.conf") && mod.exists("../LICENSE"))
        files.emplace("LICENSE", contentsOf(mod.filePath("../LICENSE")));
    return files;
}

void checkLuantiDestination(const QString &folder)
{
    const QFileInfo target = resolved(folder);
    if (folder.isEmpty())
        throw Error(tr("the folder to write has no name"));
    if (!target.exists() && !target.isSymLink())
        return;
    if (!target.isDir())
        refuse(folder, tr("this already exists and is not a folder; nothing was written"));
    const QDir root(target.filePath());
    const std::string manifest = root.exists(manifestName) ? contentsOf(root.filePath(manifestName)) : "";
    const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (QDirIterator entries(root.path(), everything, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString path = root.relativeFilePath(entries.next());
        const QFileInfo entry = entries.fileInfo();
        if (manifest.empty())
            refuse(folder, tr("this already exists and is not an empty folder; nothing was written"));
        if (path == manifestName || (entry.isDir() && !entry.isSymLink()))
            continue;
        if (!entry.isFile()
            || manifest.find(manifestLine(path.toStdString(), contentsOf(entry.filePath()))) == std::string::npos) {
            refuse(folder, tr("%1 was changed or added after the last export, so nothing was written")
                               .arg(inQuotes(path.toStdString())));
        }
    }
}

void writeLuantiFolder(const LuantiFiles &files, const QString &folder)
{
    checkLuantiDestination(folder);
    std::string manifest;
    for (const auto &[path, bytes] : files)
        manifest += manifestLine(path, bytes);
    FileViews views(files.begin(), files.end());
    views[manifestName.toStdString()] = manifest;
    replaceFolder(folder, views);
}

} // namespace rw
