#include "core/analysis/spin/known_means.h"

#include "core/analysis/spin/cluster_means.h"
#include "core/analysis/spin/means.h"

namespace rw {
namespace {

/// `kept` holds rising positions in SpinRules::rules.
SpinRules withRules(const SpinRules &spin, const std::vector<int> &kept)
{
    SpinRules part{spin.symbols, spin.reels, spin.halfStop, spin.independentCells, spin.lines, {}, {}, spin.matching};
    for (const int rule : kept)
        part.rules.push_back(spin.rules[rule]);
    for (const LinePattern &pattern : spin.patterns) {
        if (const auto at = std::ranges::lower_bound(kept, pattern.rule); at != kept.end() && *at == pattern.rule)
            part.patterns.push_back({std::uint16_t(at - kept.begin()), pattern.tier, pattern.used});
    }
    return part;
}

/// The cheapest first, since what one leaves of its time goes to the later ones.
std::vector<std::vector<int>> independentRules(const SpinRules &spin)
{
    std::vector<int> lines;
    std::ranges::merge(rulesOfKind(spin, RuleKind::Pattern), rulesOfKind(spin, RuleKind::Run),
                       std::back_inserter(lines));
    std::vector<std::vector<int>> groups{rulesOfKind(spin, RuleKind::Scatter), rulesOfKind(spin, RuleKind::Ways),
                                         lines};
    std::erase(groups, std::vector<int>());
    for (const int rule : rulesOfKind(spin, RuleKind::Cluster))
        groups.push_back({rule});
    return groups;
}

} // namespace

KnownMeans meansByRule(const SpinRules &spin, Budget &budget)
{
    using enum Mechanic;
    constexpr Mechanics supported{Patterns,       Runs,     Ways,      Clusters,        Scatters,
                                  ExpandingWilds, BothWays, HalfStops, IndependentCells};
    if (!spin.mechanics().areWithin(supported))
        return {};
    SpinSums sums;
    sums.hits.resize(size_t(Combinations(spin).size()));
    sums.wins.resize(sums.hits.size());
    std::vector<int> rest;
    const std::vector<std::vector<int>> groups = independentRules(spin);
    for (size_t left = groups.size(); const std::vector<int> &rules : groups) {
        // Twice an even share, as some rules take much longer than others.
        const double allowed = budget.nanosLeft() * std::min(2.0 / double(left--), 1.0);
        Budget share(budget.job(), allowed / 1e9, budget.bytes());
        try {
            for (const ReelRules &reel : spin.reels)
                share.spend(10.0 * reel.length());
            const SpinRules part = withRules(spin, rules);
            const bool isCluster = part.rules[0].kind == RuleKind::Cluster;
            addPartSums(sums, spin,
                        isCluster ? clusterMeans(part, share) : exactMeans(ReelwiseSpin(part, share), share), part);
        } catch (const OutOfReach &) {
            rest.insert(rest.end(), rules.begin(), rules.end());
        }
        if (!budget.isPatient())
            budget.spend(std::min(allowed - share.nanosLeft(), budget.nanosLeft()));
    }
    if (rest.empty())
        return {sums};
    std::ranges::sort(rest);
    return rest.size() == spin.rules.size() ? KnownMeans() : KnownMeans{sums, withRules(spin, rest)};
}

void addPartSums(SpinSums &sums, const SpinRules &spin, const SpinSums &partSums, const SpinRules &part)
{
    const BigInt total = lcm(sums.total, partSums.total);
    if (const BigInt scale = total / sums.total; scale != 1) {
        for (size_t combination = 0; combination < sums.hits.size(); ++combination) {
            sums.hits[combination] *= scale;
            sums.wins[combination] *= scale;
        }
        for (auto &[feature, starts] : sums.starts)
            starts *= scale;
    }
    sums.total = total;

    const BigInt scale = total / partSums.total;
    const Combinations all(spin), own(part);
    for (int index = 0; index < own.size(); ++index) {
        const auto rule = std::ranges::lower_bound(spin.rules, own[index].rule->index, {}, &PayRule::index);
        const int combination = all.reached(int(rule - spin.rules.begin()), own[index].count);
        addProduct(sums.hits[combination], partSums.hits[index], scale);
        addProduct(sums.wins[combination], partSums.wins[index], scale);
    }
    for (const auto &[feature, starts] : partSums.starts)
        addProduct(sums.starts[feature], starts, scale);
}

} // namespace rw
