#include "editor/exchange/video/video.h"

#include "core/base/text.h"
#include "core/theme/layouts.h"
#include "editor/exchange/video/ffmpeg.h"
#include "editor/exchange/video/film.h"
#include "qml/art/words.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace rw {
namespace {

/// For the file's metadata, in place of a badge over the art.
QString noteOnRounds(const std::vector<FilmedRound> &rounds)
{
    std::vector<std::string> names;
    std::ranges::transform(rounds, std::back_inserter(names), &FilmedRound::name);
    return qs(tr("The rounds in this video were chosen, and do not show how often the game wins. The money is "
                 "fictional. Made with Reelwright. Rounds: %1")
                  .arg(joined(names, "; ")));
}

QStringList metadataOption(const QString &key, QString text)
{
    constexpr int longest = 2000;
    return {"-metadata", key + '=' + text.remove(QChar(0)).left(longest)};
}

/// ffmpeg writes no comment into a GIF. It goes after the header, the palette and the block that makes it loop.
void addGifComment(QByteArray &gif, const QByteArray &comment)
{
    constexpr int flagsPlace = 10, headerBytes = 13, loopBlockBytes = 19, longestPiece = 255;
    if (gif.size() < headerBytes)
        throw Error(tr("ffmpeg wrote no video"));
    const int flags = quint8(gif[flagsPlace]);
    qsizetype place = headerBytes + ((flags & 0x80) != 0 ? 6 << (flags & 7) : 0);
    if (gif.mid(place + 3, 8) == "NETSCAPE")
        place += loopBlockBytes;
    QByteArray block("\x21\xFE");
    for (qsizetype from = 0; from < comment.size(); from += longestPiece) {
        const QByteArray piece = comment.mid(from, longestPiece);
        block.append(char(piece.size())).append(piece);
    }
    gif.insert(place, block.append('\0'));
}

/// What follows the frames' input on ffmpeg's command line. It names only files of the working folder.
QString encodingOf(const VideoPlan &plan, double gain)
{
    // A GIF's palette is known only after its last frame, so the frames are kept for a second pass.
    if (plan.format == VideoFormat::Gif)
        return "-c:v ffv1 -pix_fmt bgr0 -f nut frames -vf palettegen -c:v png -update 1 -f image2 palette";
    // With a fixed number of threads, the bytes do not depend on the computer's cores.
    const QString shared =
        QString("-f f32le -ar %1 -ac 2 -i sound -af volume=%2 ").arg(Soundtrack::rate).arg(gain, 0, 'f', 4)
        + "-vf scale=out_color_matrix=bt709:out_range=tv,format=yuv420p -colorspace bt709 "
          "-color_primaries bt709 -color_trc bt709 -color_range tv -threads 4 -fflags +bitexact ";
    if (plan.format == VideoFormat::Mp4)
        return shared + (plan.isCompact ? "-crf 28 -b:a 96k" : "-crf 22 -b:a 160k")
               + " -c:v libx264 -preset veryfast -c:a aac -movflags +faststart -f mp4";
    return shared
           + "-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -crf 28 -b:v 0 -c:a libopus -b:a 128k -f webm";
}

struct DryRun {
    int frames = 0;
    double gain = 1;
};

/// Plays the film through without drawing, for its length and its sound, which it writes to `soundFile` if given one.
DryRun rehearseFilm(const Package &package, const VideoPlan &plan, const QString &soundFile, const Job &job)
{
    DryRun rehearsal;
    Film film(package, plan);
    film.run(job, [&] {
        if (++rehearsal.frames > longestVideoMinutes * 60 * plan.fps)
            throw Error(tr("the video would be over the limit of %1 minutes; choose fewer or shorter rounds")
                            .arg(longestVideoMinutes));
    });
    // It leaves the encoder room to overshoot.
    constexpr double loudest = 0.85;
    if (!soundFile.isEmpty())
        rehearsal.gain = loudest / std::max(loudest, film.soundtrack().mixInto(soundFile, job));
    return rehearsal;
}

} // namespace

std::optional<VideoFormat> videoFormatOf(const QString &file)
{
    const qsizetype index = QStringList{"mp4", "webm", "gif"}.indexOf(QFileInfo(file).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(VideoFormat(index));
}

QSize stageSizeWithin(const Package &package, const std::string &theme, int longestSide)
{
    const Theme look = package.look(theme);
    const Rect stage = stageOf(look, mainOrientation(look));
    const double scale = std::min(1.0, longestSide / std::max(stage.width, stage.height));
    const auto even = [scale](double side) { return std::max(2, 2 * qRound(side * scale / 2)); };
    return {even(stage.width), even(stage.height)};
}

Video recordVideo(const Package &package, const VideoPlan &plan, Job &job)
{
    VideoPlan fitted = plan;
    if (plan.format == VideoFormat::Mp4)
        fitted.size += QSize(plan.size.width() % 2, plan.size.height() % 2);
    const bool isGif = plan.format == VideoFormat::Gif;
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(tr("no temporary folder could be made: %1").arg(folder.errorString().toStdString()));
    const DryRun rehearsal = rehearseFilm(package, fitted, isGif ? QString() : folder.filePath("sound"), job);

    const QString note = noteOnRounds(plan.rounds);
    QStringList words = (QString("-f rawvideo -pix_fmt rgb32 -video_size %1x%2 -framerate %3 -i pipe:0 ")
                             .arg(fitted.size.width())
                             .arg(fitted.size.height())
                             .arg(plan.fps)
                         + encodingOf(plan, rehearsal.gain))
                            .split(' ');
    if (!isGif)
        words << metadataOption("title", qs(package.machine.name)) << metadataOption("comment", note) << "video";

    Video video{.size = fitted.size};
    Ffmpeg encoder(folder.path(), words, job);
    Film film(package, fitted);
    film.run(job, [&] {
        const QImage frame = film.picture();
        if (video.frames++ == 0)
            video.firstFrame = frame;
        encoder.feed(QByteArrayView(frame.constBits(), frame.sizeInBytes()));
        job.setProgress((isGif ? 0.8 : 0.98) * video.frames / rehearsal.frames);
    });
    encoder.finish();
    if (isGif) {
        const QString secondPass = "-f nut -i frames -f png_pipe -i palette -lavfi "
                                   "paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle -f gif video";
        Ffmpeg(folder.path(), secondPass.split(' '), job).finish();
    }

    QFile encoded(folder.filePath("video"));
    if (!encoded.open(QIODevice::ReadOnly) || (video.bytes = encoded.readAll()).size() != encoded.size())
        throw Error(tr("ffmpeg wrote no video"));
    if (isGif)
        addGifComment(video.bytes, (qs(package.machine.name) + ". " + note).toUtf8());
    return video;
}

} // namespace rw
