#include "core/analysis/search/lures.h"

#include "core/features/choice/choice.h"
#include "core/rules/counting.h"

#include <algorithm>

namespace rw {
namespace {

/// A wild is nearly as good as the symbol, but wilds alone would pay as something else.
double missAt(const Match &match, SymbolIndex symbol)
{
    return match.natural[symbol] ? 0 : match.helping[symbol] ? 0.1 : 1;
}

double missesOnLines(const SpinRules &spin, const Window &window, const PayRule &rule, std::int64_t count)
{
    const auto pattern = std::ranges::find_if(spin.patterns, [&](const LinePattern &each) {
        return spin.rules[each.rule].index == rule.index
               && (rule.traits().byPosition || rule.pays[each.tier].count == count);
    });
    double least = spin.reelCount();
    if (pattern == spin.patterns.end())
        return least;
    for (const Line &line : spin.lines) {
        double misses = 0;
        for (int reel = 0; reel < spin.reelCount(); ++reel) {
            const std::vector<SymbolIndex> &cells = window[size_t(reel)];
            const auto row = size_t(line[size_t(reel)]);
            if ((pattern->used >> reel & 1) != 0)
                misses += missAt(rule.matchAt(reel), row < cells.size() ? cells[row] : emptyCell);
        }
        least = std::min(least, misses);
    }
    return least;
}

double missesOfWays(const Window &window, const PayRule &rule, std::int64_t count)
{
    double misses = 0;
    for (int reel = 0; reel < std::ssize(window) && reel <= count; ++reel) {
        double least = 1;
        for (const SymbolIndex symbol : window[size_t(reel)])
            least = std::min(least, missAt(rule.matches[0], symbol));
        misses += reel < count ? least : 1 - least;
    }
    return misses;
}

double missesOfCluster(const SpinRules &spin, const Window &window, const PayRule &rule, std::int64_t count)
{
    const PayRule any{.kind = rule.kind, .matches = rule.matches, .pays = {{1, 0}}};
    std::int64_t largest = 0;
    for (const Win &group : clusterWins(spin, any, window))
        largest = std::max<std::int64_t>(largest, std::ssize(group.cells));
    const std::int64_t shown = countCells({rule.matches[0].natural}, window).count;
    return double(std::abs(largest - count)) + 0.3 * double(std::max<std::int64_t>(count - shown, 0));
}

double missesOfRow(const SpinRules &spin, const SpinResult &result, const Window &window, const PayRule &rule,
                   std::int64_t count)
{
    const auto apart = [&](const CountRules &counted) {
        return double(std::abs(countCells(counted, window, result.stuck).count - count));
    };
    switch (rule.kind) {
    case RuleKind::Pattern:
    case RuleKind::Run:
        return missesOnLines(spin, expandedWindow(spin, window), rule, count);
    case RuleKind::Ways:
        return missesOfWays(expandedWindow(spin, window), rule, count);
    case RuleKind::Cluster:
        return missesOfCluster(spin, expandedWindow(spin, window), rule, count);
    case RuleKind::Scatter:
        return apart(rule.counted);
    case RuleKind::Special:
        return apart({SymbolMask().set(result.special), CountBy::Reels});
    case RuleKind::Collect:
        return apart(rule.counted) + apart({rule.matches[0].natural});
    }
    return 0;
}

} // namespace

double nearnessToRow(const SpinRules &spin, const SpinResult &result, const PayRule &rule, std::int64_t count)
{
    return -missesOfRow(spin, result, (rule.cascades() ? result.windows.front() : result.windows.back()).window, rule,
                        count);
}

std::vector<int> featuresNamedBy(const Game &game, int feature)
{
    std::vector<int> named;
    if (const BonusRules *bonus = feature < 0 ? nullptr : game.features[size_t(feature)].bonus()) {
        if (const auto *choice = dynamic_cast<const ChoiceRules *>(bonus))
            std::ranges::transform(choice->options, std::back_inserter(named), &ChoiceTerms::Option::feature);
    } else if (feature < 0 && !game.bought.empty()) {
        for (const auto &[bought, times] : game.bought)
            named.push_back(bought);
    } else {
        for (const SpinRules *spin : game.spinOf(feature).playedSpins()) {
            std::ranges::transform(spin->rules, std::back_inserter(named), &PayRule::feature);
            named.push_back(spin->parts.meter ? spin->parts.meter->feature : -1);
        }
    }
    std::erase(named, -1);
    return named;
}

FeatureDistances::FeatureDistances(const Game &game, int target)
    : m_game(game)
    , m_steps(size_t(game.designedFeatures() + 1), unreachable)
{
    m_steps[size_t(target + 1)] = 0;
    std::vector<int> designed = game.plays();
    designed.resize(m_steps.size());
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (const int feature : designed) {
            for (const int next : featuresNamedBy(game, feature)) {
                if (from(next) + 1 < from(feature)) {
                    m_steps[size_t(feature + 1)] = from(next) + 1;
                    hasChanged = true;
                }
            }
        }
    }
}

int FeatureDistances::from(int feature) const
{
    return m_steps[feature < 0 ? 0 : size_t(m_game.features[size_t(feature)].origin + 1)];
}

int FeatureDistances::ahead(const RoundState &state) const
{
    int least = unreachable;
    for (const FeatureRun &run : state.runs) {
        if (run.played < run.total)
            least = std::min(least, from(run.feature));
    }
    return least;
}

bool hasPlaysAhead(const RoundState &state)
{
    return std::ranges::any_of(state.runs, [](const FeatureRun &run) { return run.played < run.total; });
}

} // namespace rw
