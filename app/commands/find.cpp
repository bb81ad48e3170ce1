#include "core/analysis/search/find.h"
#include "app/command.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/formats/machine_file.h"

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
    if (arguments.has("feature")) {
        const std::string name = arguments.value("feature").toStdString();
        goal.feature = machine.findFeature(name);
        if (goal.feature < 0)
            throw Error(tr("unknown feature %1").arg(inQuotes(name)) + didYouMean(name, machine.featureNames()));
    }
    goal.top =
        arguments.has("top") || !(arguments.has("min-win") || goal.rule >= 0 || goal.feature >= 0 || goal.losing);
    return goal;
}

int runFind(const Arguments &arguments)
{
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
        const auto number = [](const Stop &stop) {
            return Decimal::scaled(stop.index * 10LL + (stop.half ? 5 : 0), 1);
        };
        printJson(Json::object({{"stops", Json::listOf(found.result.stops, number)},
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
                   tr("Find stops that give a certain paid spin; by default the top win"),
                   "M",
                   {{"min-win", "X", tr("It wins at least X credits")},
                    {"rule", "I", tr("Rule I of the pay table pays, counted from 0")},
                    {"count", "N", tr("That rule pays for this count")},
                    {"feature", "F", tr("It starts this feature")},
                    {"top", "", tr("Of those spins, one that wins the most")},
                    {"losing", "", tr("It pays nothing and starts nothing")},
                    {"seconds", "S", tr("Roughly how long to search at most (default: %1)").arg(usualSearchSeconds)},
                    linesOption(),
                    betOption(),
                    modeOption(),
                    jsonOption()},
                   runFind};
});

} // namespace
} // namespace rw
