#include "app/gui/filming.h"

#include "app/output.h"
#include "app/progress.h"
#include "core/formats/scenarios.h"
#include "editor/exchange/video/ffmpeg.h"
#include "editor/exchange/video/showreel.h"
#include "qml/art/asset_check.h"

#include <condition_variable>
#include <mutex>

namespace rw {
namespace {

std::vector<std::uint64_t> seedsFrom(const Arguments &arguments)
{
    std::vector<std::uint64_t> seeds;
    for (const QString &typed : arguments.values("seed"))
        seeds.push_back(Arguments{{}, {{"seed", {typed}}}}.whole("seed", 0));
    if (seeds.empty() && arguments.has("stops"))
        seeds.push_back(1);
    return seeds;
}

FilmedRound seededRound(const Arguments &arguments, const Game &game, std::uint64_t seed)
{
    RoundRecord record{game.wager};
    if (arguments.has("stops") && !game.bought.empty())
        throw Error(tr("the mode %1 starts a feature in place of the paid spin").arg(inQuotes(game.wager.mode)));
    if (arguments.has("stops"))
        record.forcedStops[0] = stopsFrom(arguments);
    Random luck(seed);
    return {tr("Seed %1").arg(seed), playOut(game, record, &luck).progress};
}

FilmedRound savedRound(const Package &package, const std::string &name)
{
    const std::vector<Scenario> scenarios = scenariosOf(package);
    const Scenario *found = nullptr;
    std::vector<std::string> names;
    for (const Scenario &scenario : scenarios) {
        names.push_back(scenario.name);
        // Editions may each have a scenario of that name.
        if (scenario.name == name
            && (!found || (found->edition != package.edition() && scenario.edition.empty())
                || scenario.edition == package.edition()))
            found = &scenario;
    }
    if (!found)
        throw Error(tr("the machine has no scenario %1").arg(inQuotes(name)) + didYouMean(name, names));
    if (!found->edition.empty() && found->edition != package.edition())
        throw Error(tr("the scenario %1 is of the edition %2, which --edition chooses")
                        .arg(inQuotes(name), inQuotes(found->edition)));
    try {
        const Game game = compileGame(package.machine, found->record.wager);
        FilmedRound filmed{name, playOut(game, playableScenario(game, *found).record).progress};
        if (const std::string change = resultOfPaying(*found, filmed.round.win).failure; !change.empty())
            printMessage(tr("warning: %1").arg(inQuotes(name) + ": " + change));
        return filmed;
    } catch (const Error &error) {
        throw Error(tr("%1 cannot be played: %2").arg(inQuotes(name), error.what()));
    }
}

void printProgressLines(const std::stop_token &stop, const Job &job)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    for (int printed = -1; !stop.stop_requested();) {
        if (const int percent = int(100 * job.progress()); std::exchange(printed, percent) != percent)
            printMessage(std::to_string(percent) + '%');
        sleeper.wait_for(lock, stop, std::chrono::milliseconds(100), [] { return false; });
    }
}

} // namespace

std::vector<Option> filmingOptions()
{
    return {{"showreel", "", tr("Film a small win, anticipation, each feature and a large win")},
            {"seed", "S", tr("Film the round that this seed draws; may be repeated")},
            {"scenario", "NAME", tr("Film this saved round; may be repeated")},
            {"fps", "N", tr("Frames a second (default: 30, or 20 for a GIF)")},
            {"progress", "", tr("Print how far each stage of a video is to standard error, in lines such as 42%")}};
}

std::optional<std::string> givenFilmingOption(const Arguments &arguments)
{
    for (const Option &option : filmingOptions()) {
        if (arguments.has(option.name))
            return option.name;
    }
    return std::nullopt;
}

QSize sizeFrom(const Arguments &arguments)
{
    if (!arguments.has("size"))
        return {};
    const QStringList sides = arguments.value("size").toLower().replace("×", "x").split('x');
    const QSize size(sides[0].toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || size.isEmpty() || std::max(size.width(), size.height()) > largestImageSide) {
        throw UsageError(tr("--size takes WxH, such as 1280x720, with sides from 1 to %1, not %2")
                             .arg(grouped(largestImageSide), inQuotes(arguments.value("size").toStdString())));
    }
    return size;
}

VideoPlan videoPlanFrom(const Arguments &arguments, VideoFormat format)
{
    const bool isGif = format == VideoFormat::Gif;
    VideoPlan plan{
        .theme = arguments.value("theme").toStdString(),
        .format = format,
        .size = sizeFrom(arguments),
        .fps = int(arguments.whole("fps", isGif ? 20 : 30, 1, isGif ? mostGifFramesASecond : mostFramesASecond))};
    seedsFrom(arguments);
    requireFfmpeg();
    return plan;
}

void runStage(const Arguments &arguments, const std::string &label, const std::function<void(Job &)> &work)
{
    Job job;
    const Progress progress(job, label);
    std::jthread lines;
    if (arguments.has("progress"))
        lines = std::jthread(printProgressLines, std::cref(job));
    try {
        work(job);
        job.throwIfCancelled();
    } catch (const Cancelled &) {
        throw Error(tr("the work was interrupted, and nothing was written"));
    }
}

Video filmAsAsked(const Arguments &arguments, const Package &package, VideoPlan &plan, int longestSide)
{
    const Game game = gameFrom(arguments, package.machine);
    for (const std::uint64_t seed : seedsFrom(arguments))
        plan.rounds.push_back(seededRound(arguments, game, seed));
    for (const QString &name : arguments.values("scenario"))
        plan.rounds.push_back(savedRound(package, name.toStdString()));
    if (plan.rounds.empty() || arguments.has("showreel")) {
        Showreel showreel;
        runStage(arguments, tr("Searching"),
                 [&](Job &job) { showreel = findShowreel(package, plan.theme, game.wager, job); });
        plan.rounds.insert(plan.rounds.end(), showreel.rounds.begin(), showreel.rounds.end());
        for (const std::string &feature : showreel.missing)
            printMessage(tr("warning: %1").arg(tr("no round with the feature %1 was found").arg(inQuotes(feature))));
    }
    if (plan.size.isEmpty())
        plan.size = stageSizeWithin(package, plan.theme, longestSide);
    Video video;
    runStage(arguments, tr("Filming"), [&](Job &job) { video = recordVideo(package, plan, job); });
    if (video.size != plan.size) {
        printMessage(tr("warning: %1")
                         .arg(tr("the sides of an MP4 are even, so this one is %1x%2; WebM and GIF take any size")
                                  .arg(video.size.width(), video.size.height())));
    }
    return video;
}

} // namespace rw
