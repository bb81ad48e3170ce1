#pragma once

#include "core/base/job.h"
#include "core/features/round_tape.h"
#include "core/theme/package.h"

#include <QImage>

namespace rw {

enum class VideoFormat { Mp4, WebM, Gif };

constexpr int longestVideoMinutes = 20;
constexpr int mostFramesASecond = 60;
/// Browsers slow a faster GIF down.
constexpr int mostGifFramesASecond = 50;

struct FilmedRound {
    std::string name;
    /// Whole, as playOut() gives it.
    RoundProgress round;
    /// The film cuts from the first few free spins of a run to the last, but for those that bring a banner.
    bool isAbridged = false;
};

struct VideoPlan {
    /// At least one.
    std::vector<FilmedRound> rounds;
    /// Empty for the machine's own.
    std::string theme;
    VideoFormat format = VideoFormat::Mp4;
    /// An MP4's sides are rounded up to even numbers, as players need.
    QSize size;
    int fps = 30;
    /// An MP4 gives up some detail for about half the bytes.
    bool isCompact = false;
};

struct Video {
    QByteArray bytes;
    QSize size;
    int frames = 0;
    QImage firstFrame;
};

/// By the name's ending.
std::optional<VideoFormat> videoFormatOf(const QString &file);
/// The stage's size, made smaller if a side is above `longestSide`.
QSize stageSizeWithin(const Package &package, const std::string &theme, int longestSide);

/// Plays the rounds on a clock of its own and encodes them. For the GUI thread of a program that only draws, as it runs
/// no event loop meanwhile. Throws Cancelled or Error.
Video recordVideo(const Package &package, const VideoPlan &plan, Job &job);

} // namespace rw
