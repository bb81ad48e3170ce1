#include "editor/exchange/intake/delivery.h"

#include "core/io/file_source.h"
#include "core/io/notices.h"
#include "editor/exchange/intake/atlas.h"
#include "editor/exchange/intake/numbering.h"
#include "editor/exchange/intake/path_words.h"
#include "editor/exchange/intake/sheet_grid.h"
#include "qml/art/picture_cache.h"
#include "qml/art/raster_file.h"
#include "qml/art/words.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>

namespace rw {
namespace {

std::string digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16).toStdString();
}

/// Empty for a file that is worth reading.
std::string whyPassedOver(const QString &path)
{
    const auto pattern = [](const char *text) {
        return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression
        leftover = pattern(R"((^|/)(__MACOSX/|\.[^/]|Thumbs\.db$|desktop\.ini$|~\$)|(~|\.(meta|import|tmp|bak))$)"),
        working = pattern(
            R"(\.(psd|psb|ai|xcf|kra|ora|ase|aseprite|af(design|photo)|fig|sketch|xd|blend|aep|fla|tps|clip|procreate)$)"),
        rig = pattern(R"(\.(spine|skel|atlas|riv|lottie|plist)$)"), archive = pattern(R"(\.(zip|rar|7z|tar|gz|tgz)$)"),
        document = pattern(R"(\.(txt|md|pdf|rtf|docx?|odt|xlsx?|csv|html?)$)");
    if (path.contains(leftover))
        return tr("it is hidden, or was left behind by a system or a program");
    if (assetKindOf(path) != AssetKind::Other || path.endsWith(".json", Qt::CaseInsensitive)
        || isNotice(path.toStdString()))
        return {};
    if (path.contains(working))
        return tr("it is an artist's working file; export it as PNG or SVG");
    if (path.contains(rig))
        return tr("this form of animation is not read; export its frames, or an atlas in JSON");
    if (path.contains(archive))
        return tr("it is an archive; unpack it first");
    return path.contains(document) ? tr("it is a document, not art") : unusableKindOfFile();
}

void findFrames(ArtPiece &piece)
{
    const PieceSource &source = piece.sources.front();
    for (const int milliseconds : pageTimesOf(bytesOf(*source.file.asset)))
        piece.frames.push_back({.image = source.key, .milliseconds = milliseconds, .page = int(piece.frames.size())});
    if (piece.frames.empty())
        piece.frames = {{source.key}};
    else
        piece.form = ArtPiece::Form::Animated;
}

void sliceIfSheet(ArtPiece &piece)
{
    const PathWords wording(withoutEnding(piece.name));
    const bool isSaid = PathWords(withoutEnding(piece.name.section('/', -1))).says("sheet") || wording.frameCount;
    if (piece.form != ArtPiece::Form::Single || piece.frames.empty()
        || wording.says("reel frame backdrop button panel meter payline")
        || !(isSaid
             || (wording.says("sheet win idle landing animation loop") && !wording.says("banner logo mega epic big"))))
        return;
    const AssetRef &asset = piece.sources.front().file.asset;
    PictureCache cache;
    const QSize size = cache.naturalSize(asset);
    const QImage sheet = cache.picture(asset, size.boundedTo({largestImageSide, largestImageSide}), Fit::Stretch);
    const SheetGrid grid = guessGrid(sheet, piece.name.section('/', -1));
    const std::vector<Frame> frames = framesOf(sheet, grid, piece.frames.front());
    const QSizeF cell = grid.cellOn(size);
    const bool looksLikeOne = frames.size() >= 4 && std::abs(std::log(cell.width() / cell.height())) < 0.3;
    if (sheet.size() == size && frames.size() > 1 && (isSaid || looksLikeOne)) {
        piece.form = ArtPiece::Form::Grid;
        piece.frames = frames;
    }
}

class DeliveryReader
{
public:
    explicit DeliveryReader(Job &job)
        : m_job(job)
    {
    }

    /// Returns the name of the delivery's folder.
    QString list(const QStringList &paths)
    {
        const QFileInfo first(QDir::cleanPath(QFileInfo(paths.value(0)).absoluteFilePath()));
        m_root.setPath(paths.size() == 1 && first.isDir() ? first.filePath() : first.path());
        const auto add = [&](const QString &file) {
            m_job.throwIfCancelled();
            m_paths << m_root.relativeFilePath(QFileInfo(file).absoluteFilePath());
            if (m_paths.size() > mostDeliveredFiles)
                throw Error(tr("there are more than %1 files in there; choose the folder of the art itself")
                                .arg(grouped(mostDeliveredFiles)));
        };
        for (const QString &path : paths) {
            if (!QFileInfo(path).isDir())
                add(path);
            for (QDirIterator files(path, QDir::Files | QDir::Hidden | QDir::System, QDirIterator::Subdirectories);
                 files.hasNext();)
                add(files.next());
        }
        m_paths.removeDuplicates();
        sortNaturally(m_paths);
        return paths.size() == 1 && !first.isDir() ? QString() : m_root.dirName();
    }

    std::vector<ArtPiece> read()
    {
        for (const QString &path : std::as_const(m_paths)) {
            m_job.throwIfCancelled();
            m_job.setProgress(0.6 * double(m_files.size()) / double(m_paths.size()));
            fileAt(path);
        }
        std::map<QString, std::vector<ArtPiece>> sprites;
        for (const QString &path : std::as_const(m_paths)) {
            m_job.throwIfCancelled();
            if (ArtPiece &file = m_files.at(path);
                file.problem.isEmpty() && path.endsWith(".json", Qt::CaseInsensitive)) {
                try {
                    sprites[path] = spritesOf(file);
                } catch (const Error &error) {
                    file.problem = qs(error.what());
                }
            }
        }
        QSet<QString> inAtlases;
        for (const auto &[path, own] : sprites) {
            for (const ArtPiece &sprite : own)
                inAtlases.unite({sprite.paths.begin(), sprite.paths.end()});
        }
        std::vector<ArtPiece> pieces;
        for (const QString &path : std::as_const(m_paths)) {
            if (sprites.contains(path))
                std::ranges::move(sprites.at(path), std::back_inserter(pieces));
            if (!inAtlases.contains(path))
                pieces.push_back(std::move(m_files.at(path)));
        }
        return pieces;
    }

private:
    const ArtPiece &fileAt(const QString &path)
    {
        const auto [place, isNew] = m_files.try_emplace(path, ArtPiece{path, assetKindOf(path), {}, {path}});
        ArtPiece &piece = place->second;
        try {
            if (isNew)
                load(piece);
        } catch (const Error &error) {
            piece.problem = qs(error.what());
            piece.frames.clear();
        }
        return piece;
    }

    void load(ArtPiece &piece)
    {
        const QFileInfo file(m_root.filePath(piece.name));
        if (const std::string reason = whyPassedOver(QString(piece.name).remove("../")); !reason.empty())
            throw Error(reason);
        if (!file.isFile())
            throw Error(tr("it is not a plain file, or is a link that leads nowhere"));
        const AssetRef asset = makeAsset(
            readFile(file.filePath(), piece.kind == AssetKind::Other ? std::min(m_room, largestAtlasBytes) : m_room));
        if (const auto problem = piece.kind == AssetKind::Other ? std::nullopt : checkAsset(*asset, piece.kind)) {
            if (!problem->usable)
                throw Error(problem->message);
            piece.warning = qs(problem->message);
        }
        m_room -= std::ssize(asset->bytes);
        piece.sources = {{piece.name.toStdString(), {file.fileName(), piece.kind, asset}, digestOf(bytesOf(*asset))}};
        if (piece.kind == AssetKind::Picture)
            findFrames(piece);
    }

    /// The picture that an atlas names, which must lie in its folder; failing that, the one of its own name.
    const ArtPiece &pictureOf(const QString &atlas, const std::string &named)
    {
        const QString folder = atlas.left(atlas.lastIndexOf('/') + 1);
        const QString name = qs(named).replace('\\', '/').section('/', -1);
        for (const QString &path : {folder + name, withoutEnding(atlas) + ".png", withoutEnding(atlas) + ".webp"}) {
            if (assetKindOf(path) != AssetKind::Picture || !QFileInfo(m_root.filePath(path)).isFile())
                continue;
            const ArtPiece &picture = fileAt(path);
            if (!picture.problem.isEmpty())
                throw Error(tr("its picture %1 cannot be used: %2")
                                .arg(inQuotes(path.toStdString()), picture.problem.toStdString()));
            return picture;
        }
        throw Error(tr("its picture %1 is missing").arg(inQuotes(name.toStdString())));
    }

    std::vector<ArtPiece> spritesOf(const ArtPiece &json)
    {
        static const QRegularExpression packNumber(R"([-_ ]?\d+$)");
        const std::optional<Atlas> atlas = readAtlas(json.sources.front().file.asset->bytes);
        if (!atlas)
            throw Error(tr("it is not a TexturePacker or Aseprite atlas"));
        const QString stem =
            atlas->isOneOfSeveral ? withoutEnding(json.name).remove(packNumber) : withoutEnding(json.name);
        std::vector<ArtPiece> sprites;
        for (const AtlasEntry &entry : atlas->entries) {
            const ArtPiece &picture = pictureOf(json.name, entry.frames.front().image);
            ArtPiece sprite{entry.name.isEmpty() ? stem : stem + '/' + entry.name,
                            AssetKind::Picture,
                            ArtPiece::Form::Atlas,
                            {json.name, picture.name}};
            const PieceSource &whole = picture.sources.front();
            sprite.sources = {{sprite.name.toStdString(), whole.file,
                               digestOf(QByteArray::fromStdString(whole.digest + json.sources.front().digest))}};
            sprite.frames = entry.frames;
            const QRect room({}, PictureCache().naturalSize(whole.file.asset));
            for (Frame &frame : sprite.frames) {
                if (!room.contains(QRect(frame.rect[0], frame.rect[1], frame.rect[2], frame.rect[3])))
                    throw Error(tr("the frame %1 lies outside its picture").arg(inQuotes(entry.name.toStdString())));
                frame.image = sprite.sources.front().key;
            }
            sprites.push_back(std::move(sprite));
        }
        return sprites;
    }

    Job &m_job;
    QDir m_root;
    QStringList m_paths;
    std::map<QString, ArtPiece> m_files;
    qint64 m_room = largestPackageBytes;
};

} // namespace

Delivery readDelivery(const QStringList &paths, const SymbolNamer &symbolNamed, Job &job)
{
    DeliveryReader reader(job);
    Delivery delivery{reader.list(paths)};
    delivery.pieces = withNumberedJoined(reader.read(), symbolNamed);
    for (size_t index = 0; index < delivery.pieces.size(); ++index) {
        job.throwIfCancelled();
        job.setProgress(0.6 + 0.4 * double(index) / double(delivery.pieces.size()));
        ArtPiece &piece = delivery.pieces[index];
        sliceIfSheet(piece);
        const int rate = PathWords(withoutEnding(piece.name)).framesPerSecond.value_or(0);
        for (Frame &frame : piece.frames) {
            if (rate > 0 && rate <= 1000 && piece.form != ArtPiece::Form::Animated)
                frame.milliseconds = qRound(1000.0 / rate);
        }
        study(piece);
    }
    return delivery;
}

} // namespace rw
