#include "app/commands/balance_options.h"

#include "app/figure_text.h"
#include "app/progress.h"
#include "core/formats/constraints_file.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rw {
namespace {

/// By BalanceGoal::Kind. The base game is named in --part.
constexpr std::array goalOptions{"rtp",       "hit-frequency", "volatility", "feature-frequency", "", "part",
                                 "frequency", "mode-rtp",      "odds"};

/// A decimal, or a fraction such as 1/120.
std::optional<double> numberFrom(const QString &typed)
{
    const std::optional<Decimal> top = Decimal::parse(typed.section('/', 0, 0).toStdString());
    const std::optional<Decimal> bottom = typed.contains('/') ? Decimal::parse(typed.section('/', 1).toStdString()) : 1;
    const double number = top && bottom ? top->toDouble() / bottom->toDouble() : 0;
    return number > 0 && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

double targetFrom(const QString &typed, const BalanceGoal &goal)
{
    const std::optional<double> number = numberFrom(typed);
    if (number && *number <= goal.most())
        return *number;
    const std::string name = goalOptions[goal.kind], shown = inQuotes(typed.toStdString());
    if (goal.kind == BalanceGoal::Volatility)
        throw UsageError(tr("--volatility takes a standard deviation in stakes, such as 4.5, not %1").arg(shown));
    if (goal.isRare())
        throw UsageError(tr("--%1 takes a chance, such as 0.01 or 1/100, not %2").arg(name, shown));
    std::string message =
        tr("--%1 takes a fraction above 0 and up to %2, where 0.95 is 95%, not %3").arg(name, int(goal.most()), shown);
    const std::optional<double> percent = numberFrom(QString(typed).remove('%'));
    if (percent && *percent <= 100 * goal.most())
        message += tr("; did you mean %1?").arg(QString::number(*percent / 100).toStdString());
    // A number that is only too large has the right form: it is a goal that cannot be met.
    if (number)
        throw Error(message);
    throw UsageError(message);
}

BalanceGoal goalFrom(BalanceGoal::Kind kind, const QString &typed)
{
    BalanceGoal goal{kind};
    if (kind >= BalanceGoal::Part) {
        goal.name = typed.section('=', 0, -2).toStdString();
        const std::optional<Decimal> stakes = Decimal::parse(goal.name);
        if (goal.name.empty() || (kind == BalanceGoal::Odds && !stakes)) {
            constexpr std::array examples{"free=0.25", "free=1/200", "buy=0.96", "100=1/500"};
            throw UsageError(
                tr("--%1 takes a pair such as %2, not %3")
                    .arg(goalOptions[kind], examples[size_t(kind - BalanceGoal::Part)], inQuotes(typed.toStdString())));
        }
        goal.stakes = stakes.value_or(0);
    }
    goal.target = targetFrom(kind >= BalanceGoal::Part ? typed.section('=', -1) : typed, goal);
    return goal;
}

size_t placeAmong(const std::vector<std::string> &words, const std::string &word, const Text &complaint)
{
    if (std::ranges::count(words, word) == 0)
        throw UsageError(complaint.arg(inQuotes(word)) + didYouMean(word, words));
    return size_t(std::ranges::find(words, word) - words.begin());
}

StripConstraints constraintsFrom(const Arguments &arguments, const Machine &machine)
{
    StripConstraints constraints = arguments.has("constraints")
                                       ? loadConstraints(arguments.value("constraints"), machine)
                                   : arguments.has("afresh") ? StripConstraints()
                                                             : machine.constraints;
    for (const QString &list : arguments.values("tune")) {
        for (const QString &word : list.split(',')) {
            constraints.tunes.insert(
                Tunable(placeAmong({"variants", "modifiers", "wheels", "coins", "costs"}, word.toStdString(),
                                   tr("--tune takes variants, modifiers, wheels, coins or costs, not %1"))));
        }
    }
    return constraints;
}

/// The way, the step and the button.
void takeSettings(Targets &targets, const Arguments &arguments, const Machine &machine)
{
    if (arguments.has("by")) {
        targets.way = BalanceWay(placeAmong(balanceWayWords(), arguments.value("by").toStdString(),
                                            tr("--by takes strips, pays or scale, not %1")));
    }
    if (arguments.has("step")) {
        const std::string typed = arguments.value("step").toStdString();
        targets.step = Decimal::parse(typed);
        if (!targets.step || *targets.step <= 0 || !targets.step->toWhole(6))
            throw UsageError(tr("--step takes a share of the stake, such as 0.1, not %1").arg(inQuotes(typed)));
        if (targets.way != BalanceWay::Pays)
            throw UsageError(tr("--step is for balancing by pays"));
    }
    const Wager usual = machine.defaultWager(), typed = wagerFrom(arguments, machine);
    machine.stake(typed);
    if (arguments.has("lines"))
        targets.lines = typed.lines != usual.lines ? std::optional(typed.lines) : std::nullopt;
    if (arguments.has("bet"))
        targets.bet = typed.bet != usual.bet ? std::optional(typed.bet) : std::nullopt;
}

Targets withoutFigures(const Targets &targets)
{
    return {.lines = targets.lines, .bet = targets.bet, .way = targets.way, .step = targets.step};
}

/// The stored ones, as far as they can stand beside those that were typed.
Targets mergedTargets(Targets targets, const std::vector<BalanceGoal> &typed)
{
    for (const BalanceGoal &goal : typed) {
        if (goal.kind == BalanceGoal::Rtp) {
            targets = withRtp(targets, goal.target);
        } else if (goal.kind == BalanceGoal::Base || goal.kind == BalanceGoal::Part) {
            targets.base.reset();
            targets.parts.clear();
        } else if (goal.kind == BalanceGoal::FeatureFrequency) {
            targets.frequencies.clear();
        } else if (goal.kind == BalanceGoal::Frequency) {
            targets.featureFrequency.reset();
        }
    }
    for (const BalanceGoal &goal : typed)
        goal.storeIn(targets);
    return targets;
}

} // namespace

const std::vector<std::string> &balanceWayWords()
{
    static const std::vector<std::string> words{"strips", "pays", "scale"};
    return words;
}

std::vector<BalanceGoal> typedGoals(const Arguments &arguments)
{
    std::vector<BalanceGoal> goals;
    for (size_t kind = 0; kind < goalOptions.size(); ++kind) {
        const QStringList values = arguments.values(goalOptions[kind]);
        for (const QString &typed : kind < BalanceGoal::Part ? values.mid(values.size() - 1) : values)
            goals.push_back(goalFrom(BalanceGoal::Kind(kind), typed));
    }
    return goals;
}

BalanceOrder balanceOrderFrom(const Arguments &arguments, std::vector<BalanceGoal> typed, const Machine &machine)
{
    for (BalanceGoal &goal : typed) {
        goal.feature = goal.kind == BalanceGoal::Mode ? -1 : machine.findFeature(goal.name);
        const std::string option = goalOptions[goal.kind];
        if (goal.kind == BalanceGoal::Part && goal.feature < 0 && goal.name == "base")
            goal.kind = BalanceGoal::Base;
        if (const std::string objection = goal.objection(machine); !objection.empty())
            throw Error("--" + option + ": " + objection);
    }
    Targets stored = arguments.has("afresh") ? Targets() : machine.targets;
    const bool hasOwn = !goalsOf(machine, stored).empty();
    takeSettings(stored, arguments, machine);
    for (const char *option : {"rtp", "by"}) {
        if (!hasOwn && !arguments.has(option))
            throw UsageError(tr("--%1 is needed, as the machine has no targets of its own").arg(option));
    }

    const std::string mode = arguments.value("mode").toStdString();
    BalanceOrder order{{mergedTargets(stored, typed), constraintsFrom(arguments, machine), mode,
                        arguments.whole("seed", 1), threadsFrom(arguments)}};
    Targets &asked = order.request.targets;
    order.kept = asked;
    if (std::ssize(asked.odds) > BalanceGoal::mostOdds)
        throw Error(tr("there can be at most %1 targets for the odds of a win").arg(BalanceGoal::mostOdds));
    if (!mode.empty()) {
        // The stored targets are of rounds in no mode, and only its RTP can be stored of this one.
        asked = mergedTargets(withoutFigures(stored), typed);
        if (!asked.rtp && !stored.modes.contains(mode))
            throw UsageError(tr("--%1 is needed, as the machine has no targets of its own").arg("rtp"));
        order.kept = stored;
        asked.rtp = order.kept.modes[mode] = asked.rtp.value_or(order.kept.modes[mode]);
    } else if (asked.way != BalanceWay::Strips && (arguments.has("rtp") || arguments.has("by"))) {
        // Pays and scale have too little freedom to hold figures that were not asked for.
        asked = mergedTargets(withoutFigures(stored), typed);
        asked.rtp = order.kept.rtp;
    }
    return order;
}

} // namespace rw
