#include "app/gui/filming.h"
#include "app/output.h"
#include "app/play/startup.h"
#include "core/io/file_writing.h"
#include "editor/exchange/video/media_target.h"
#include "qml/player/player_window.h"

#include <QBuffer>

namespace rw {
namespace {

std::optional<double> timeFrom(const Arguments &arguments)
{
    constexpr double latest = 86'400'000;
    if (!arguments.has("time"))
        return std::nullopt;
    bool isNumber = false;
    const double time = arguments.value("time").toDouble(&isNumber);
    if (!isNumber || !(time >= 0 && time <= latest)) {
        throw UsageError(tr("--time takes milliseconds from 0 to %1, not %2")
                             .arg(grouped(std::llround(latest)), inQuotes(arguments.value("time").toStdString())));
    }
    return time;
}

int renderVideo(const Arguments &arguments, VideoFormat format)
{
    for (const char *option : {"screen", "time"}) {
        if (arguments.has(option))
            throw UsageError(tr("--%1 is for a picture, and does not go with a video").arg(option));
    }
    VideoPlan plan = videoPlanFrom(arguments, format);
    const QString file = arguments.value("o");
    requireReplaceableMedia(file, arguments.operands[0]);
    const auto application = startOffscreen({});
    const Package package = playablePackage(arguments.operands[0], arguments);
    const Video video = filmAsAsked(arguments, package, plan, format == VideoFormat::Gif ? 640 : 1920);
    writeFileAtomically(file, {video.bytes.constData(), size_t(video.bytes.size())});
    if (arguments.json()) {
        const auto roundJson = [](const FilmedRound &filmed) {
            return Json::object({{"name", filmed.name}, {"win", toCredits(filmed.round.win)}});
        };
        printJson(Json::object({{"path", file.toStdString()},
                                {"width", video.size.width()},
                                {"height", video.size.height()},
                                {"fps", plan.fps},
                                {"frames", video.frames},
                                {"rounds", Json::listOf(plan.rounds, roundJson)}}));
    }
    return Done;
}

int runRender(const Arguments &arguments)
{
    if (const std::optional<VideoFormat> format = videoFormatOf(arguments.value("o")))
        return renderVideo(arguments, *format);
    std::optional<std::string> misplaced = givenFilmingOption(arguments);
    for (const char *option : {"lines", "bet", "mode"}) {
        if (arguments.has(option))
            misplaced = option;
    }
    if (misplaced)
        throw UsageError(tr("--%1 is for a video, whose name ends in .mp4, .webm or .gif").arg(*misplaced));
    const QSize size = sizeFrom(arguments);
    const std::optional<double> time = timeFrom(arguments);
    const std::optional<Stops> stops = arguments.has("stops") ? std::optional(stopsFrom(arguments)) : std::nullopt;
    requireReplaceableMedia(arguments.value("o"), arguments.operands[0]);
    const auto application = startOffscreen({});
    const Package package = playablePackage(arguments.operands[0], arguments);
    const std::string screen = arguments.has("screen") ? arguments.value("screen").toStdString() : "game";
    const QImage image = renderScreen(package, arguments.value("theme").toStdString(), screen, stops, size, time);

    QBuffer png;
    if (!image.save(&png, "png"))
        throw Error(tr("the picture could not be drawn"));
    writeFileAtomically(arguments.value("o"), {png.data().constData(), size_t(png.size())});
    if (arguments.json())
        printJson(Json::object(
            {{"path", arguments.value("o").toStdString()}, {"width", image.width()}, {"height", image.height()}}));
    return Done;
}

const CommandRegistration renderCommand(90, [] {
    Command command{
        "render",
        tr("Draw or film what the player sees"),
        "M",
        {{"o", "FILE", tr("The picture (.png) or video (.mp4, .webm or .gif) to write"), true},
         stopsOption(false),
         {"screen", "S",
          tr("game (the default), spinning, line_win, scatter_win, big_win, anticipation, intro, outro, banner, "
             "free_spins, mechanics, wheel, pick, hold_and_spin, minefield, script, choice, jackpot, paytable, rules, "
             "paylines, cash, voucher, admin, menu, autoplay, recall, scores, notice, buy, or a moment such as "
             "tier:mega")},
         {"time", "MS", tr("How long after the screen's start (default: a still, without motion)")},
         themeOption(),
         {"size", "WxH", tr("In pixels; the shape chooses the layout (default: the stage's size)")},
         linesOption(),
         betOption(),
         modeOption()},
        runRender};
    std::ranges::copy(filmingOptions(), std::back_inserter(command.options));
    command.options.push_back(jsonOption());
    return command;
});

} // namespace
} // namespace rw
