#include "core/analysis/sample/rare_aims.h"

#include "core/analysis/spin/rare_prizes.h"

#include <numeric>

namespace rw {
namespace {

/// The symbols of a strip that fit the rule on this reel, or often turn into one that does.
SymbolMask fittingOnStrip(const SpinRules &spin, const PayRule &rule, int reel)
{
    SymbolMask fitting = rule.matchAt(reel).natural | rule.matchAt(reel).helping;
    for (auto modifier = spin.parts.modifiers.rbegin(); modifier != spin.parts.modifiers.rend(); ++modifier) {
        if (const auto *rules = std::get_if<ReplacementRules>(&*modifier)) {
            double fits = 0, total = 0;
            for (size_t index = 0; index < rules->with.values.size(); ++index) {
                total += double(rules->with.weights[index]);
                fits += fitting[rules->with.values[index]] ? double(rules->with.weights[index]) : 0;
            }
            fitting[rules->symbol] = fits > 0.02 * total;
        }
    }
    return fitting;
}

unsigned reelsAimedAt(const SpinRules &spin, const Combination &combination)
{
    for (const LinePattern &pattern : spin.patterns) {
        if (&spin.rules[pattern.rule] == combination.rule
            && combination.rule->pays[pattern.tier].count == combination.count)
            return pattern.used;
    }
    return combination.rule->traits().countsReels ? (1U << std::min<std::int64_t>(combination.count, limits::reels)) - 1
                                                  : combination.rule->counted.reels;
}

/// By what a stop adds to the combination's count: the chance of that, over the reel's heights.
using ScoreChances = std::array<double, limits::rows + 1>;

std::vector<ScoreChances> scoresOfStops(const SpinRules &spin, int index, const Combination *combination)
{
    const ReelRules &reel = spin.reels[size_t(index)];
    if (!combination || (reelsAimedAt(spin, *combination) >> index & 1) == 0)
        return std::vector(reel.symbols.size(), ScoreChances{1});
    const PayRule &rule = *combination->rule;
    const SymbolMask fitting = fittingOnStrip(spin, rule, index);
    const CountBy by = rule.traits().countsReels || rule.kind == RuleKind::Special ? CountBy::Reels : rule.counted.by;
    const Lottery<int> heights = spin.parts.heights.empty() ? Lottery<int>{{spin.independentCells ? 1 : reel.rows}, {1}}
                                                            : spin.parts.heights[size_t(index)];
    const auto total = double(std::accumulate(heights.weights.begin(), heights.weights.end(), std::uint64_t(0)));
    std::vector<ScoreChances> scores(reel.symbols.size());
    for (size_t entry = 0; entry < heights.values.size(); ++entry) {
        const int rows = heights.values[entry];
        for (int stop = 0; stop < reel.length(); ++stop) {
            int cells = 0;
            for (int row = 0; row < rows; ++row)
                cells += fitting[reel.at(stop - (rows - 1) / 2 + row)];
            const int score = by == CountBy::Cells ? cells : by == CountBy::Reels ? int(cells > 0) : int(cells == rows);
            scores[size_t(stop)][size_t(score)] += double(heights.weights[entry]) / total;
        }
    }
    return scores;
}

/// The sums of chance × tilt^score, and of that times the score.
std::pair<double, double> tiltedSums(const ScoreChances &chances, double tilt)
{
    double sum = 0, scores = 0, power = 1;
    for (size_t score = 0; score < chances.size(); ++score, power *= tilt) {
        sum += chances[score] * power;
        scores += chances[score] * power * double(score);
    }
    return {sum, scores};
}

/// The factor for each point of score under which the mean count is nearly `wanted`.
double tiltFor(const SpinRules &spin, const std::vector<std::vector<ScoreChances>> &scores, double wanted)
{
    std::vector<ScoreChances> byReel(scores.size());
    for (size_t reel = 0; reel < scores.size(); ++reel) {
        for (size_t stop = 0; stop < scores[reel].size(); ++stop) {
            for (size_t score = 0; score < byReel[reel].size(); ++score)
                byReel[reel][score] += double(spin.reels[reel].weights[stop]) * scores[reel][stop][score];
        }
    }
    double tilt = 1;
    for (; tilt < 1e9; tilt *= 1.25) {
        double mean = 0;
        for (size_t reel = 0; reel < byReel.size(); ++reel) {
            const auto [sum, scored] = tiltedSums(byReel[reel], tilt);
            mean += scored / sum * (spin.independentCells ? spin.reels[reel].rows : 1);
        }
        if (mean >= wanted - 0.4)
            break;
    }
    return tilt;
}

} // namespace

bool mayWin(const SpinRules &spin, const Combination &combination)
{
    return !spin.parts.modifiers.empty() || spin.parts.sticky || !combination.rule->traits().hasPays
           || mayHappen(spin, combination);
}

RareThings rareThingsOf(const RoundEngine &engine, const RoundSums &trial)
{
    constexpr std::int64_t fewHits = 25;
    constexpr size_t mostRows = 24;
    const auto price = double(engine.game().price);
    RareThings rare;
    std::map<int, std::multimap<double, std::tuple<PlayedSpin, int, std::int64_t>, std::greater<>>> byFeature;
    for (size_t index = 0; index < trial.spins.size(); ++index) {
        const RoundSums::Spin &seen = trial.spins[index];
        if (engine.spins()[index].chance < 0.002)
            rare.spins.insert(seen.id);
        const SpinRules &spin = seen.id.rules(engine.game());
        const Combinations combinations(spin);
        for (int row = 0; row < combinations.size(); ++row) {
            const Combination &each = combinations[row];
            // What a feature is worth is not known yet, so a rare start is taken to matter.
            const double prize = (each.pay ? toDouble(*each.pay) / price : 100) + (each.times > 0 ? 1e4 : 0);
            if (seen.rows[size_t(row)].seen < fewHits && prize >= 10 && each.rule->kind != RuleKind::Collect
                && mayWin(spin, each))
                byFeature[seen.id.feature].insert({prize, {seen.id, each.rule->index, each.count}});
        }
    }
    for (const auto &[feature, rows] : byFeature) {
        for (auto row = rows.begin(); row != rows.end() && size_t(std::distance(rows.begin(), row)) < mostRows; ++row)
            rare.rows.insert(row->second);
    }
    return rare;
}

RareAims::RareAims(const RoundEngine &engine, int feature, const RareThings &rare)
    : m_engine(engine)
    , m_marked(engine.spins().size())
{
    for (size_t spin = 0; spin < m_marked.size(); ++spin) {
        const PlayedSpin id = engine.spins()[spin].id;
        if (id.feature != feature)
            continue;
        if ((m_marked[spin].whole = rare.spins.contains(id)))
            addAim(spin, nullptr);
        const Combinations combinations(id.rules(engine.game()));
        for (int row = 0; row < combinations.size(); ++row) {
            m_marked[spin].rows.push_back(
                rare.rows.contains({id, combinations[row].rule->index, combinations[row].count}));
            if (m_marked[spin].rows.back())
                addAim(spin, &combinations[row]);
        }
    }
}

void RareAims::addAim(size_t spin, const Combination *combination)
{
    const SpinRules &rules = m_engine.spins()[spin].id.rules(m_engine.game());
    std::vector<std::vector<ScoreChances>> scores;
    for (int reel = 0; reel < rules.reelCount(); ++reel)
        scores.push_back(scoresOfStops(rules, reel, combination));
    const double tilt = tiltFor(rules, scores, combination ? double(combination->count) : 0);
    StopAim &aim = m_aims.emplace_back(StopAim{spin});
    for (size_t reel = 0; reel < scores.size(); ++reel) {
        Tilt &own = aim.tilts.emplace_back();
        double sum = 0;
        for (size_t stop = 0; stop < scores[reel].size(); ++stop) {
            const double boost = own.boosts.emplace_back(tiltedSums(scores[reel][stop], tilt).first);
            own.ends.push_back(sum += boost * double(rules.reels[reel].weights[stop]));
        }
        for (size_t stop = 0; stop < own.ends.size(); ++stop) {
            own.boosts[stop] *= double(rules.reels[reel].totalWeight) / sum;
            own.ends[stop] /= sum;
        }
    }
}

size_t RareAims::draw(Random &random, Stops &stops) const
{
    const StopAim &aim = m_aims[random.below(m_aims.size())];
    const SpinRules &rules = m_engine.spins()[aim.spin].id.rules(m_engine.game());
    stops.clear();
    for (size_t reel = 0; reel < aim.tilts.size(); ++reel) {
        const std::vector<double> &ends = aim.tilts[reel].ends;
        for (int dial = rules.independentCells ? rules.reels[reel].rows : 1; dial > 0; --dial) {
            const int index = int(std::ranges::upper_bound(ends, drawShare(random)) - ends.begin());
            stops.push_back({index, sgn(rules.halfStop) != 0 && drawShare(random) < rules.halfStop.get_d()});
        }
    }
    return aim.spin;
}

double RareAims::boost(size_t spin, const Stops &stops) const
{
    const SpinRules &rules = m_engine.spins()[spin].id.rules(m_engine.game());
    double sum = 0;
    for (const StopAim &aim : m_aims) {
        if (aim.spin != spin)
            continue;
        double product = 1;
        auto stop = stops.begin();
        for (size_t reel = 0; reel < aim.tilts.size(); ++reel) {
            for (int dial = rules.independentCells ? rules.reels[reel].rows : 1; dial > 0; --dial)
                product *= aim.tilts[reel].boosts[size_t(stop++->index)];
        }
        sum += product;
    }
    return sum / double(m_aims.size()) / m_engine.spins()[spin].chance;
}

} // namespace rw
