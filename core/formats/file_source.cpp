#include "core/formats/file_source.h"

#include "core/base/fault.h"
#include "core/base/text.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSaveFile>

namespace rw {
namespace {

const QString machineFile = QStringLiteral("machine.json");

class FolderSource final : public FileSource
{
public:
    explicit FolderSource(const QString &folder)
        : m_folder(folder)
    {
    }

    Kind kind() const override { return m_folder.path().startsWith(':') ? Kind::Bundled : Kind::Folder; }
    QString location() const override { return kind() == Kind::Bundled ? m_folder.dirName() : m_folder.absolutePath(); }

    bool has(const QString &path) const override { return m_folder.exists(path); }

    QStringList themeFiles() const override
    {
        QStringList paths;
        QDirIterator entries(m_folder.filePath("themes"), QDir::AllEntries | QDir::NoDotAndDotDot | QDir::System,
                             QDirIterator::Subdirectories);
        while (entries.hasNext()) {
            const QFileInfo entry = entries.nextFileInfo();
            if (!entry.isDir() || entry.isSymLink())
                paths << QDir(m_folder.absolutePath()).relativeFilePath(entry.absoluteFilePath());
        }
        paths.sort();
        return paths;
    }

    std::string read(const QString &path, qint64 mostBytes) const override
    {
        const QString real = QFileInfo(m_folder.filePath(path)).canonicalFilePath();
        if (kind() == Kind::Folder && !real.isEmpty()
            && !staysInside(QDir(m_folder.canonicalPath()).relativeFilePath(real)))
            throw Error(tr("this is a link that leaves the machine's folder; copy the file in instead"));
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
    QStringList themeFiles() const override { return {}; }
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

QStringList bundledMachineIds()
{
    QStringList ids = QDir(":/machines").entryList(QDir::Dirs, QDir::Name);
    ids.removeIf([](const QString &id) { return !QDir(bundledMachinePath(id)).exists(machineFile); });
    return ids;
}

QString bundledMachinePath(const QString &id)
{
    return ":/machines/" + id;
}

bool staysInside(const QString &path)
{
    // A colon before a space is part of a title, as in "Gold: Deluxe".
    static const QRegularExpression driveOrScheme("^[^/]*:(?! )|^.:");
    const bool hasDriveOrScheme = path.contains(driveOrScheme);
    return !path.isEmpty() && !path.startsWith('/') && !hasDriveOrScheme && !path.contains('\\')
           && !path.split('/').contains("..");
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

void writeFileAtomically(const QString &file, std::string_view bytes)
{
    QDir().mkpath(QFileInfo(file).absolutePath());
    QSaveFile output(file);
    if (!output.open(QIODevice::WriteOnly) || output.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes)
        || !output.commit())
        throw Error(tr("%1: cannot be written: %2").arg(file.toStdString(), output.errorString().toStdString()));
}

} // namespace rw
