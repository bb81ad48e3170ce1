#include "core/analysis/tail/branching_shape.h"

#include <set>

namespace rw {
namespace {

using FeatureSets = std::map<int, std::set<int>>;

/// By feature: those that a play of it can lead to.
FeatureSets descendantsOf(const BranchingRound &round)
{
    FeatureSets below;
    for (const auto &[feature, outcomes] : round.plays) {
        std::set<int> &own = below[feature];
        for (std::vector<int> waiting{feature}; !waiting.empty();) {
            const Outcomes &next = round.plays.at(waiting.back());
            waiting.pop_back();
            for (const auto &[starts, wins] : next) {
                for (const Start &start : starts) {
                    if (own.insert(start.feature).second)
                        waiting.push_back(start.feature);
                }
            }
        }
    }
    return below;
}

/// The sets of features that all lead to one another, or else single ones, each after all that it leads to.
std::vector<std::vector<int>> circlesInOrder(const FeatureSets &below)
{
    std::map<std::pair<size_t, std::set<int>>, std::vector<int>> byReach;
    for (auto [feature, reach] : below) {
        reach.insert(feature);
        byReach[{reach.size(), reach}].push_back(feature);
    }
    std::vector<std::vector<int>> circles;
    for (const auto &[reach, members] : byReach)
        circles.push_back(members);
    return circles;
}

ComplexLanes lanePower(ComplexLanes base, std::int64_t exponent)
{
    if (exponent == 0)
        return ComplexLanes::all(1);
    for (; exponent % 2 == 0; exponent /= 2)
        base = base * base;
    ComplexLanes power = base;
    while ((exponent /= 2) > 0) {
        base = base * base;
        if (exponent % 2 == 1)
            power = power * base;
    }
    return power;
}

/// One play of a feature with all that follows has the function G = Σ A × Π G^times, over what it may start. Where
/// features start one another, that is solved by Newton's method, a feature at a time.
class BranchingFunction final : public Generating
{
public:
    BranchingFunction(size_t features, std::vector<std::vector<int>> circles)
        : m_circles(std::move(circles))
        , m_groupsOf(features)
    {
    }

    void addPlays(const BranchingRound &round)
    {
        for (const std::vector<int> &circle : m_circles) {
            for (const int feature : circle) {
                std::map<Starts, std::vector<Term>> groups;
                for (const auto &[starts, wins] : round.plays.at(feature)) {
                    Starts within, outside;
                    for (const Start &start : starts)
                        (std::ranges::count(circle, start.feature) > 0 ? within : outside).push_back(start);
                    groups[within].push_back(termOf(outside, wins));
                }
                for (auto &[within, terms] : groups) {
                    m_groupsOf[size_t(feature)].push_back(m_groups.size());
                    m_groups.push_back({within, std::move(terms)});
                    nanosPerPoint += (circle.size() > 1 ? 15 : 4) * (3 + costOf(within));
                }
            }
        }
    }

    void addView(const Outcomes &outcomes)
    {
        std::vector<Term> &terms = m_views.emplace_back();
        for (const auto &[starts, wins] : outcomes)
            terms.push_back(termOf(starts, wins));
    }

    void evaluate(std::span<const ComplexLanes> ofInputs, std::span<ComplexLanes> ofViews,
                  std::vector<ComplexLanes> &scratch) const override
    {
        scratch.resize(m_groupsOf.size() + m_groups.size());
        const std::span values = std::span(scratch).first(m_groupsOf.size()),
                        factors = std::span(scratch).last(m_groups.size());
        for (const std::vector<int> &circle : m_circles) {
            bool goesRound = false;
            for (const int feature : circle) {
                for (const size_t group : m_groupsOf[size_t(feature)]) {
                    factors[group] = sumOf(m_groups[group].terms, ofInputs, values);
                    goesRound = goesRound || !m_groups[group].within.empty();
                }
                const size_t first = m_groupsOf[size_t(feature)][0];
                values[size_t(feature)] = m_groups[first].within.empty() ? factors[first] : ComplexLanes();
            }
            if (goesRound)
                solve(circle, factors, values);
        }
        for (size_t view = 0; view < ofViews.size(); ++view)
            ofViews[view] = sumOf(m_views[view], ofInputs, values);
    }

private:
    struct Term {
        size_t input = 0;
        double scale = 1;
        Starts starts;
    };

    /// The outcomes that start the same within a circle.
    struct Group {
        Starts within;
        std::vector<Term> terms;
    };

    static double costOf(const Starts &starts)
    {
        double nanos = 1;
        for (const Start &start : starts)
            nanos += 1 + 1.5 * std::log2(double(start.times));
        return nanos;
    }

    Term termOf(const Starts &starts, const std::vector<WinChance> &wins)
    {
        nanosPerPoint += costOf(starts);
        if (wins.back().win == 0)
            return {0, wins.back().probability, starts};
        inputs.push_back(wins);
        return {inputs.size() - 1, 1, starts};
    }

    static ComplexLanes sumOf(const std::vector<Term> &terms, std::span<const ComplexLanes> ofInputs,
                              std::span<const ComplexLanes> values)
    {
        ComplexLanes sum;
        for (const Term &term : terms) {
            ComplexLanes product = ofInputs[term.input];
            for (const Start &start : term.starts)
                product = product * lanePower(values[size_t(start.feature)], start.times);
            sum = sum.plus(product, term.scale);
        }
        return sum;
    }

    void solve(const std::vector<int> &circle, std::span<const ComplexLanes> factors,
               std::span<ComplexLanes> values) const
    {
        // Alone in its circle, a feature gains twice the digits at each step.
        const double settled = circle.size() == 1 ? 1e-20 : 1e-29;
        std::array<double, ComplexLanes::width> moved{};
        for (int steps = 0; steps < 400; ++steps) {
            moved.fill(0);
            for (const int feature : circle)
                improve(size_t(feature), factors, values, moved);
            if (std::ranges::max(moved) < settled)
                return;
        }
        for (size_t lane = 0; lane < moved.size(); ++lane) {
            for (const int feature : circle)
                values[size_t(feature)].re[lane] += moved[lane] < std::max(settled, 1e-26) ? 0 : NAN;
        }
    }

    void improve(size_t feature, std::span<const ComplexLanes> factors, std::span<ComplexLanes> values,
                 std::array<double, ComplexLanes::width> &moved) const
    {
        ComplexLanes &value = values[feature];
        ComplexLanes image, slope;
        for (const size_t group : m_groupsOf[feature]) {
            ComplexLanes product = factors[group];
            std::int64_t own = 0;
            for (const Start &start : m_groups[group].within) {
                own = size_t(start.feature) == feature ? start.times : own;
                product = product
                          * lanePower(values[size_t(start.feature)], start.times - (size_t(start.feature) == feature));
            }
            slope = slope.plus(product, double(own));
            image = image.plus(own > 0 ? product * value : product);
        }
        ComplexLanes next = value.plus(image.plus(value, -1) * slope.repeated());
        for (size_t lane = 0; lane < moved.size(); ++lane) {
            const double size = next.re[lane] * next.re[lane] + next.im[lane] * next.im[lane];
            // Off the real axis the answer lies in the unit disc, where a plain step never leaves it.
            if (next.im[lane] != 0 && size > 1 && std::isfinite(size)) {
                next.re[lane] = image.re[lane];
                next.im[lane] = image.im[lane];
            }
            const double across = next.re[lane] - value.re[lane], up = next.im[lane] - value.im[lane];
            moved[lane] = std::max(moved[lane], (across * across + up * up) / std::max(size, 1.0));
        }
        value = next;
    }

    std::vector<std::vector<int>> m_circles;
    std::vector<Group> m_groups;
    /// By feature, with the group that starts nothing within first.
    std::vector<std::vector<size_t>> m_groupsOf;
    std::vector<std::vector<Term>> m_views;
};

TopWin topOfOutcomes(const Outcomes &outcomes, const std::map<int, TopWin> &ofPlays)
{
    TopWin top{TopWin::Known};
    double mass = 0;
    for (const auto &[starts, wins] : outcomes) {
        TopWin own = topOf(wins);
        for (const Start &start : starts)
            own = chainedTop(own, ofPlays.at(start.feature), start.times);
        raiseTop(top, own);
        for (const WinChance &win : wins)
            mass += win.probability;
    }
    top.chance = std::min(top.chance / mass, 1.0);
    return top;
}

std::map<int, TopWin> topsOfPlays(const BranchingRound &round, const FeatureSets &below,
                                  const std::vector<std::vector<int>> &circles)
{
    const auto pays = [&](int feature) {
        return std::ranges::any_of(round.plays.at(feature),
                                   [](const auto &entry) { return entry.second.back().win > 0; });
    };
    std::map<int, TopWin> tops;
    for (const std::vector<int> &circle : circles) {
        for (const int feature : circle) {
            if (below.at(feature).contains(feature))
                tops[feature] = {std::ranges::any_of(below.at(feature), pays) ? TopWin::Unbounded : TopWin::Known, 0,
                                 1};
            else if (std::ranges::count(round.goingOn, feature) > 0)
                tops[feature] = {TopWin::Unbounded};
            else
                tops[feature] = topOfOutcomes(round.plays.at(feature), tops);
        }
    }
    return tops;
}

/// What the openings start of one of the machine's features, without their own wins.
Outcomes startsOfOne(const Game &game, const Outcomes &opening, int origin)
{
    Outcomes own;
    for (const auto &[all, wins] : opening) {
        Starts starts = all;
        std::erase_if(starts,
                      [&](const Start &start) { return game.features[size_t(start.feature)].origin != origin; });
        for (const WinChance &win : starts.empty() ? std::span<const WinChance>() : std::span(wins))
            own.try_emplace(starts, 1).first->second[0].probability += win.probability;
    }
    return own;
}

} // namespace

RoundShape branchingShape(const Game &game, const BranchingRound &round)
{
    const FeatureSets below = descendantsOf(round);
    const std::vector<std::vector<int>> circles = circlesInOrder(below);
    const std::map<int, TopWin> tops = topsOfPlays(round, below, circles);
    auto function = std::make_unique<BranchingFunction>(game.features.size(), circles);
    function->addPlays(round);

    RoundShape shape{.tops = {topOfOutcomes(round.opening, tops)}};
    Outcomes withFeatures = round.opening;
    if (auto without = withFeatures.extract(Starts()))
        shape.direct = std::move(without.mapped());
    function->addView(withFeatures);
    for (int origin = 0; origin < game.designedFeatures(); ++origin) {
        if (const Outcomes own = startsOfOne(game, withFeatures, origin); !own.empty()) {
            function->addView(own);
            shape.features.push_back(origin);
            shape.tops.push_back(topOfOutcomes(own, tops));
        }
    }
    shape.function = std::move(function);
    return shape;
}

} // namespace rw
