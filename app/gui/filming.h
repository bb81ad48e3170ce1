#pragma once

#include "app/command.h"
#include "editor/exchange/video/video.h"

// What `render` and `report` share: the options of a video, and the long work of making it.
namespace rw {

/// Those that only a video takes.
std::vector<Option> filmingOptions();
/// The first of them that was given, or else nothing.
std::optional<std::string> givenFilmingOption(const Arguments &arguments);
/// Empty if it was not given. Throws UsageError.
QSize sizeFrom(const Arguments &arguments);
/// All but the rounds, and with an empty size if none was given. Throws UsageError, or Error if ffmpeg is missing.
VideoPlan videoPlanFrom(const Arguments &arguments, VideoFormat format);

/// Runs `work` with a bar, or with the lines of --progress, until Ctrl-C. Throws Error.
void runStage(const Arguments &arguments, const std::string &label, const std::function<void(Job &)> &work);
/// Gives the plan its rounds and, if it has no size, the stage's within `longestSide`, and records it. Throws Error.
Video filmAsAsked(const Arguments &arguments, const Package &package, VideoPlan &plan, int longestSide);

} // namespace rw
