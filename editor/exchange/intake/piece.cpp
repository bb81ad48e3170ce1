#include "editor/exchange/intake/piece.h"

#include "editor/exchange/intake/path_words.h"
#include "qml/art/picture_cache.h"
#include "qml/art/words.h"

#include <QBuffer>
#include <QRegularExpression>

namespace rw {

const PieceSource &ArtPiece::sourceOf(const Frame &frame) const
{
    return *std::ranges::find(sources, frame.image, &PieceSource::key);
}

QString ArtPiece::description() const
{
    if (traits.size.isEmpty())
        return {};
    const auto count = std::ssize(frames);
    const std::string size = std::to_string(traits.size.width()) + " × " + std::to_string(traits.size.height());
    if (!moves())
        return qs(size);
    return qs((form == Form::Numbered ? tr("%n file(s)", nullptr, count) : tr("%n frame(s)", nullptr, count)) + ", "
              + size);
}

QSize sizeOf(const Frame &frame, const AssetRef &asset)
{
    if (frame.within[2] > 0)
        return {frame.within[2], frame.within[3]};
    const QSize size = frame.rect[2] > 0 ? QSize(frame.rect[2], frame.rect[3]) : PictureCache().naturalSize(asset);
    return frame.turned ? size.transposed() : size;
}

void study(ArtPiece &piece)
{
    constexpr int thumbnailSide = 96;
    if (piece.frames.size() > size_t(mostFrames))
        piece.problem =
            qs(tr("it has %1 frames, over the limit of %2").arg(grouped(std::ssize(piece.frames)), mostFrames));
    if (piece.frames.empty())
        return;
    const Frame &first = piece.frames.front();
    const AssetRef &asset = piece.sourceOf(first).file.asset;
    const QSize size = sizeOf(first, asset);
    const QImage sample = PictureCache().frame(asset, first, sampleSize(size));
    piece.traits = traitsOf(sample, size);
    if (!sample.isNull())
        piece.thumbnail = sample.scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

std::vector<ArtPiece> takenApart(const ArtPiece &piece)
{
    std::vector<ArtPiece> pieces = piece.members;
    for (size_t index = 0; piece.members.empty() && index < piece.frames.size(); ++index) {
        const QString number = '/' + QString::number(index + 1);
        ArtPiece &one =
            pieces.emplace_back(ArtPiece{withoutEnding(piece.name) + number, piece.kind, piece.form, piece.paths});
        one.sources = {piece.sourceOf(piece.frames[index])};
        one.frames = {piece.frames[index]};
        one.frames[0].image = one.sources[0].key += number.toStdString();
    }
    std::ranges::for_each(pieces, study);
    return pieces;
}

QString stemFor(const ArtPiece &piece)
{
    static const QRegularExpression number(R"([-_. ]*#[-_. ]*$|#)");
    QStringList steps = withoutEnding(piece.name).remove(number).split('/', Qt::SkipEmptyParts);
    if (steps.isEmpty())
        steps << "frames";
    const bool needsFolder = steps.size() > 1 && steps.last()[0].isDigit();
    return steps.last(needsFolder ? 2 : 1).join('-').left(80);
}

LooseFile stillOf(const ArtPiece &piece)
{
    const Frame &first = piece.frames.front();
    const LooseFile &file = piece.sourceOf(first).file;
    if (first.rect[2] == 0 && first.page == 0)
        return file;
    QBuffer png;
    PictureCache().frame(file.asset, first, sizeOf(first, file.asset)).save(&png, "png");
    return {stemFor(piece) + ".png", AssetKind::Picture, makeAsset(png.data().toStdString())};
}

} // namespace rw
