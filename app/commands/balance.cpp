#include "app/commands/balance_options.h"
#include "app/figure_text.h"
#include "app/progress.h"
#include "app/target_machine.h"
#include "core/analysis/balance/changes.h"
#include "core/formats/editions.h"
#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"
#include "core/formats/targets_json.h"
#include "core/io/file_writing.h"
#include "core/review/figure_cache.h"
#include "core/review/machine_review.h"

#include <QDir>

namespace rw {
namespace {

std::vector<std::string> warningsOf(const Arguments &arguments, const BalanceOrder &order, const BalanceResult &result)
{
    const BalanceRequest &request = order.request;
    std::vector<std::string> warnings;
    if (request.targets.way == BalanceWay::Strips)
        warnings = unappliedConstraints(result.machine, stripPlaces(result.machine), request.constraints, 0);
    else if (arguments.has("constraints")
             && request.constraints != StripConstraints{.tunes = request.constraints.tunes})
        warnings.push_back(tr("the constraints were not applied: they bear only on balancing by strips"));
    for (const BalanceGoal &goal : goalsOf(result.machine, order.kept)) {
        if (const std::optional<double> value = goal.valueIn(result.after);
            request.mode.empty() && value && !goal.isMet(request.targets.way, result.after)) {
            warnings.push_back(tr("a stored target was not aimed at. %1: %2, for a target of %3")
                                   .arg(goal.title(), goal.text(*value), goal.text(goal.target)));
        }
    }
    std::vector<ButtonReturn> buttons;
    for (const ButtonChange &button : result.buttons)
        buttons.push_back({button.wager, button.after, button.exact});
    if (const std::optional<Fault> warning = generosityWarning(buttons))
        warnings.push_back(warning->message);
    return warnings;
}

Json figuresJson(const std::vector<BalanceGoal> &goals, const GoalFigures &figures)
{
    constexpr std::array keys{"rtp",         "hit_frequency", "std_dev", "feature_frequency", "base", "parts",
                              "frequencies", "modes",         "odds"};
    Json json = Json::object({{"method", figures.exact ? "exact" : "simulated"}});
    for (size_t kind = 0; kind < BalanceGoal::Part; ++kind)
        json.add(keys[kind], BalanceGoal{BalanceGoal::Kind(kind)}.valueIn(figures).value_or(0));
    for (size_t kind = BalanceGoal::Part; kind < keys.size(); ++kind) {
        Json byName = Json::object();
        for (const BalanceGoal &goal : goals) {
            if (const std::optional<double> value = goal.valueIn(figures); value && size_t(goal.kind) == kind)
                byName.add(goal.kind == BalanceGoal::Odds ? goal.stakes.text() : goal.name, *value);
        }
        json.add(keys[kind], byName);
    }
    if (!figures.exact) {
        json.add("rtp_error", figures.rtpError);
        json.add("rtp_error_reliable", figures.rtpErrorReliable);
    }
    return json;
}

Json resultJson(const Machine &machine, const Game &game, const BalanceRequest &request, const BalanceResult &result)
{
    const auto orNull = [](const std::optional<double> &rtp) { return rtp ? Json(*rtp) : Json(); };
    const std::vector<BalanceGoal> goals = possibleGoals(machine, request.targets);
    Json json = figuresJson(goals, result.after);
    addWager(json, game);
    json.add("by", balanceWayWords()[size_t(request.targets.way)]);
    json.add("seed", request.seed);
    json.add("before", figuresJson(goals, result.before));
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
    if (request.targets.way == BalanceWay::Strips)
        summary.addRow({tr("Stops edited"), grouped(editedStops(machine, result.machine))});

    Table figures("lrrr");
    figures.addRow({"", tr("Before"), tr("After"), tr("Target")});
    for (const BalanceGoal &goal : possibleGoals(machine, request.targets)) {
        const auto shown = [&](const GoalFigures &known) {
            const std::optional<double> value = goal.valueIn(known);
            return value ? goal.text(*value) : "-";
        };
        figures.addRow(
            {goal.title(), shown(result.before), shown(result.after), goal.target > 0 ? goal.text(goal.target) : ""});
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
    return joined({summary.text(), figures.text(),
                   machine == result.machine ? tr("The machine already meets the target.") + '\n' : changes.text(),
                   buttons.text()},
                  "\n");
}

void requireADestination(const Arguments &arguments)
{
    const QString folder = arguments.value("o");
    if (arguments.has("as-edition") && arguments.value("as-edition").isEmpty())
        throw UsageError(tr("an edition needs a name"));
    if (folder.isEmpty() && (arguments.has("o") || !arguments.has("as-edition")))
        throw UsageError(tr("-o takes the folder to write"));
    if (!folder.isEmpty() && !arguments.has("force") && !isNewOrEmptyFolder(folder))
        throw Error(
            tr("%1: this already exists and is not an empty folder; nothing was written. --force writes over it")
                .arg(folder.toStdString()));
}

/// An edition that is written again from the machine's own maths keeps its own targets, if it has any.
Machine machineToBalance(const Package &package, const std::string &asEdition)
{
    Machine machine = package.machine;
    if (package.edition().empty() && std::ranges::count(editionIds(package), asEdition) > 0) {
        const EditionMaths old = editionNamed(package.machine, package.editions, asEdition);
        if (old.readWhole && old.machine.targets != Targets())
            machine.targets = old.machine.targets;
    }
    return machine;
}

int runBalance(const Arguments &arguments)
{
    const std::vector<BalanceGoal> typed = typedGoals(arguments);
    requireADestination(arguments);
    const PackageFile original = arguments.has("o") ? readPackage(arguments.operands[0], arguments.edition())
                                                    : machineToChange(arguments.operands[0], arguments.edition());
    requireNoErrors(original);
    Package package = original.package;
    const std::string asEdition = arguments.value("as-edition").toStdString();
    const Machine machine = machineToBalance(package, asEdition);
    BalanceOrder order = balanceOrderFrom(arguments, typed, machine);
    BalanceRequest &request = order.request;
    // It refuses features that never end.
    gameFrom(arguments, machine);
    const Game game = compileGame(machine, request.wager(machine));
    request.known = cachedFigures(game);

    Job job;
    BalanceResult result;
    try {
        const Progress progress(job, tr("Balancing"));
        result = balanceMachine(machine, request, job);
    } catch (const Cancelled &) {
        throw Error(tr("interrupted; nothing was written"));
    }
    if (!result.met && !arguments.has("afresh") && goalsOf(machine, request.targets).size() > typed.size())
        result.obstacles.push_back(tr("The machine's own targets were aimed at too; --afresh leaves them out."));
    if (!result.met)
        throw Error(tr("the target cannot be met, and nothing was written.") + "\n  "
                    + joined(result.obstacles, "\n  "));

    Machine balanced = result.machine;
    balanced.targets = order.kept;
    balanced.constraints = request.constraints;
    if (asEdition.empty())
        package.machine = balanced;
    else
        setEdition(package, asEdition, balanced);
    const QString folder = arguments.has("o") ? arguments.value("o") : original.location;
    std::vector<std::string> warnings = warningsOf(arguments, order, result);
    if (asEdition.empty() && package.edition().empty() && !package.editions.empty() && result.machine != machine)
        warnings.push_back(tr("the editions inherit what changed, unless they have their own; check their RTPs"));
    // Even with --force, an edit of the machine itself that was made while it was being balanced is not lost.
    const bool replaces = arguments.has("force") && !isSamePlace(original.location, folder);
    savePackage(package, folder, &original, replaces ? IfChanged::Replace : IfChanged::Refuse);
    if (arguments.json()) {
        Json json = resultJson(machine, game, request, result);
        json.add("warnings", Json::listOf(warnings));
        json.add("targets", targetsJson(order.kept));
        if (!asEdition.empty())
            json.add("edition", asEdition);
        json.add("path", folder.toStdString());
        printJson(json);
        return Done;
    }
    std::string text = resultText(machine, game, request, result);
    for (const std::string &warning : warnings)
        text += '\n' + printable(tr("Warning: %1.").arg(warning)) + '\n';
    print(text + '\n'
          + printable(asEdition.empty()
                          ? tr("Wrote %1.").arg(folder.toStdString())
                          : tr("Wrote the edition %1 to %2.").arg(inQuotes(asEdition), folder.toStdString()))
          + '\n');
    return Done;
}

const CommandRegistration balanceCommand(86, [] {
    return Command{
        "balance",
        tr("Write a machine that meets a target"),
        "M",
        {{"rtp", "0.95", tr("The return to reach, as a fraction")},
         {"part", "FEATURE=P", tr("The part of the RTP of a feature or of base, such as free=0.25; repeatable")},
         {"hit-frequency", "H", tr("By strips: the hit frequency to reach, such as 0.3")},
         {"volatility", "V", tr("By strips: the standard deviation to reach, in stakes")},
         {"feature-frequency", "F", tr("By strips: the chance of starting a feature, such as 1/120")},
         {"frequency", "FEATURE=F", tr("By strips: the chance of starting that feature, such as free=1/200")},
         {"mode-rtp", "MODE=R", tr("The return of that mode, such as buy=0.96")},
         {"odds", "N=F", tr("By strips: the chance of winning N stakes or more, such as 100=1/500")},
         {"by", "strips|pays|scale", tr("The one part of the machine that may change")},
         {"step", "S", tr("By pays: each pay is a multiple of this much of the stake, such as 0.1")},
         {"tune", "LIST", tr("What else may change: variants, modifiers, wheels, coins, costs")},
         {"constraints", "FILE",
          tr("JSON: locks, lengths, stacks and more, in place of the machine's own constraints")},
         {"afresh", "", tr("Leave out the machine's own targets and constraints")},
         linesOption(),
         betOption(),
         modeOption(),
         {"seed", "S", tr("The same seed gives the same machine (default: 1)")},
         threadsOption(),
         {"as-edition", "ID", tr("Write the result as this edition; without -o, into the machine itself")},
         {"o", "DIR", tr("The folder to write")},
         {"force", "", tr("Write into a folder that is not empty")},
         jsonOption()},
        runBalance};
});

} // namespace
} // namespace rw
