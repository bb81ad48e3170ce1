#include "core/io/file_writing.h"

#include "core/base/text.h"
#include "core/io/streamed_writing.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <algorithm>
#include <filesystem>
#include <list>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace rw {
namespace {

[[noreturn]] void refuseToWrite(const QString &path, const std::string &cause)
{
    throw Error(tr("%1: cannot be written: %2").arg(path.toStdString(), cause));
}

std::filesystem::path nativePath(const QString &path)
{
    return QFile::encodeName(path).toStdString();
}

void openStaged(QSaveFile &output, const QString &shownName)
{
    const QFileInfo target(output.fileName());
    if (target.exists() && !target.isFile())
        refuseToWrite(shownName, tr("this is not a plain file"));
    QDir().mkpath(target.absolutePath());
    if (!output.open(QIODevice::WriteOnly))
        refuseToWrite(shownName, output.errorString().toStdString());
}

void appendStaged(QSaveFile &output, std::string_view bytes, const QString &shownName)
{
    if (output.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        refuseToWrite(shownName, output.errorString().toStdString());
}

/// commit() ignores a failed flush and a failed sync, so both are done and checked before it.
void syncStaged(QSaveFile &output, const QString &shownName)
{
    if (!output.flush())
        refuseToWrite(shownName, output.errorString().toStdString());
    if (fsync(output.handle()) != 0 && errno != EINVAL)
        refuseToWrite(shownName, qt_error_string(errno).toStdString());
}

void stage(QSaveFile &output, std::string_view bytes, const QString &shownName)
{
    openStaged(output, shownName);
    appendStaged(output, bytes, shownName);
    syncStaged(output, shownName);
}

void commit(QSaveFile &output, const QString &shownName)
{
    if (!output.commit())
        refuseToWrite(shownName, output.errorString().toStdString());
}

void keepOldContents(const FileToWrite &file)
{
    const QFileInfo old(file.path);
    if (file.keepOld == KeepOld::No || old.size() == 0)
        return;
    // A second name takes no room, where the file system has them.
    const QString copy = unusedBackupName(file.path);
    std::error_code failure;
    std::filesystem::create_hard_link(nativePath(old.canonicalFilePath()), nativePath(copy), failure);
    if (failure && !std::filesystem::copy_file(nativePath(file.path), nativePath(copy), failure)) {
        QFile::remove(copy);
        refuseToWrite(copy, failure.message());
    }
    if (file.keepOld == KeepOld::InTrash)
        moveToTrash(copy);
}

/// A hidden folder in which another is made. What a killed program left there is cleared by the next one.
class DraftFolder
{
public:
    DraftFolder(const QString &path, const QString &target)
        : m_folder(path)
        , m_target(target)
    {
        std::error_code failure;
        std::filesystem::create_directories(nativePath(path), failure);
        if (failure)
            refuseToWrite(target, failure.message());
        m_lock = open(nativePath(path).c_str(), O_RDONLY | O_CLOEXEC);
        if (flock(m_lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            close(m_lock);
            refuseToWrite(target, tr("another program is writing it"));
        }
        QDir(fresh()).removeRecursively();
        QDir(former()).removeRecursively();
    }
    ~DraftFolder()
    {
        m_folder.removeRecursively();
        close(m_lock);
    }
    Q_DISABLE_COPY_MOVE(DraftFolder)

    QString fresh() const { return m_folder.filePath("new"); }
    QString former() const { return m_folder.filePath("old"); }

    void move(const QString &from, const QString &to) const
    {
        if (!QDir().rename(from, to))
            refuseToWrite(m_target, qt_error_string(errno).toStdString());
    }

private:
    QDir m_folder;
    QString m_target;
    int m_lock = -1;
};

void fillDraft(const QString &draft, const QString &folder, const FileViews &files)
{
    for (const auto &[path, bytes] : files) {
        const QString inner = '/' + QString::fromStdString(path);
        StreamedFile output(draft + inner, folder + inner);
        output.write(bytes);
        output.commit();
    }
}

void replaceWithDraft(const QString &folder, const std::function<void(const QString &)> &fill)
{
    // Of a link, the folder that it leads to is replaced.
    const QFileInfo given(QDir::cleanPath(QDir(folder).absolutePath()));
    const QFileInfo target(given.exists() ? given.canonicalFilePath() : given.filePath());
    const DraftFolder draft(target.dir().filePath('.' + target.fileName() + ".reelwright-draft"), folder);
    fill(draft.fresh());
    if (target.exists())
        draft.move(target.filePath(), draft.former());
    try {
        draft.move(draft.fresh(), target.filePath());
    } catch (const Error &) {
        QDir().rename(draft.former(), target.filePath());
        throw;
    }
}

} // namespace

StreamedFile::StreamedFile(const QString &path, QString shownName)
    : m_output(path)
    , m_shownName(std::move(shownName))
{
    openStaged(m_output, m_shownName);
}

void StreamedFile::write(std::string_view bytes)
{
    appendStaged(m_output, bytes, m_shownName);
}

void StreamedFile::commit()
{
    syncStaged(m_output, m_shownName);
    rw::commit(m_output, m_shownName);
}

void writeFilesAtomically(const std::vector<FileToWrite> &files)
{
    std::list<QSaveFile> outputs;
    for (const FileToWrite &file : files)
        stage(outputs.emplace_back(file.path), file.bytes, file.path);
    std::ranges::for_each(files, keepOldContents);
    for (QSaveFile &output : outputs)
        commit(output, output.fileName());
}

void writeFileAtomically(const QString &file, std::string_view bytes, KeepOld keepOld)
{
    writeFilesAtomically({{file, bytes, keepOld}});
}

bool isNewOrEmptyFolder(const QString &folder)
{
    const QFileInfo target(QDir::cleanPath(QDir(folder).absolutePath()));
    return !target.exists() || (target.isDir() && QDir(folder).isEmpty());
}

void requireNewOrEmptyFolder(const QString &folder)
{
    if (!isNewOrEmptyFolder(folder))
        throw Error(
            tr("%1: this already exists and is not an empty folder; nothing was written").arg(folder.toStdString()));
}

void writeNewFolder(const QString &folder, const FileViews &files)
{
    fillNewFolder(folder, [&](const QString &draft) { fillDraft(draft, folder, files); });
}

void fillNewFolder(const QString &folder, const std::function<void(const QString &draft)> &fill)
{
    requireNewOrEmptyFolder(folder);
    const QDir target(folder);
    if (!target.exists()) {
        return replaceWithDraft(folder, [&](const QString &draft) {
            fill(draft);
            // That may have taken long, and what has come meanwhile must not be replaced.
            requireNewOrEmptyFolder(folder);
        });
    }
    // The folder itself stays: it may be a shell's own, a mount point or a repository.
    const DraftFolder draft(target.filePath(".reelwright-draft"), folder);
    fill(draft.fresh());
    const QDir::Filters all = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
    for (const QFileInfo &entry : QDir(draft.fresh()).entryInfoList(all, QDir::DirsFirst))
        draft.move(entry.filePath(), target.filePath(entry.fileName()));
}

void replaceFolder(const QString &folder, const FileViews &files)
{
    replaceWithDraft(folder, [&](const QString &draft) { fillDraft(draft, folder, files); });
}

bool moveToTrash(const QString &file)
{
    // Without this folder, Qt 6.4 would make a trash in the working directory.
    const QString home = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    const QFileInfo trash(home + "/Trash");
    return QDir().mkpath(home) && (trash.isDir() || QDir().mkdir(trash.filePath(), QFile::Permissions(0x0700)))
           && QFile::moveToTrash(file);
}

QString unusedBackupName(const QString &file)
{
    QString name = file + ".bak";
    for (int number = 2; QFileInfo::exists(name) || QFileInfo(name).isSymLink(); ++number)
        name = QString("%1.%2.bak").arg(file, QString::number(number));
    return name;
}

} // namespace rw
