#include "core/io/file_source.h"

#include "core/base/fault.h"
#include "core/base/text.h"
#include "core/io/bundle.h"
#include "core/io/bundled_folder.h"
#include "core/io/notices.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace rw {
namespace {

const QString machineFile = QStringLiteral("machine.json");

const QString compiledMachines = QStringLiteral(":/machines");
QString bundledFolder = compiledMachines;

class FolderSource final : public FileSource
{
public:
    explicit FolderSource(const QString &folder)
        : m_folder(folder)
    {
    }

    Kind kind() const override
    {
        const QString path = m_folder.path();
        return path.startsWith(':') || path.startsWith(bundledFolder + '/') ? Kind::Bundled : Kind::Folder;
    }
    QString location() const override { return kind() == Kind::Bundled ? m_folder.dirName() : m_folder.absolutePath(); }

    bool has(const QString &path) const override { return m_folder.exists(path); }
    qint64 size(const QString &path) const override { return QFileInfo(m_folder.filePath(path)).size(); }

    QStringList list() const override
    {
        const QDir::Filters all = QDir::AllEntries | QDir::NoDotAndDotDot | QDir::System;
        const QDir root(m_folder.absolutePath());
        QStringList paths;
        for (const QFileInfo &top : root.entryInfoList(all)) {
            // machine.json may stand among much else, even in a home folder.
            if (!top.isDir() || (top.fileName() != "themes" && !isNotice(top.fileName().toStdString()))) {
                paths << top.fileName() + (top.isDir() ? "/" : "");
                continue;
            }
            for (QDirIterator entries(top.filePath(), all, QDirIterator::Subdirectories); entries.hasNext();) {
                if (const QFileInfo entry = entries.nextFileInfo(); !entry.isDir() || entry.isSymLink())
                    paths << root.relativeFilePath(entry.absoluteFilePath());
            }
        }
        paths.sort();
        return paths;
    }

    std::string read(const QString &path, qint64 mostBytes) const override
    {
        if (const std::string fault = kind() == Kind::Folder ? linkFault(m_folder.path(), path) : ""; !fault.empty())
            throw Error(fault);
        const QString real = QFileInfo(m_folder.filePath(path)).canonicalFilePath();
        if (!real.isEmpty() && !QFileInfo(real).isFile())
            throw Error(tr("cannot be read: this is not a plain file"));
        return readFile(m_folder.filePath(path), mostBytes);
    }

    std::string describe(const QString &path) const override
    {
        return QDir::cleanPath(kind() == Kind::Bundled ? location() + '/' + path : m_folder.filePath(path))
            .toStdString();
    }

private:
    QDir m_folder;
};

class LoneFileSource final : public FileSource
{
public:
    explicit LoneFileSource(QString file)
        : m_file(std::move(file))
    {
    }

    Kind kind() const override { return Kind::LoneFile; }
    QString location() const override { return QFileInfo(m_file).absoluteFilePath(); }
    bool has(const QString &path) const override { return path == machineFile && QFileInfo::exists(m_file); }
    qint64 size(const QString & /*path*/) const override { return QFileInfo(m_file).size(); }
    QStringList list() const override { return {machineFile}; }
    std::string read(const QString & /*path*/, qint64 mostBytes) const override { return readFile(m_file, mostBytes); }
    std::string describe(const QString & /*path*/) const override { return m_file.toStdString(); }

private:
    QString m_file;
};

bool looksLikeZip(const QFileInfo &info)
{
    QFile file(info.filePath());
    return info.isFile() && file.open(QIODevice::ReadOnly)
           && (file.read(2) == "PK" || (info.size() > 0 && info.suffix().compare("reel", Qt::CaseInsensitive) == 0));
}

} // namespace

std::unique_ptr<FileSource> openSource(const QString &machine)
{
    const QFileInfo info(machine);
    if (info.isDir() && QDir(machine).exists(machineFile))
        return std::make_unique<FolderSource>(machine);
    if (info.exists() && !info.isDir()) {
        if (looksLikeZip(info))
            return openBundle(machine);
        if (info.fileName() == machineFile && info.isFile() && !info.isSymLink())
            return std::make_unique<FolderSource>(info.path());
        return std::make_unique<LoneFileSource>(machine);
    }
    if (bundledMachineIds().contains(machine))
        return std::make_unique<FolderSource>(bundledMachinePath(machine));
    if (info.isDir())
        throw Error(tr("%1: this folder has no machine.json").arg(machine.toStdString()));

    std::vector<std::string> ids;
    for (const QString &id : bundledMachineIds())
        ids.push_back(id.toStdString());
    const bool isPath = machine.contains('/') || machine.contains('.');
    throw Error(tr("%1: there is no such file, folder or bundled machine").arg(machine.toStdString())
                + (isPath ? std::string() : didYouMean(machine.toStdString(), ids)));
}

std::unique_ptr<FileSource> openSource(const QString &location, FileSource::Kind kind)
{
    if (kind == FileSource::Kind::Bundle)
        return openBundle(location);
    if (kind == FileSource::Kind::LoneFile)
        return std::make_unique<LoneFileSource>(location);
    return std::make_unique<FolderSource>(location);
}

FileSource::Kind kindAt(const QString &location)
{
    const QFileInfo info(location);
    const QString ending = info.suffix().toLower();
    if (info.isDir() || (!info.exists() && ending != "reel" && ending != "json"))
        return FileSource::Kind::Folder;
    return ending == "reel" || looksLikeZip(info) ? FileSource::Kind::Bundle : FileSource::Kind::LoneFile;
}

void setBundledFolder(const QString &folder)
{
    bundledFolder = folder.isEmpty() ? compiledMachines : QDir::cleanPath(folder);
}

QStringList bundledMachineIds()
{
    QStringList ids = QDir(bundledFolder).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    ids.removeIf([](const QString &id) { return !QDir(bundledMachinePath(id)).exists(machineFile); });
    return ids;
}

QString bundledMachinePath(const QString &id)
{
    return bundledFolder + '/' + id;
}

bool staysInside(const QString &path)
{
    // A colon before a space is part of a title, as in "Gold: Deluxe".
    static const QRegularExpression driveOrScheme("^[^/]*:(?! )|^.:");
    const bool hasDriveOrScheme = path.contains(driveOrScheme);
    return !path.isEmpty() && !path.startsWith('/') && !hasDriveOrScheme && !path.contains('\\')
           && !path.split('/').contains("..");
}

std::string linkFault(const QString &folder, const QString &path)
{
    const QDir root(QDir(folder).canonicalPath());
    for (qsizetype last = 0; last <= path.count('/'); ++last) {
        const QString part = path.section('/', 0, int(last));
        const QFileInfo link(folder + '/' + part);
        if (!link.isSymLink())
            continue;
        const bool leaves =
            !staysInside(root.relativeFilePath(link.exists() ? link.canonicalFilePath() : link.symLinkTarget()));
        if (leaves && part == path)
            return tr("this is a link that leaves the machine's folder; copy the file in instead");
        // Two themes in one folder would save over each other.
        if (leaves || (part != path && last > 0))
            return tr("%1 is a link to another folder; copy that folder in instead").arg(inQuotes(part.toStdString()));
    }
    return {};
}

void throwFileTooLarge(qint64 mostBytes)
{
    throw Error(tr("the file is larger than the limit of %1 MiB").arg(mostBytes >> 20));
}

std::string readFile(const QString &file, qint64 mostBytes)
{
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        throw Error(tr("cannot be read: %1").arg(input.errorString().toStdString()));
    if (input.size() > mostBytes)
        throwFileTooLarge(mostBytes);
    // In pieces, because a pipe does not know its size.
    std::string bytes;
    for (QByteArray piece = input.read(1 << 20); !piece.isEmpty(); piece = input.read(1 << 20)) {
        bytes.append(piece.constData(), size_t(piece.size()));
        if (std::ssize(bytes) > mostBytes)
            throwFileTooLarge(mostBytes);
    }
    if (input.error() != QFile::NoError)
        throw Error(tr("cannot be read: %1").arg(input.errorString().toStdString()));
    return bytes;
}

} // namespace rw
