#include "core/analysis/balance/changes.h"
#include "core/analysis/balance/strip_search.h"
#include "core/analysis/balance/ways.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace rw::balancing {
namespace {

/// The dearer the true figures are, the more of the way is gone on samples.
std::vector<Precision> ladderFor(const Machine &machine, const Figures &figures, const Gauge &gauge)
{
    constexpr Precision rough{16'000, 96, 6000};
    constexpr Precision fair{400'000, 12, 400};
    if (gauge.readsWithin(machine, 0.001))
        return {{0, 256, 40'000, 0.001}};
    if (gauge.readsWithin(machine, 0.01))
        return {{0, 96, 4000, 0.01}};
    if (gauge.readsWithin(machine, 0.15))
        return {rough, {0, 12, 300, 0.15}};
    return {rough, fair, figures.exact || gauge.readsWithin(machine, 3) ? Precision{0, 4, 80} : Precision{0, 2, 16}};
}

/// The tolerances as gaps, widened to `errors` standard errors of a sample of `spins` if there are any.
Measures slackFor(const std::vector<BalanceGoal> &goals, const GoalFigures &figures, std::int64_t spins = 0,
                  double errors = 0)
{
    Measures slack;
    for (const BalanceGoal &goal : goals) {
        // The interval of the result will not be quite the one that is known now, and odds are only estimated.
        const double margin = goal.kind == BalanceGoal::Odds ? 0.5 : goal.errorIn(figures) > 0 ? 0.8 : 0.995;
        const double deviation = goal.kind == BalanceGoal::Rtp          ? figures.stdDev / std::max(figures.rtp, 1e-6)
                                 : goal.isReturn()                      ? figures.stdDev / goal.target
                                 : goal.kind == BalanceGoal::Volatility ? 10
                                                                        : std::sqrt(std::max(1 / goal.target - 1, 0.0));
        slack.push_back(std::max(margin * std::log1p(goal.tolerance(BalanceWay::Strips, figures) / goal.target),
                                 spins > 0 ? errors * deviation / std::sqrt(double(spins)) : 0));
    }
    return slack;
}

std::vector<std::string> obstaclesOf(const Machine &machine, const BalanceRequest &request, const StripSearch &search)
{
    const StripConstraints &constraints = request.constraints;
    std::vector<std::string> found, reels, strips, symbols;
    for (const int reel : constraints.lockedReels)
        reels.push_back(std::to_string(reel + request.firstReel));
    for (const std::string &symbol : constraints.lockedSymbols)
        symbols.push_back(inQuotes(symbol));
    bool areAllLocked = true;
    for (const StripPlace &place : stripPlaces(machine)) {
        areAllLocked = areAllLocked && place.isLocked(machine, constraints);
        if (constraints.lockedStrips.contains(place.name(machine)))
            strips.push_back(place.describe(machine, request.firstReel));
    }
    if (areAllLocked)
        return {tr("Every reel is locked.")};
    if (!splitConflict(machine, request.targets).empty())
        return {};
    if (search.ranOutOfTime())
        found.push_back(tr("The search reached its limit of time. Balance by scale or by pays first, so that the "
                           "strips have less far to go."));
    else if (search.ranOutOfWork())
        found.push_back(tr("The search reached its limit of work; another seed may come nearer."));
    if (!reels.empty())
        found.push_back(tr("These reels are locked: %1.").arg(joined(reels, ", ")));
    if (!strips.empty())
        found.push_back(tr("These strips are locked: %1.").arg(joined(strips, ", ")));
    if (!symbols.empty())
        found.push_back(tr("These symbols are locked: %1.").arg(joined(symbols, ", ")));
    if (constraints.keepLengths || constraints.length)
        found.push_back(tr("The length of the strips is limited."));
    if (!constraints.stacks.empty())
        found.push_back(tr("Stacks must keep their sizes."));
    if (constraints.scatterDistance > 1)
        found.push_back(tr("Scatters must be %1 stops apart.").arg(*constraints.scatterDistance));
    if (!constraints.mayChangeWeights)
        found.push_back(tr("Weights may not change."));
    if (goalsOf(machine, request.targets).size() > 1)
        found.push_back(tr("The targets may pull against each other with these pays."));
    found.push_back(tr("The pays are fixed, and each reel keeps its own set of symbols."));
    return found;
}

/// Short strips have few RTPs to offer, and one walk may miss them all. So it is made from several starts, with the
/// same lengths and then with any, before weights are called on. False, with `machine` fit to go on from, if none meets
/// it.
bool walkFromSeveralStarts(Machine &machine, StripEditor &editor, StripSearch &search, const Measures &slack)
{
    constexpr int starts = 8;
    constexpr int fewEdits = 4;
    const Machine start = machine;
    for (int freedom = 0; freedom < 2; ++freedom, editor.takeFreedom(machine)) {
        std::multimap<int, Machine> found;
        for (int walk = 0; walk < starts && !search.ranOutOfWork(); ++walk) {
            machine = start;
            for (const Move &move : editor.invent(start, walk > 0 ? 1 : 0))
                editor.apply(move, machine);
            if (search.run(0, slack, std::nullopt, false)) {
                found.emplace(editedStops(start, machine), machine);
                if (found.begin()->first <= fewEdits || found.size() == 2)
                    break;
            } else if (walk == 0 && !search.endedNear()) {
                break;
            }
        }
        if (!found.empty()) {
            machine = found.begin()->second;
            return true;
        }
        if (search.ranOutOfWork())
            return false;
        machine = start;
    }
    return false;
}

/// Goes as far as samples can, and gives the true figures of the machine by then. False if the target is out of reach.
bool approach(StripSearch &search, const std::vector<Precision> &ladder, const std::vector<BalanceGoal> &goals,
              std::optional<GoalFigures> &truth)
{
    const size_t top = ladder.size() - 1;
    const std::optional<GoalFigures> sampled = search.read(0);
    const bool exactRtp = sampled && std::abs(sampled->rtp - truth->rtp) < 1e-9;
    const auto slackOn = [&](size_t rung, double errors) {
        Measures slack = slackFor(goals, *truth, ladder[rung].spins, errors);
        for (size_t index = 0; exactRtp && index < goals.size(); ++index)
            slack[index] = goals[index].isReturn() ? slackFor(goals, *truth)[index] : slack[index];
        return slack;
    };
    // A sample flatters the moves that were chosen by it, so the way is gone again from the true figures.
    constexpr int passes = 4;
    bool inReach = true;
    for (int pass = 0; pass < passes && inReach && truth; ++pass) {
        const Measures gap = gapOf(goals, *truth);
        const size_t rung = Yardstick{slackOn(0, 2)}.isMet(gap) ? top - 1 : 0;
        if (Yardstick{slackOn(top - 1, 0.5)}.isMet(gap))
            break;
        inReach = search.run(rung, slackOn(rung, 0.3), gap);
        if (search.ranOutOfTime())
            return false;
        truth = search.read(top);
    }
    return truth && (inReach || Yardstick{slackOn(0, 2)}.isMet(gapOf(goals, *truth)));
}

} // namespace

Attempt byStrips(const Machine &machine, const GoalFigures &before, const BalanceRequest &request, Job &job)
{
    if (const Mechanics used = compileGame(machine, request.wager(machine)).mechanics;
        !used.areWithin(Gauge::supported)) {
        return {machine,
                {tr("Balancing by strips does not work with %1. Balance by pays or by scale.")
                     .arg(used.namesBeyond(Gauge::supported))}};
    }
    Machine edited = machine;
    std::set<std::string> modes{request.mode};
    for (const auto &[mode, rtp] : request.targets.modes)
        modes.insert(mode);
    StripEditor editor(machine, request.constraints, request.seed, modes);
    if (std::vector<std::string> failures = editor.mend(edited, request.firstReel, job); !failures.empty())
        return {machine, std::move(failures), true};
    const Gauge gauge(machine, before, request, job);
    const std::vector<BalanceGoal> &goals = gauge.goals();
    const auto isMet = [&](const BalanceGoal &goal) { return goal.isMet(BalanceWay::Strips, before); };
    if (goals.empty() || (edited == machine && std::ranges::all_of(goals, isMet)))
        return {edited};
    std::optional<GoalFigures> truth = edited == machine ? before : gauge.read(edited, request.threads);
    if (!truth)
        return {machine, {tr("Within the constraints, a feature never ends or a win is over the limit.")}, true};

    const std::vector<Precision> ladder = ladderFor(edited, *truth, gauge);
    const Precision &roughest = ladder[0];
    if (roughest.spins > 0
        && !gauge.samplesWithin(edited, roughest.spins, request.searchSeconds / double(roughest.batch))) {
        return {edited,
                {tr("This machine's spins take too long for its strips to be searched in time. Balance it by scale or "
                    "by pays.")}};
    }
    const Machine mended = edited;
    // A simulated bonus has the same error in every variant, so that is no reason to stop short.
    const auto slack = [&] { return slackFor(goals, ladder.back().batch > 2 ? GoalFigures() : *truth); };
    StripSearch search(edited, editor, gauge, ladder, request, job);
    if (ladder.size() > 1) {
        if (approach(search, ladder, goals, truth))
            search.run(ladder.size() - 1, slack(), gapOf(goals, *truth));
    } else if (StripSearch walks(edited, editor, gauge,
                                 {{0, ladder[0].batch, ladder[0].allowance / 2, ladder[0].seconds}}, request, job);
               !walkFromSeveralStarts(edited, editor, walks, slack())) {
        search.run(0, slack(), std::nullopt);
    }
    editor.tidy(edited);
    return {truth ? edited : mended, obstaclesOf(machine, request, search), false, gauge.secondsSpent()};
}

} // namespace rw::balancing
