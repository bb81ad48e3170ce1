#include "app/output.h"
#include "app/play/startup.h"
#include "core/formats/package_saving.h"
#include "core/io/file_writing.h"
#include "qml/art/asset_check.h"
#include "qml/player/player_window.h"

#include <QBuffer>
#include <QFileInfo>

namespace rw {
namespace {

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

/// A picture replaces an earlier one, but neither another kind of file nor the machine's own art.
void requireReplaceable(const QString &target, const QString &machine)
{
    QFile old(target);
    if (!QFileInfo(target).isFile() || old.size() == 0)
        return;
    if (!old.open(QIODevice::ReadOnly) || old.read(4) != "\x89PNG")
        throw Error(
            tr("%1: this already exists and is not a PNG picture; nothing was written").arg(target.toStdString()));
    const PackageFile file = readPackage(machine);
    for (const auto &[path, asset] : file.files) {
        if (isSamePlace(target, file.location + '/' + QString::fromStdString(path)))
            throw Error(tr("%1: the machine uses this picture; nothing was written").arg(target.toStdString()));
    }
}

int runRender(const Arguments &arguments)
{
    const QSize size = sizeFrom(arguments);
    const std::optional<double> time = timeFrom(arguments);
    const std::optional<Stops> stops = arguments.has("stops") ? std::optional(stopsFrom(arguments)) : std::nullopt;
    requireReplaceable(arguments.value("o"), arguments.operands[0]);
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
    return Command{
        "render",
        tr("Draw what the player sees"),
        "M",
        {{"o", "FILE.png", tr("The picture to write"), true},
         stopsOption(false),
         {"screen", "S",
          tr("game (the default), spinning, line_win, scatter_win, big_win, anticipation, intro, outro, banner, "
             "free_spins, mechanics, wheel, pick, hold_and_spin, minefield, script, choice, jackpot, paytable, rules, "
             "paylines, cash, voucher, admin, menu, autoplay, recall, scores, notice, buy, or a moment such as "
             "tier:mega")},
         {"time", "MS", tr("How long after the screen's start (default: a still, without motion)")},
         themeOption(),
         {"size", "WxH", tr("In pixels; the shape chooses the layout (default: the stage's size)")},
         jsonOption()},
        runRender};
});

} // namespace
} // namespace rw
