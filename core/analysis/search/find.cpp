#include "core/analysis/judges/judge.h"
#include "core/analysis/search/searchers.h"

#include <algorithm>

namespace rw {
namespace {

/// Where the exact search applies: its share of the time allowed, and that of annealing on top of what it leaves. They
/// come to less than all, because a spin that needs so long is too large for the caches that the model of time assumes.
constexpr double exactShare = 0.45;
constexpr double annealingShare = 0.2;

/// Filling memory takes time too.
size_t bytesFor(double seconds)
{
    return size_t(std::clamp(seconds * 192, 64.0, 1024.0)) << 20;
}

/// For any spin: it plays fair ones with the plain evaluator.
Found findByTrying(const Quest &quest, double seconds, Job &job)
{
    const Goal &goal = quest.goal;
    Random ofStops(1, 1);
    Found best{.outcome = Found::Outcome::GaveUp, .certain = false};
    double spent = 0;
    for (std::uint64_t seed = 1; seed == 1 || spent < seconds * 1e9; ++seed) {
        job.throwIfCancelled();
        // The variant is a spin's first draw, and the stops must be on its strips.
        Random random(seed), ahead(seed);
        const Lottery<SpinRules> &variants = quest.spin.variants;
        const SpinRules &spin = variants.values.empty() ? quest.spin : variants.draw(ahead);
        Carried carried;
        SpinResult result = playSpin(quest.spin, carried, random, drawStops(spin, ofStops));
        spent += plainNanos(spin, result);
        const bool isMet = meets(quest.game, result, goal);
        if (isMet && !goal.top)
            return {Found::Outcome::Met, std::move(result), true, seed};
        if (seed == 1 || std::pair(isMet, result.win) > std::pair(best.outcome == Found::Outcome::Met, best.result.win))
            best = {isMet ? Found::Outcome::Met : Found::Outcome::GaveUp, std::move(result), false, seed};
    }
    return best;
}

} // namespace

bool meets(const Game &game, const SpinResult &result, const Goal &goal)
{
    bool hasRule = goal.rule < 0;
    for (const JudgedWindow &judged : result.windows) {
        for (const Win &win : judged.wins)
            hasRule = hasRule || (win.rule == goal.rule && (goal.count == 0 || win.count == goal.count));
    }
    const bool hasFeature =
        goal.feature < 0
        || std::ranges::any_of(
            result.starts,
            [&](const auto &start) { return game.features[size_t(start.first)].origin == goal.feature; });
    return hasRule && hasFeature && result.win >= goal.minWin && !(goal.losing && result.isHit());
}

Found findSpin(const Game &game, int spinFeature, const Goal &goal, Job &job, double seconds)
{
    const Quest quest{game, game.spinOf(spinFeature), goal};
    const bool contradicts = goal.losing && (goal.minWin > 0 || goal.rule >= 0 || goal.feature >= 0);
    if (!contradicts && !quest.spin.mechanics().areWithin(searchedMechanics))
        return findByTrying(quest, seconds, job);
    const auto hasRule = [&](auto isIt) { return std::ranges::any_of(quest.spin.rules, isIt); };
    if (contradicts || (goal.rule >= 0 && !hasRule([&](const PayRule &rule) { return rule.index == goal.rule; }))
        || (goal.feature >= 0 && !hasRule([&](const PayRule &rule) { return rule.feature == goal.feature; })))
        return {};
    Budget budget(job, exactShare * seconds, bytesFor(seconds));
    const double allowed = budget.nanosLeft();
    std::optional<Stops> stops;
    try {
        searchReelwise(quest, budget, stops);
        return stops ? Found{Found::Outcome::Met, evaluateSpin(quest.spin, *stops)} : Found();
    } catch (const OutOfReach &) {
        const double left =
            budget.nanosLeft() == allowed ? seconds : annealingShare * seconds + budget.nanosLeft() / 1e9;
        const Sighting best = searchByJudging(quest, left, stops, job);
        if (best.exhaustive && !best.meetsGoal)
            return {};
        return {best.meetsGoal ? Found::Outcome::Met : Found::Outcome::GaveUp, evaluateSpin(quest.spin, best.stops),
                best.exhaustive || (best.meetsGoal && !goal.top)};
    }
}

std::vector<Stops> routeTo(const Game &game, int feature, Job &job)
{
    std::vector<std::pair<int, std::vector<Stops>>> reached{{-1, {}}};
    for (size_t next = 0; next < reached.size(); ++next) {
        const auto [from, route] = reached[next];
        for (const int step : game.spins()) {
            const int wanted = step < 0 ? feature : step;
            const bool isReached = std::ranges::count(reached, wanted, &decltype(reached)::value_type::first) > 0;
            if (step >= 0 && (wanted == feature || isReached))
                continue;
            const Found found = findSpin(game, from, {.feature = wanted}, job, 1);
            if (found.outcome != Found::Outcome::Met)
                continue;
            std::vector<Stops> longer = route;
            longer.push_back(found.result.stops);
            if (wanted == feature)
                return longer;
            reached.emplace_back(wanted, std::move(longer));
        }
    }
    return {};
}

} // namespace rw
