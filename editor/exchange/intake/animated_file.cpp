#include "editor/exchange/intake/animated_file.h"

#include "editor/exchange/intake/path_words.h"
#include "qml/art/picture_cache.h"
#include "qml/art/raster_file.h"

#include <webp/encode.h>
#include <webp/mux.h>

namespace rw {
namespace {

std::string encodedAsWebp(const ArtPiece &piece, Job &job)
{
    const auto require = [&](bool worked) {
        if (!worked)
            throw Error(tr("the frames of “%1” could not be joined into one picture").arg(piece.name.toStdString()));
    };
    const QSize size = piece.traits.size;
    WebPAnimEncoderOptions options;
    WebPConfig config;
    require(WebPAnimEncoderOptionsInit(&options) && WebPConfigInit(&config) && WebPConfigLosslessPreset(&config, 0));
    // Whole frames only, since the search for differences takes most of the time.
    options.kmax = 1;
    const std::unique_ptr<WebPAnimEncoder, void (*)(WebPAnimEncoder *)> encoder(
        WebPAnimEncoderNew(size.width(), size.height(), &options), WebPAnimEncoderDelete);
    int time = 0;
    for (const Frame &frame : piece.frames) {
        job.throwIfCancelled();
        QImage pixels =
            PictureCache().frame(piece.sourceOf(frame).file.asset, frame, size).convertToFormat(QImage::Format_ARGB32);
        WebPPicture picture;
        require(!pixels.isNull() && WebPPictureInit(&picture));
        picture.use_argb = 1;
        picture.width = picture.argb_stride = size.width();
        picture.height = size.height();
        picture.argb = reinterpret_cast<uint32_t *>(pixels.bits());
        require(WebPAnimEncoderAdd(encoder.get(), &picture, time, &config));
        time += frame.milliseconds;
    }
    WebPData file{};
    const auto release = qScopeGuard([&] { WebPDataClear(&file); });
    require(WebPAnimEncoderAdd(encoder.get(), nullptr, time, nullptr) && WebPAnimEncoderAssemble(encoder.get(), &file));
    return {reinterpret_cast<const char *>(file.bytes), file.size};
}

} // namespace

bool needsJoining(const ArtPiece &piece, const Role &role)
{
    using Kind = Role::Kind;
    constexpr size_t fewestUnsaid = 6;
    constexpr std::array playing{Kind::Backdrop, Kind::ReelFrame, Kind::ReelBacking, Kind::Part, Kind::Tier};
    if (!piece.moves() || piece.form == ArtPiece::Form::Animated || std::ranges::count(playing, role.kind) == 0)
        return false;
    const PathWords wording(withoutEnding(piece.name));
    if (piece.form == ArtPiece::Form::Grid || wording.says("animation loop idle"))
        return true;
    return piece.frames.size() >= fewestUnsaid && !wording.says("button line payline")
           && std::ranges::all_of(piece.frames, [&](const Frame &frame) {
                  return sizeOf(frame, piece.sourceOf(frame).file.asset) == piece.traits.size;
              });
}

std::string whyNotJoined(const ArtPiece &piece, const Role &role)
{
    return needsJoining(piece, role) ? excessOfPixels(int(piece.frames.size()), piece.traits.size) : std::string();
}

LooseFile animatedFileOf(const ArtPiece &piece, Job &job)
{
    const QMutexLocker lock(&piece.joined->mutex);
    if (!piece.joined->asset)
        piece.joined->asset = makeAsset(encodedAsWebp(piece, job));
    return {stemFor(piece) + ".webp", AssetKind::Picture, piece.joined->asset};
}

} // namespace rw
