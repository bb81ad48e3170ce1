#include "editor/exchange/standalone/game_export.h"

#include "core/base/text.h"
#include "core/formats/package_file.h"
#include "core/io/streamed_writing.h"
#include "editor/exchange/standalone/client_copy.h"
#include "editor/exchange/standalone/game_icon.h"
#include "editor/exchange/standalone/tar_writer.h"
#include "qml/art/words.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rw {
namespace {

/// At four bytes each, they stay within the 255 of a file's name.
constexpr int longestGameFileName = 50;

/// Small ASCII letters, digits and hyphens.
std::string gameSlug(const QString &name)
{
    static const QRegularExpression marks(R"(\p{M})"), others("[^a-z0-9]+");
    QString words = name.normalized(QString::NormalizationForm_KD).toLower().remove(marks).replace(others, " ");
    words = words.left(longestGameFileName).simplified().replace(' ', '-');
    return words.isEmpty() ? "game" : words.toStdString();
}

/// The program, its libraries and their licences, which app/game gathers when Reelwright is built.
FileSet gameKit(Job &job)
{
    const QDir kit(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/reelwright/game"));
    if (!kit.exists("launcher") || !kit.exists("lib"))
        throw Error(tr("This copy of Reelwright cannot make stand-alone games, as %1 is missing or incomplete. Use the "
                       ".deb or the .tar.gz, or build it on Debian or Ubuntu.")
                        .arg(kit.path().toStdString()));
    FileSet files;
    for (QDirIterator entries(kit.path(), QDir::Files | QDir::System, QDirIterator::Subdirectories);
         entries.hasNext();) {
        job.throwIfCancelled();
        const QString file = entries.next();
        try {
            files[kit.relativeFilePath(file).toStdString()] = makeAsset(readFile(file, largestPackageBytes));
        } catch (const Error &error) {
            throw Error(file.toStdString() + ": " + error.what());
        }
    }
    return files;
}

std::string gameReadMe(const QString &name, const QString &launcher, const std::string &id)
{
    const std::vector<std::string> paragraphs{
        name.toStdString(),
        tr("To play, open \"%1\" in this folder. The space bar spins. All money is fictional.")
            .arg(launcher.toStdString()),
        tr("Run it once with --add-to-menu to put it in the desktop's menu, and again if you move the folder."),
        tr("It needs a Linux desktop as new as Debian 12, with X11 or XWayland. Nothing has to be installed."),
        tr("Its books are kept in %1.").arg("~/.local/share/reelwright-games/" + id),
        tr("Made with Reelwright. The licences of the program and its libraries are in the folder \"%1\".")
            .arg("licences")};
    return joined(paragraphs, "\n\n") + '\n';
}

/// All but the kit.
FileSet gameContent(const GameExport &request, const QString &name, const QString &launcher, Job &job)
{
    FileSet files;
    // An export with only new art finds the books of the one before it; any other game has its own.
    QCryptographicHash identity(QCryptographicHash::Sha256);
    identity.addData(name.toUtf8());
    for (size_t index = 0; index < request.machines.size(); ++index) {
        job.throwIfCancelled();
        const Package package = clientCopy(request.machines[index].package, request.machines[index].themeId);
        // The lobby goes by the folders' names.
        const std::string folder = "game/machines/" + QString::number(index + 1).rightJustified(2, '0').toStdString()
                                   + '-' + gameSlug(qs(package.machine.name)) + '/';
        for (const auto &[path, asset] : filesOf(package))
            files[folder + path] = asset;
        identity.addData(files.at(folder + "machine.json")->bytes);
        if (index == 0)
            files["icon.png"] = makeAsset(gameIconPng(package));
    }
    const std::string id = gameSlug(name) + '-' + identity.result().toHex().left(10).toStdString();
    files["game/game.json"] =
        makeAsset(QJsonDocument(QJsonObject{{"id", qs(id)}, {"name", name}}).toJson().toStdString());
    files["README.txt"] = makeAsset(gameReadMe(name, launcher, id));
    return files;
}

void writeGameFolder(const QString &folder, const FileViews &files, const QString &launcher, Job &job)
{
    fillNewFolder(folder, [&](const QString &draft) {
        double written = 0;
        for (const auto &[path, bytes] : files) {
            job.throwIfCancelled();
            StreamedFile output(draft + '/' + qs(path), folder + '/' + qs(path));
            output.write(bytes);
            output.commit();
            job.setProgress(++written / double(files.size()));
        }
        // A disk with no such permissions, as a FAT stick is, still takes the folder.
        QFile program(draft + '/' + launcher);
        program.setPermissions(program.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    });
}

void requireRoomForGame(const QString &path)
{
    if (!isGameArchive(path))
        requireNewOrEmptyFolder(path);
    else if (const QFileInfo file(path); file.exists() || file.isSymLink())
        throw Error(tr("%1: this already exists; nothing was written").arg(path.toStdString()));
}

} // namespace

QString withoutArchiveEnding(QString path)
{
    static const QRegularExpression ending(R"(\.(tar\.gz|tgz)\z)", QRegularExpression::CaseInsensitiveOption);
    return path.remove(ending);
}

bool isGameArchive(const QString &path)
{
    return withoutArchiveEnding(path) != path;
}

QString defaultGameName(const std::vector<GameMachine> &machines)
{
    const QString own = qs(machines.front().package.machine.name).trimmed();
    return machines.size() == 1 && !own.isEmpty() ? own : qs(tr("Arcade"));
}

QString gameFileName(const QString &name)
{
    static const QRegularExpression unsafe(R"([\p{Cc}\p{Cf}/\\])"), start(R"(^[\s.-]+)");
    const QList<uint> letters = QString(name).replace(unsafe, " ").remove(start).simplified().toUcs4();
    const std::u32string kept(letters.begin(),
                              letters.begin() + std::min<qsizetype>(letters.size(), longestGameFileName));
    return kept.empty() ? "Game" : QString::fromStdU32String(kept).trimmed();
}

ExportedGame exportGame(const GameExport &request, Job &job)
{
    if (std::ssize(request.machines) > mostGameMachines)
        throw Error(tr("an arcade holds at most %1 machines").arg(mostGameMachines));
    requireRoomForGame(request.path);
    const QString name = request.name.trimmed().isEmpty() ? defaultGameName(request.machines) : request.name.trimmed();
    ExportedGame game{gameFileName(name)};
    if (QStringList{"game", "lib", "licences", "icon.png", "README.txt"}.contains(game.launcher, Qt::CaseInsensitive))
        game.launcher += ".run";
    const std::string launcher = game.launcher.toStdString();

    FileSet files = gameKit(job);
    AssetRef program = files.extract("launcher").mapped();
    files[launcher] = std::move(program);
    files.merge(gameContent(request, name, game.launcher, job));
    FileViews views;
    for (const auto &[path, asset] : files) {
        views[path] = asset->bytes;
        game.bytes += std::ssize(asset->bytes);
    }
    if (!isGameArchive(request.path)) {
        writeGameFolder(request.path, views, game.launcher, job);
        return game;
    }
    const QString top = gameFileName(withoutArchiveEnding(QFileInfo(request.path).fileName()));
    const std::string archive = gzippedTar(top.toStdString(), views, launcher, job);
    // Packing takes seconds, in which the name may have been taken.
    requireRoomForGame(request.path);
    writeFileAtomically(request.path, archive);
    game.bytes = std::ssize(archive);
    return game;
}

} // namespace rw
