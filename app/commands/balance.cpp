#include "app/figure_text.h"
#include "app/progress.h"
#include "core/analysis/balance/changes.h"
#include "core/formats/constraints_file.h"
#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"
#include "core/io/file_writing.h"
#include "core/review/figure_cache.h"
#include "core/review/machine_review.h"

#include <QDir>

namespace rw {
namespace {

const std::vector<std::string> ways{"strips", "pays", "scale"};
/// By Measure.
constexpr std::array targetOptions{"rtp", "hit-frequency", "volatility", "feature-frequency"};
constexpr std::array targetKeys{"rtp", "hit_frequency", "std_dev", "feature_frequency"};

/// A decimal, or a fraction such as 1/120.
std::optional<double> numberFrom(const QString &typed)
{
    const std::optional<Decimal> top = Decimal::parse(typed.section('/', 0, 0).toStdString());
    const std::optional<Decimal> bottom = typed.contains('/') ? Decimal::parse(typed.section('/', 1).toStdString()) : 1;
    const double number = top && bottom ? top->toDouble() / bottom->toDouble() : 0;
    return number > 0 && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<double> targetFrom(const Arguments &arguments, size_t measure)
{
    const std::string name = targetOptions[measure];
    if (!arguments.has(name))
        return std::nullopt;
    const QString typed = arguments.value(name);
    const std::optional<double> number = numberFrom(typed);
    const double most = std::array{10.0, 1.0, 1e9, 1.0}[measure];
    if (number && *number <= most)
        return number;
    const std::string shown = inQuotes(typed.toStdString());
    if (measure == Measure::Volatility)
        throw UsageError(tr("--volatility takes a standard deviation in stakes, such as 4.5, not %1").arg(shown));
    if (measure == Measure::FeatureFrequency)
        throw UsageError(tr("--feature-frequency takes a chance, such as 0.01 or 1/100, not %1").arg(shown));
    std::string message =
        tr("--%1 takes a fraction above 0 and up to %2, where 0.95 is 95%, not %3").arg(name, int(most), shown);
    if (const std::optional<double> percent = numberFrom(QString(typed).remove('%')); percent && *percent <= 100 * most)
        message += tr("; did you mean %1?").arg(QString::number(*percent / 100).toStdString());
    // A number that is only too large has the right form: it is a goal that cannot be met.
    if (number)
        throw Error(message);
    throw UsageError(message);
}

BalanceRequest requestFrom(const Arguments &arguments)
{
    BalanceRequest request;
    const std::string way = arguments.value("by").toStdString();
    if (std::ranges::count(ways, way) == 0)
        throw UsageError(tr("--by takes strips, pays or scale, not %1").arg(inQuotes(way)) + didYouMean(way, ways));
    request.way = BalanceWay(std::ranges::find(ways, way) - ways.begin());
    request.seed = arguments.whole("seed", request.seed);
    request.threads = threadsFrom(arguments);
    for (size_t measure = 0; measure < Measure::Count; ++measure)
        request.targets[measure] = targetFrom(arguments, measure);
    return request;
}

std::vector<std::string> warningsOf(const BalanceRequest &request, const BalanceResult &result)
{
    std::vector<std::string> warnings;
    if (request.way == BalanceWay::Strips)
        warnings = unappliedConstraints(result.machine, stripPlaces(result.machine), request.constraints, 0);
    else if (request.constraints != StripConstraints())
        warnings.push_back(tr("the constraints were not applied: they bear only on balancing by strips"));
    std::vector<ButtonReturn> buttons;
    for (const ButtonChange &button : result.buttons)
        buttons.push_back({button.wager, button.after, button.exact});
    if (const std::optional<Fault> warning = generosityWarning(buttons))
        warnings.push_back(warning->message);
    return warnings;
}

Json figuresJson(const Figures &figures)
{
    Json json = Json::object({{"method", figures.exact ? "exact" : "simulated"}});
    for (size_t measure = 0; measure < Measure::Count; ++measure)
        json.add(targetKeys[measure], measuresOf(figures)[measure]);
    if (!figures.exact) {
        json.add("rtp_error", figures.rtpError);
        json.add("rtp_error_reliable", figures.rtpErrorReliable);
    }
    return json;
}

Json resultJson(const Machine &machine, const Game &game, const BalanceRequest &request, const BalanceResult &result)
{
    const auto orNull = [](const std::optional<double> &rtp) { return rtp ? Json(*rtp) : Json(); };
    Json json = figuresJson(result.after);
    addWager(json, game);
    json.add("by", ways[size_t(request.way)]);
    json.add("seed", request.seed);
    json.add("before", figuresJson(result.before));
    json.add("buttons", Json::listOf(result.buttons, [&](const ButtonChange &button) {
                 return Json::object({{"lines", button.wager.lines},
                                      {"bet", toCredits(button.wager.bet)},
                                      {"rtp_before", orNull(button.before)},
                                      {"rtp", orNull(button.after)},
                                      {"exact", button.exact}});
             }));
    json.add("changes", Json::listOf(balanceChanges(machine, result.machine, 0), [](const BalanceChange &change) {
                 return Json::object({{"place", change.place},
                                      {"symbols", Json::listOf(change.symbols)},
                                      {"what", change.what},
                                      {"before", change.before},
                                      {"after", change.after}});
             }));
    json.add("edited_stops", editedStops(machine, result.machine));
    json.add("warnings", Json::listOf(warningsOf(request, result)));
    return json;
}

std::string resultText(const Machine &machine, const Game &game, const BalanceRequest &request,
                       const BalanceResult &result)
{
    Table summary = summaryTable(machine, game);
    summary.addRow({tr("Method"), result.after.exact ? tr("exact") : tr("simulated")});
    if (result.after.rtpError > 0)
        summary.addRow({tr("RTP reached"), estimateText(result.after.rtp, result.after.rtpError)});
    if (!result.after.rtpErrorReliable)
        summary.addRow({"", unmeasuredPrizeText()});
    if (request.way == BalanceWay::Strips)
        summary.addRow({tr("Stops edited"), grouped(editedStops(machine, result.machine))});

    Table figures("lrrr");
    figures.addRow({"", tr("Before"), tr("After"), tr("Target")});
    for (size_t measure = 0; measure < (machine.features.empty() ? Measure::FeatureFrequency : Measure::Count);
         ++measure) {
        figures.addRow({measureName(measure), measureText(measure, measuresOf(result.before)[measure]),
                        measureText(measure, measuresOf(result.after)[measure]),
                        request.targets[measure] ? measureText(measure, *request.targets[measure]) : ""});
    }

    Table changes("lllrr");
    changes.addRow({tr("Changed"), "", "", tr("Before"), tr("After")});
    for (const BalanceChange &change : balanceChanges(machine, result.machine, 0))
        changes.addRow({change.place, joined(change.symbols, ", "), change.what, change.before, change.after});

    Table buttons("rrrr");
    buttons.addRow({tr("Lines"), tr("Bet"), tr("RTP before"), tr("RTP after")});
    for (const ButtonChange &button : result.buttons) {
        const auto shown = [&](const std::optional<double> &rtp) {
            return rtp ? (button.exact ? "" : "~") + percentText(*rtp) : "-";
        };
        buttons.addRow({button.wager.lines > 0 ? std::to_string(button.wager.lines) : "-",
                        creditsText(button.wager.bet), shown(button.before), shown(button.after)});
    }
    std::string text =
        joined({summary.text(), figures.text(),
                machine == result.machine ? tr("The machine already meets the target.") + '\n' : changes.text(),
                buttons.text()},
               "\n");
    for (const std::string &warning : warningsOf(request, result))
        text += '\n' + tr("Warning: %1.").arg(warning) + '\n';
    return text;
}

int runBalance(const Arguments &arguments)
{
    BalanceRequest request = requestFrom(arguments);
    const QString folder = arguments.value("o");
    if (folder.isEmpty())
        throw UsageError(tr("-o takes the folder to write"));
    if (!arguments.has("force") && !isNewOrEmptyFolder(folder))
        throw Error(
            tr("%1: this already exists and is not an empty folder; nothing was written. --force writes over it")
                .arg(folder.toStdString()));
    const PackageFile original = readPackage(arguments.operands[0], arguments.edition());
    requireNoErrors(original);
    Package package = original.package;
    const Machine machine = package.machine;
    const Game game = gameFrom(arguments, machine);
    request.wager = game.wager;
    request.known = cachedFigures(game);
    if (arguments.has("constraints"))
        request.constraints = loadConstraints(arguments.value("constraints"), machine);

    Job job;
    BalanceResult result;
    try {
        const Progress progress(job, tr("Balancing"));
        result = balanceMachine(machine, request, job);
    } catch (const Cancelled &) {
        throw Error(tr("interrupted; nothing was written"));
    }
    if (!result.met)
        throw Error(tr("the target cannot be met, and nothing was written.") + "\n  "
                    + joined(result.obstacles, "\n  "));

    package.machine = result.machine;
    // Even with --force, an edit of the machine itself that was made while it was being balanced is not lost.
    const bool replaces = arguments.has("force") && !isSamePlace(original.location, folder);
    savePackage(package, folder, &original, replaces ? IfChanged::Replace : IfChanged::Refuse);
    if (arguments.json()) {
        Json json = resultJson(machine, game, request, result);
        json.add("path", folder.toStdString());
        printJson(json);
    } else {
        print(resultText(machine, game, request, result) + '\n' + printable(tr("Wrote %1.").arg(folder.toStdString()))
              + '\n');
    }
    return Done;
}

const CommandRegistration balanceCommand(86, [] {
    return Command{"balance",
                   tr("Write a machine that meets a target"),
                   "M",
                   {{"rtp", "0.95", tr("The return to reach, as a fraction"), true},
                    {"hit-frequency", "H", tr("By strips: the hit frequency to reach, such as 0.3")},
                    {"volatility", "V", tr("By strips: the standard deviation to reach, in stakes")},
                    {"feature-frequency", "F", tr("By strips: the chance of starting a feature, such as 1/120")},
                    {"by", "strips|pays|scale", tr("The one part of the machine that may change"), true},
                    {"constraints", "FILE",
                     tr("JSON: locked_reels, locked_symbols, length, stacks, scatter_distance, change_weights")},
                    linesOption(),
                    betOption(),
                    modeOption(),
                    {"seed", "S", tr("The same seed gives the same machine (default: 1)")},
                    threadsOption(),
                    {"o", "DIR", tr("The folder to write"), true},
                    {"force", "", tr("Write into a folder that is not empty")},
                    jsonOption()},
                   runBalance};
});

} // namespace
} // namespace rw
