#include "core/review/goal_warnings.h"

#include "core/analysis/balance/constraints.h"
#include "core/analysis/balance/goals.h"
#include "core/base/text.h"
#include "core/machine/validation.h"
#include "core/review/figure_cache.h"

#include <algorithm>
#include <cmath>

namespace rw {
namespace {

void addWarning(Faults &faults, const std::string &path, const std::string &message)
{
    addFault(faults, {Severity::Warning, path, message});
}

void addUnusableTargets(Faults &faults, const Machine &machine)
{
    const Targets &targets = machine.targets;
    for (const BalanceGoal &goal : statedGoals(machine, targets)) {
        if (const std::string objection = goal.objection(machine); !objection.empty())
            addWarning(faults, goal.path(), objection);
    }
    if (const std::string conflict = splitConflict(machine, targets); !conflict.empty())
        addWarning(faults, "targets", conflict);
    if (targets.lines && *targets.lines != wagerOf(machine, targets).lines) {
        addWarning(faults, "targets.lines",
                   tr("cannot offer %1 lines: the machine has %2").arg(*targets.lines, machine.lines.size()));
    }
    if (targets.step && *targets.step <= 0)
        addWarning(faults, "targets.step", tr("the step must be above 0"));
}

void addUnusableConstraints(Faults &faults, const Machine &machine, const std::vector<StripPlace> &places)
{
    const StripConstraints &constraints = machine.constraints;
    const std::vector<std::string> ids = machine.allSymbolIds();
    const auto checkSymbol = [&](const std::string &path, const std::string &id) {
        if (std::ranges::count(ids, id) == 0)
            addWarning(faults, path, tr("unknown symbol %1").arg(inQuotes(id)) + didYouMean(id, ids));
    };
    for (const std::string &id : constraints.lockedSymbols)
        checkSymbol("constraints.locked_symbols", id);
    for (const auto &[id, range] : constraints.stacks)
        checkSymbol(keyPath("constraints.stacks", id), id);
    if (!constraints.lockedReels.empty() && *constraints.lockedReels.rbegin() >= machine.reelCount())
        addWarning(faults, "constraints.locked_reels", tr("must be from %1 to %2").arg(0, machine.reelCount() - 1));
    for (const StripName &lock : constraints.lockedStrips) {
        if (const std::string objection = lockObjection(machine, places, lock); !objection.empty())
            addWarning(faults, "constraints.locked_strips", objection);
    }
}

/// How far a short sample may stray, beyond the tolerance.
double samplingDoubt(const BalanceGoal &goal, const GoalFigures &figures)
{
    if (goal.isReturn())
        return figures.rtpErrorReliable ? goal.errorIn(figures) : INFINITY;
    if (goal.kind == BalanceGoal::Odds)
        return figures.round && figures.round->exact ? 0 : INFINITY;
    if (figures.exact)
        return 0;
    if (goal.kind == BalanceGoal::Volatility)
        return figures.unmeasuredPrizes > 0 ? INFINITY : goal.target / 4;
    // Figures::rounds counts free spins too.
    return 8 * std::sqrt(goal.target / double(std::max<std::int64_t>(figures.rounds, 1)));
}

} // namespace

Faults constraintWarnings(const Machine &machine)
{
    Faults faults;
    addUnusableTargets(faults, machine);
    if (machine.constraints == StripConstraints())
        return faults;
    const std::vector<StripPlace> places = stripPlaces(machine);
    addUnusableConstraints(faults, machine, places);
    for (const StripPlace &place : places) {
        const StripLimits rules(machine, place, machine.constraints);
        if (!rules.locked && rules.breach(place.in(machine)) > 0) {
            addWarning(faults, indexPath(spinKeyPath(machine, place.spin, SpinKey::Reels), size_t(place.reel)),
                       tr("this strip breaks the constraints: %1").arg(rules.describeFault(place.in(machine))));
        }
    }
    return faults;
}

Faults missedTargetWarnings(const Machine &machine, double seconds, Job &job)
{
    const std::vector<BalanceGoal> goals = goalsOf(machine, machine.targets);
    if (goals.empty())
        return {};
    const Wager wager = wagerOf(machine, machine.targets);
    GoalFigures figures;
    try {
        figures = analyseGoals(machine, wager, goals, {.patienceSeconds = seconds, .samplingSeconds = seconds}, job,
                               cachedFigures(compileGame(machine, wager)));
    } catch (const Error &error) {
        return {{Severity::Warning, "targets", tr("the targets cannot be checked: %1").arg(error.what())}};
    }
    Faults faults;
    for (const BalanceGoal &goal : goals) {
        const double value = goal.valueIn(figures).value_or(goal.target), doubt = samplingDoubt(goal, figures);
        if (std::abs(value - goal.target) > goal.tolerance(machine.targets.way, figures) + doubt) {
            addWarning(faults, goal.path(),
                       tr("the machine is off its target. %1: %2, for a target of %3")
                           .arg(goal.title(), (doubt > 0 ? "≈" : "") + goal.text(value), goal.text(goal.target)));
        }
    }
    return faults;
}

} // namespace rw
