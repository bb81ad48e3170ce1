#include "editor/exchange/art_import.h"

#include "core/base/text.h"
#include "core/io/file_source.h"
#include "qml/art/words.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace rw {
namespace {

/// Groups: what comes before the last number or glyph name, that, and the rest.
const QRegularExpression &memberPattern()
{
    static const QRegularExpression pattern(R"(^(.*?)(\d+|point|comma)(\D*\.\w+)$)");
    return pattern;
}

QString naturalKey(const QString &path)
{
    static const QRegularExpression piece(R"(\d+|\D+)");
    QString key;
    for (const QRegularExpressionMatch &match : piece.globalMatch(path.toLower()))
        key += match.captured()[0].isDigit() ? match.captured().rightJustified(20, '0') : match.captured();
    return key;
}

QStringList filesIn(const QStringList &paths, Job &job)
{
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir())
            files << path;
        for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            job.throwIfCancelled();
            if (const QString file = entries.next(); assetKindOf(file) != AssetKind::Other)
                files << file;
        }
    }
    sortNaturally(files);
    return files;
}

QString folderFor(AssetKind kind)
{
    return QStringList{"images/", "sounds/", "fonts/", "notices/"}[int(kind)];
}

/// "#" marks a set, and a theme's paths use no backslash.
QString safeName(QString name)
{
    return name.replace('#', '_').replace('\\', '_');
}

} // namespace

void sortNaturally(QStringList &paths)
{
    std::vector<std::pair<QString, QString>> keyed;
    for (const QString &path : std::as_const(paths))
        keyed.emplace_back(naturalKey(path), path);
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, paths.begin(), &std::pair<QString, QString>::second);
}

std::string unusableKindOfFile()
{
    return tr("only PNG, JPEG, WebP, GIF, SVG, WAV, Ogg, FLAC, MP3, TTF and OTF files can be used");
}

LooseFiles readLooseFiles(const QStringList &paths, Job &job)
{
    LooseFiles loose;
    const QStringList files = filesIn(paths, job);
    qint64 room = largestPackageBytes;
    for (qsizetype index = 0; index < files.size(); ++index) {
        job.throwIfCancelled();
        job.setProgress(double(index) / double(files.size()));
        LooseFile file{QFileInfo(files[index]).fileName(), assetKindOf(files[index])};
        try {
            if (file.kind == AssetKind::Other)
                throw Error(unusableKindOfFile());
            file.asset = makeAsset(readFile(files[index], room));
            const std::optional<AssetProblem> problem = checkAsset(*file.asset, file.kind);
            if (!problem || problem->usable) {
                room -= std::ssize(file.asset->bytes);
                loose.files.push_back(file);
            }
            if (problem)
                throw Error(problem->message);
        } catch (const Error &error) {
            loose.complaints << file.name + ": " + qs(error.what());
        }
    }
    return loose;
}

QStringList filesOfSet(const QString &file)
{
    const QFileInfo info(file);
    const QRegularExpressionMatch chosen = memberPattern().match(info.fileName());
    QStringList files;
    for (const QFileInfo &other : info.dir().entryInfoList(QDir::Files)) {
        const QRegularExpressionMatch match = memberPattern().match(other.fileName());
        if (other == info
            || (chosen.hasMatch() && match.captured(1) == chosen.captured(1)
                && match.captured(3) == chosen.captured(3)))
            files << other.filePath();
    }
    return files;
}

std::string addFile(Theme &theme, const LooseFile &file)
{
    const QFileInfo name(safeName(file.name));
    for (int number = 1;; ++number) {
        const QString stem = name.completeBaseName() + (number > 1 ? '-' + QString::number(number) : QString());
        const std::string path =
            (folderFor(file.kind) + stem + (name.suffix().isEmpty() ? QString() : QString('.' + name.suffix())))
                .toStdString();
        if (theme.files.try_emplace(path, file.asset).first->second->bytes == file.asset->bytes)
            return path;
    }
}

std::string addFileSet(Theme &theme, const std::vector<LooseFile> &files)
{
    QString folder = "sets/1/";
    const auto isUsed = [&](const auto &file) { return qs(file.first).startsWith(folder); };
    for (int number = 2; std::ranges::any_of(theme.files, isUsed); ++number)
        folder = QString("sets/%1/").arg(number);
    QString pattern;
    for (const LooseFile &file : files) {
        const QRegularExpressionMatch match = memberPattern().match(safeName(file.name));
        const QString member = match.hasMatch() && match.captured(2)[0].isDigit()
                                   ? QString::number(match.captured(2).toLongLong())
                                   : match.captured(2);
        pattern = folder + (match.hasMatch() ? match.captured(1) + '#' + match.captured(3) : safeName(file.name));
        theme.files[fileInSet(pattern.toStdString(), member.toStdString())] = file.asset;
    }
    return pattern.toStdString();
}

} // namespace rw
