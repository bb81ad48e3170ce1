#include "core/analysis/analyser.h"
#include "core/analysis/balance/gauge.h"
#include "core/analysis/balance/ways.h"
#include "core/analysis/button_returns.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace rw {
namespace {

/// In modelled time. Balancing by pays or scale ends within about 40 s: two exact analyses, or one full sample and a
/// short one, and then the buttons before and after.
constexpr double repricedPatience = 15;
constexpr double repricedSampling = 17;
constexpr double shortSampling = 2;
constexpr double buttonSeconds = 1.5;
/// For targets that contradict each other, where only a near result is to be had.
constexpr double hopelessSeconds = 0.5;
constexpr int passesForOdds = 8;

AnalysisOptions optionsFor(const BalanceRequest &request)
{
    if (request.targets.way == BalanceWay::Strips)
        return {.threads = request.threads};
    return {.threads = request.threads,
            .patienceSeconds = repricedPatience,
            .samplingSeconds = repricedSampling,
            .scaledTo = request.targets.rtp};
}

GoalFigures figuresBefore(const Machine &machine, const BalanceRequest &request, Job &job)
{
    const AnalysisOptions options = optionsFor(request);
    const std::optional<Figures> &known = request.known;
    const bool serves =
        known && (!options.scaledTo || known->rtpError * *options.scaledTo <= 2 * options.wantedError * known->rtp);
    return analyseGoals(machine, request.wager(machine), goalsOf(machine, request.targets), options, job,
                        serves ? known : std::nullopt);
}

/// Where only pays have changed and only the RTP is asked for, the long sample from before serves for it, and a short
/// one for the rest.
GoalFigures figuresAfter(const Machine &machine, const BalanceResult &result, const BalanceRequest &request, Job &job)
{
    AnalysisOptions options = optionsFor(request);
    const std::vector<BalanceGoal> goals = goalsOf(machine, request.targets);
    const GoalFigures &before = result.before;
    const bool byStrips = request.targets.way == BalanceWay::Strips;
    if (byStrips && result.machine == machine)
        return before;
    if (byStrips || before.rtpError == 0 || goals.back().kind != BalanceGoal::Rtp)
        return analyseGoals(result.machine, request.wager(machine), goals, options, job);
    const Game game = compileGame(result.machine, request.wager(machine));
    const balancing::Gauge gauge(machine, before, request, job);
    const std::optional<Figures> near =
        gauge.readsWithin(result.machine, balancing::Gauge::briefly) ? std::nullopt : gauge.reprice(result.machine);
    // Where rounding is most of a win, the old sample says little.
    if (!near
        || near->rtpError * before.rtp >= 3 * std::max(before.rtpError * near->rtp, options.wantedError * before.rtp))
        return analyse(game, options, job);
    options.patienceSeconds = 0;
    options.samplingSeconds = shortSampling;
    Figures figures = analyse(game, options, job);
    figures.rtp = near->rtp;
    figures.rtpFraction.clear();
    figures.isRtpExact = false;
    figures.rtpError = near->rtpError;
    figures.rtpErrorReliable = near->rtpErrorReliable;
    figures.combinations = near->combinations;
    return figures;
}

/// Adds every button, and the modes that had no target.
void addButtons(BalanceResult &result, const Machine &machine, const BalanceRequest &request, Job &job)
{
    const Wager wager = request.wager(machine);
    ButtonReturns before(machine, buttonSeconds, request.threads, job);
    ButtonReturns after(result.machine, buttonSeconds, request.threads, job);
    before.learn(wager, result.before);
    after.learn(wager, result.after);
    const auto returnAt = [](ButtonChange &button, ButtonReturns &returns) -> std::optional<double> {
        try {
            const ButtonReturns::Estimate estimate = returns.at(button.wager);
            button.exact = button.exact && estimate.exact;
            return estimate.rtp;
        } catch (const Error &) {
            return std::nullopt;
        }
    };
    for (const int lines : machine.offeredLines()) {
        for (const Money bet : machine.offeredBets()) {
            ButtonChange &button = result.buttons.emplace_back(ButtonChange{{lines, bet}});
            button.before = returnAt(button, before);
            button.after = returnAt(button, after);
        }
    }
    for (const BetMode &mode : machine.modes) {
        if (result.after.modes.contains(mode.id))
            continue;
        try {
            const ButtonReturns::Estimate old = before.at({wager.lines, wager.bet, mode.id});
            const ButtonReturns::Estimate now = after.at({wager.lines, wager.bet, mode.id});
            result.before.modes[mode.id] = {old.rtp, old.error};
            result.after.modes[mode.id] = {now.rtp, now.error};
        } catch (const Error &) {
            // It cannot be played at this button.
            continue;
        }
    }
}

/// A mode's return falls as its cost rises, so no search is needed. False if none had to change.
bool priceModes(Machine &machine, const GoalFigures &figures, const std::vector<BalanceGoal> &goals, BalanceWay way)
{
    bool changed = false;
    for (const BalanceGoal &goal : goals) {
        if (goal.kind != BalanceGoal::Mode || goal.isMet(way, figures))
            continue;
        const ModeReturn &now = figures.modes.at(goal.name);
        Decimal &cost = machine.modes[size_t(machine.findMode(goal.name))].cost;
        const double win = cost.toDouble() * (now.rtp - now.jackpotShare), wanted = goal.target - now.jackpotShare;
        const double leeway = goal.tolerance(way, {}) / 2;
        if (win <= 0 || wanted <= leeway || win / (wanted - leeway) > limits::number)
            continue;
        cost = balancing::shortestBetween(win / (wanted + leeway), win / (wanted - leeway)).value_or(cost);
        changed = true;
    }
    return changed;
}

/// What stands in the way, whatever is searched.
std::vector<std::string> plainObstacles(const Machine &machine, const BalanceRequest &request,
                                        const BalanceResult &result, const std::vector<BalanceGoal> &missed)
{
    std::vector<std::string> found;
    if (const std::string conflict = splitConflict(machine, request.targets); !conflict.empty())
        found.push_back(tr("The targets contradict each other: %1.").arg(conflict));
    for (const BalanceGoal &goal : missed) {
        if (!goal.followsFrom(request.targets.way, machine, request.constraints))
            found.push_back(tr("%1: only balancing by strips aims at this.").arg(goal.title()));
        else if (goal.feature >= 0 && result.after.features[size_t(goal.feature)].playsPerRound == 0)
            found.push_back(tr("Nothing starts %1. Put enough of its symbols on the strips.").arg(inQuotes(goal.name)));
        else if (goal.kind == BalanceGoal::Mode && request.constraints.tunes.contains(Tunable::Costs))
            found.push_back(tr("The price of %1 is rounded to a hundredth.").arg(inQuotes(goal.name)));
        else if (goal.kind == BalanceGoal::Mode)
            found.push_back(tr("The cost of %1 may not be tuned.").arg(inQuotes(goal.name)));
    }
    return found;
}

} // namespace

Wager BalanceRequest::wager(const Machine &machine) const
{
    Wager inMode = wagerOf(machine, targets);
    inMode.mode = mode;
    return inMode;
}

BalanceRequest requestOf(const Machine &machine)
{
    return {machine.targets, machine.constraints};
}

BalanceResult balanceMachine(const Machine &machine, const BalanceRequest &request, Job &job)
{
    const auto stage = [&](const std::string &text) {
        job.setProgress(0);
        request.onStage(text);
    };
    const BalanceWay way = request.targets.way;
    const std::vector<BalanceGoal> goals = goalsOf(machine, request.targets);
    BalanceResult result{.machine = machine};
    if (goals.empty()) {
        result.obstacles = {tr("The machine has no targets.")};
        return result;
    }
    stage(tr("Analysing the machine as it is"));
    result.after = result.before = figuresBefore(machine, request, job);

    const bool tunesCosts = request.constraints.tunes.contains(Tunable::Costs);
    BalanceRequest searched = request;
    if (tunesCosts)
        searched.targets.modes.clear();
    if (!splitConflict(machine, request.targets).empty())
        searched.searchSeconds = std::min(request.searchSeconds, hopelessSeconds);
    const auto missedGoals = [&] {
        std::vector<BalanceGoal> missed = goals;
        std::erase_if(missed, [&](const BalanceGoal &goal) { return goal.isMet(way, result.after); });
        return missed;
    };
    // The search only estimates odds, so it starts again from the true ones for as long as they alone are missed.
    balancing::Attempt attempt;
    for (int pass = 0; pass < passesForOdds; ++pass, ++searched.seed) {
        stage(tr("Searching"));
        const auto search = std::array{balancing::byStrips, balancing::byPays, balancing::byScale}[size_t(way)];
        attempt = search(result.machine, result.after, searched, job);
        result.searchSeconds += attempt.seconds;
        searched.searchSeconds -= attempt.seconds;
        const bool moved = std::exchange(result.machine, attempt.machine) != attempt.machine;

        stage(tr("Analysing the result"));
        result.after = figuresAfter(machine, result, request, job);
        const std::vector<BalanceGoal> missed = missedGoals();
        const auto canWait = [&](const BalanceGoal &goal) {
            return goal.kind == BalanceGoal::Odds || (goal.kind == BalanceGoal::Mode && tunesCosts);
        };
        if (way != BalanceWay::Strips || !moved || missed.empty() || missed.back().kind != BalanceGoal::Odds
            || !std::ranges::all_of(missed, canWait))
            break;
    }
    if (tunesCosts && priceModes(result.machine, result.after, goals, way)) {
        result.after.modes =
            analyseGoals(result.machine, request.wager(machine), goals, optionsFor(request), job, result.after).modes;
    }

    const std::vector<BalanceGoal> missed = missedGoals();
    for (const BalanceGoal &goal : missed) {
        result.obstacles.push_back(
            tr("%1: the nearest found is %2, for a target of %3.")
                .arg(goal.title(), goal.text(goal.valueIn(result.after).value_or(0)), goal.text(goal.target)));
    }
    result.met = missed.empty() && !attempt.breaksConstraints;
    if (result.met) {
        stage(tr("Working out every button"));
        addButtons(result, machine, request, job);
    } else {
        std::ranges::move(plainObstacles(machine, request, result, missed), std::back_inserter(result.obstacles));
        const auto wasSearched = [&](const BalanceGoal &goal) {
            return goal.followsFrom(way, machine, request.constraints);
        };
        if (attempt.breaksConstraints || std::ranges::any_of(missed, wasSearched))
            std::ranges::move(attempt.obstacles, std::back_inserter(result.obstacles));
    }
    job.setProgress(1);
    return result;
}

void findSolutions(const Machine &machine, BalanceRequest request, Job &job,
                   const std::function<void(const BalanceResult &)> &take)
{
    constexpr size_t mostSolutions = 3, mostTries = 5;
    constexpr double quickSeconds = 10;
    const BalanceResult first = balanceMachine(machine, request, job);
    take(first);
    if (!first.met || first.searchSeconds == 0 || first.searchSeconds > quickSeconds || !first.after.exact)
        return;
    std::vector<Machine> found{first.machine};
    request.known = first.before;
    request.searchSeconds = std::min(request.searchSeconds, quickSeconds);
    for (size_t tries = 1; tries < mostTries && found.size() < mostSolutions; ++tries) {
        request.seed += passesForOdds;
        const BalanceResult other = balanceMachine(machine, request, job);
        if (other.met && std::ranges::count(found, other.machine) == 0) {
            found.push_back(other.machine);
            take(other);
        }
    }
}

} // namespace rw
