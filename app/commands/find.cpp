#include "core/analysis/search/find.h"
#include "app/command.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/analysis/search/find_round.h"
#include "core/formats/machine_file.h"
#include "core/formats/scenarios.h"

namespace rw {
namespace {

Money minWinFrom(const Arguments &arguments)
{
    const std::string typed = arguments.value("min-win").toStdString();
    const std::optional<Decimal> credits = Decimal::parse(typed);
    if (!credits || *credits < 0)
        throw UsageError(tr("--min-win takes a number of credits, 0 or more, not %1").arg(inQuotes(typed)));
    const Rational hundredths = toRational(*credits) * oneCredit;
    const BigInt roundedUp = (hundredths.get_num() + hundredths.get_den() - 1) / hundredths.get_den();
    return roundedUp > largestSpinWin ? largestSpinWin + 1 : roundedUp.get_si();
}

/// -1 if none was given.
int soughtFeatureFrom(const Arguments &arguments, const Machine &machine)
{
    if (!arguments.has("feature"))
        return -1;
    const std::string name = arguments.value("feature").toStdString();
    if (machine.findFeature(name) < 0)
        throw Error(tr("unknown feature %1").arg(inQuotes(name)) + didYouMean(name, machine.featureNames()));
    return machine.findFeature(name);
}

Json foundStopsJson(const Stops &stops)
{
    return Json::listOf(stops,
                        [](const Stop &stop) { return Decimal::scaled(stop.index * 10LL + (stop.half ? 5 : 0), 1); });
}

Goal goalFrom(const Arguments &arguments, const Machine &machine)
{
    Goal goal{.minWin = arguments.has("min-win") ? minWinFrom(arguments) : 0,
              .count = std::int64_t(arguments.whole("count", 0, 1, 1000)),
              .losing = arguments.has("losing")};
    if (arguments.has("rule")) {
        const std::uint64_t rule = arguments.whole("rule", 0);
        const size_t rules = machine.rulesOf({-1, machine.findMode(arguments.value("mode").toStdString())}).size();
        if (rule >= rules)
            throw Error(tr("there is no rule %1: the machine has %2, counted from 0").arg(rule, rules));
        goal.rule = int(rule);
    } else if (arguments.has("count")) {
        throw UsageError(tr("--count needs --rule"));
    }
    goal.feature = soughtFeatureFrom(arguments, machine);
    goal.top =
        arguments.has("top") || !(arguments.has("min-win") || goal.rule >= 0 || goal.feature >= 0 || goal.losing);
    return goal;
}

const std::map<std::string, RoundGoal::Kind> peakOptions{{"retrigger", RoundGoal::Kind::Retrigger},
                                                         {"full-screen", RoundGoal::Kind::FullScreen},
                                                         {"cap", RoundGoal::Kind::Cap}};

/// Any one of them will do.
std::vector<RoundSight> soughtRoundsFrom(const Arguments &arguments, const Machine &machine, const Game &game)
{
    const int feature = soughtFeatureFrom(arguments, machine);
    std::vector<RoundSight> sights{
        {tr("A whole round"), {feature < 0 ? RoundGoal::Kind::AnyRound : RoundGoal::Kind::Feature, feature}}};
    for (const auto &[option, kind] : peakOptions) {
        if (!arguments.has(option))
            continue;
        if (kind == RoundGoal::Kind::Cap && game.cap && feature >= 0) {
            sights.front().goal.minWin = *game.cap;
            continue;
        }
        sights = peakSightsOf(machine, game);
        std::erase_if(sights, [&, wanted = kind](const RoundSight &sight) {
            return sight.goal.kind != wanted || (feature >= 0 && sight.goal.feature != feature);
        });
    }
    if (arguments.has("round-win")) {
        const std::string typed = arguments.value("round-win").toStdString();
        const std::optional<Decimal> stakes = Decimal::parse(typed);
        if (!stakes || *stakes < 0)
            throw UsageError(tr("--round-win takes a number of stakes, 0 or more, not %1").arg(inQuotes(typed)));
        for (RoundSight &sight : sights)
            sight.goal.minWin = std::max(sight.goal.minWin, winOfStakes(game, *stakes));
    }
    return sights;
}

void printFoundRound(const Arguments &arguments, const Game &game, const Scenario &round)
{
    const std::map<std::int64_t, Stops> &spins = round.record.forcedStops;
    if (arguments.json()) {
        printJson(Json::object({{"stops", foundStopsJson(game.bought.empty() ? spins.at(0) : Stops())},
                                {"win", toCredits(round.win)},
                                {"round", scenarioFileJson({{round}})}}));
        return;
    }
    Table table;
    table.addRow({tr("Win"), creditsText(round.win)});
    table.addRow({tr("Spins"), std::to_string(spins.size())});
    print(table.text() + '\n' + tr("To watch it, paste this into the editor's spin log:") + '\n'
          + printable(scenariosText({round})));
}

int runFindRound(const Arguments &arguments)
{
    for (const char *option : {"min-win", "rule", "count", "top", "losing"}) {
        if (arguments.has(option))
            throw UsageError(
                tr("--%1 is for a paid spin, and does not go with a search for a whole round").arg(option));
    }
    const Machine machine = loadMachine(arguments.operands[0], arguments.edition());
    const Game game = gameFrom(arguments, machine);
    const double seconds = double(arguments.whole("seconds", usualSearchSeconds, 1, 86'400));
    const std::vector<RoundSight> sights = soughtRoundsFrom(arguments, machine, game);
    bool isImpossible = true;
    for (const RoundSight &sight : sights) {
        const FoundRound found = [&] {
            Job job;
            const Progress progress(job, tr("Searching"));
            try {
                return findRound(game, sight.goal, job, seconds / double(sights.size()));
            } catch (const Cancelled &) {
                throw Error(tr("the search was interrupted"));
            }
        }();
        if (found.outcome == Found::Outcome::Met) {
            printFoundRound(
                arguments, game,
                lastingScenario(game, {sight.label, found.round.record, found.round.win, {}, arguments.edition()}));
            return Done;
        }
        isImpossible = isImpossible && found.outcome == Found::Outcome::Impossible;
    }
    throw Error(isImpossible
                    ? tr("there is no such round at this bet")
                    : tr("none was found in the time allowed, though there may be one. --seconds allows more time"));
}

int runFind(const Arguments &arguments)
{
    const auto peaks =
        std::ranges::count_if(peakOptions, [&](const auto &option) { return arguments.has(option.first); });
    if (peaks > 1)
        throw UsageError(tr("give only one of --retrigger, --full-screen and --cap"));
    if (peaks > 0 || arguments.has("round-win"))
        return runFindRound(arguments);
    const Machine machine = loadMachine(arguments.operands[0], arguments.edition());
    const Goal goal = goalFrom(arguments, machine);
    const Game game = gameFrom(arguments, machine);
    if (!game.bought.empty())
        throw Error(tr("the mode %1 starts a feature in place of the paid spin").arg(inQuotes(game.wager.mode)));
    const double seconds = double(arguments.whole("seconds", usualSearchSeconds, 1, 86'400));
    const Found found = [&] {
        Job job;
        const Progress progress(job, tr("Searching"));
        try {
            return findSpin(game, -1, goal, job, seconds);
        } catch (const Cancelled &) {
            throw Error(tr("the search was interrupted"));
        }
    }();
    const std::string stops = stopsText(found.result.stops);
    if (found.outcome == Found::Outcome::Impossible)
        throw Error(tr("there is no such paid spin at this bet"));
    if (found.outcome == Found::Outcome::GaveUp) {
        throw Error(tr("none was found in the time allowed, though there may be one; the best seen wins %1, at stops "
                       "%2. --seconds allows more time")
                        .arg(creditsText(found.result.win), stops));
    }
    if (arguments.json()) {
        printJson(Json::object({{"stops", foundStopsJson(found.result.stops)},
                                {"win", toCredits(found.result.win)},
                                {"certain", found.certain},
                                {"seed", found.seed}}));
        return Done;
    }
    Table table;
    table.addRow({tr("Stops"), stops});
    if (found.seed != 1)
        table.addRow({tr("Seed, for spin"), std::to_string(found.seed)});
    table.addRow({!goal.top       ? tr("Win")
                  : found.certain ? tr("Top win")
                                  : tr("Best win seen"),
                  creditsText(found.result.win)});
    print(table.text());
    return Done;
}

const CommandRegistration findCommand(75, [] {
    return Command{"find",
                   tr("Find a certain paid spin or whole round; by default the top win of a spin"),
                   "M",
                   {{"min-win", "X", tr("It wins at least X credits")},
                    {"rule", "I", tr("Rule I of the pay table pays, counted from 0")},
                    {"count", "N", tr("That rule pays for this count")},
                    {"feature", "F", tr("It starts this feature")},
                    {"top", "", tr("Of those spins, one that wins the most")},
                    {"losing", "", tr("It pays nothing and starts nothing")},
                    {"round-win", "N", tr("A whole round that wins at least N stakes")},
                    {"retrigger", "", tr("A whole round in which a free spin wins more of them")},
                    {"full-screen", "", tr("A whole round in which a hold and spin fills every cell")},
                    {"cap", "", tr("A whole round that reaches the cap")},
                    {"seconds", "S", tr("Roughly how long to search at most (default: %1)").arg(usualSearchSeconds)},
                    linesOption(),
                    betOption(),
                    modeOption(),
                    jsonOption()},
                   runFind};
});

} // namespace
} // namespace rw
