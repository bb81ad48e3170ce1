#include "core/analysis/law/scene_laws.h"
#include "core/analysis/law/scene_sweep.h"

namespace rw {
namespace {

/// What the counting rules make of a window.
struct CountedEnd {
    Money win = 0;
    Starts starts;
    /// One of them tumbles, and so is a win for the meter.
    bool tumbles = false;
    std::vector<StuckAt> stuck;
};

void readEnd(const SceneSubject &subject, const WindowTally &tally, ScatterState end, const Rational *factor,
             CountedEnd &read)
{
    read.win = 0;
    read.starts.clear();
    read.tumbles = false;
    tally.listStuck(end, read.stuck);
    for (size_t index = 0; index < tally.plan().rules.size(); ++index) {
        const int reached = tally.combination(end, index);
        if (reached < 0)
            continue;
        const Combination &combination = subject.compiled.combinations[reached];
        if (combination.times > 0)
            addStart(read.starts, combination.feature(), combination.times);
        if (!factor)
            continue;
        const Rational pay = tally.pay(end, index);
        read.win = addSpinWins(read.win, roundedWin(combination.rule->boosted ? Rational(pay * *factor) : pay));
        read.tumbles = read.tumbles || (combination.rule->tumbles && (combination.times > 0 || pay * 2 >= 1));
    }
}

/// A sweep adds up one number. Its low digits count the awards that start features or pay nothing, and the rest is the
/// win.
class AwardDigits
{
public:
    AwardDigits(const SceneSpin &compiled, std::int64_t mostAwards)
        : m_compiled(compiled)
        , m_mostAwards(mostAwards)
        , m_countsWins(compiled.spin.parts.meter && compiled.spin.parts.meter->counts == MeterCounts::Wins)
    {
        std::map<int, std::int64_t> mostTimes;
        for (int index = 0; index < compiled.combinations.size(); ++index) {
            if (const Combination &each = compiled.combinations[index];
                each.times > 0 && each.rule->traits().takesWilds)
                mostTimes[each.feature()] = std::max(mostTimes[each.feature()], each.times);
        }
        m_unit = m_countsWins ? mostAwards + 1 : 1;
        for (const auto &[feature, times] : mostTimes) {
            m_places[feature] = {m_unit, times * mostAwards + 1};
            if (__builtin_mul_overflow(m_unit, times * mostAwards + 1, &m_unit))
                throw OutOfReach();
        }
    }

    Money encoded(const Award &award, const Rational &exact) const
    {
        const Combination &combination = m_compiled.combinations[award.combination];
        const Money amount = ExactPay(exact).times(1);
        if (m_unit > 1 && (double(amount) + 1) * double(m_unit) * double(m_mostAwards) > double(largestSpinWin))
            throw OutOfReach();
        if (combination.times > 0)
            return amount * m_unit + combination.times * m_places.at(combination.feature()).first;
        return amount * m_unit + (amount == 0 && m_countsWins ? 1 : 0);
    }

    Money winOf(Money sum) const { return sum / m_unit; }

    void addStarts(Money sum, Starts &starts) const
    {
        for (const auto &[feature, place] : m_places) {
            if (const std::int64_t times = sum / place.first % place.second; times > 0)
                addStart(starts, feature, times);
        }
    }

private:
    const SceneSpin &m_compiled;
    std::int64_t m_mostAwards;
    bool m_countsWins;
    Money m_unit = 1;
    /// By feature: what one play of it adds, and the base of its digit.
    std::map<int, std::pair<Money, Money>> m_places;
};

void addSweptScene(const SceneSubject &subject, const ReelScene<double> &scene, TurnCollector &turns, Budget &budget)
{
    const SpinRules &spin = subject.compiled.spin;
    const bool countsWins = spin.parts.meter && spin.parts.meter->counts == MeterCounts::Wins;
    SceneSweep sweep(subject, scene, {countingRules(spin), true, true}, budget);
    const AwardDigits digits(subject.compiled, sweep.mostAwards());
    bool anyBoosted = false, scalesWhole = true;
    sweep.forEachAward([&](const Award &award) {
        const bool isBoosted = subject.compiled.combinations[award.combination].rule->boosted;
        anyBoosted = anyBoosted || isBoosted;
        scalesWhole = scalesWhole && isBoosted && exactPayOf(subject.compiled, award, 1).get_den() == 1;
    });

    // Wins that need no rounding can be multiplied after the sweep. Any other factor needs a sweep of its own.
    std::vector<Rational> factors;
    std::map<Rational, std::vector<bool>> endsBySweep;
    budget.spend(600.0 * sweep.tally.ends());
    for (ScatterState end = 0; end < sweep.tally.ends(); ++end) {
        const Rational &factor = factors.emplace_back(sweep.tally.factor(end));
        const bool comesAfter = !anyBoosted || (scalesWhole && factor.get_den() == 1 && factor <= largestSpinWin);
        endsBySweep.try_emplace(comesAfter ? 1 : factor, sweep.tally.ends()).first->second[end] = true;
    }
    const double before = budget.spent();
    for (double done = 0; const auto &entry : endsBySweep) {
        const Rational &applied = entry.first;
        sweep.forEachAward(
            [&](Award &award) { award.amount = digits.encoded(award, exactPayOf(subject.compiled, award, applied)); });
        std::vector<PartialWin> sums = sweep.run();
        std::erase_if(sums, [&](const PartialWin &sum) { return !entry.second[sum.scatters]; });
        std::ranges::stable_sort(sums, {}, &PartialWin::scatters);
        budget.spend(200 * double(sums.size()));
        CountedEnd read;
        Starts starts;
        for (size_t at = 0; at < sums.size(); ++at) {
            const auto [sum, chance, end] = sums[at];
            if (at == 0 || end != sums[at - 1].scatters)
                readEnd(subject, sweep.tally, end, &factors[end], read);
            const std::uint64_t scale = anyBoosted && applied == 1 ? factors[end].get_num().get_ui() : 1;
            digits.addStarts(sum, starts = read.starts);
            const std::int64_t gain = countsWins ? std::int64_t(sum > 0 || read.tumbles) : sweep.tally.gain(end);
            const auto win = Money(std::min(Wide(digits.winOf(sum)) * scale, Wide(overLimit)));
            turns.add(turns.turnAt(starts, gain, read.stuck), addSpinWins(win, read.win), chance);
        }
        budget.hold(turns.bytes());
        ++done;
        budget.expect((budget.spent() - before) / done * (double(endsBySweep.size()) - done));
    }
}

} // namespace

bool hasCountedTurns(const SpinRules &spin)
{
    return !spin.mechanics().has(Mechanic::StartsByOtherRules)
           && !(spin.parts.meter && spin.parts.meter->counts == MeterCounts::Wins);
}

std::vector<Turn> countedTurns(const SceneSubject &subject, StuckSets &stuckSets, Budget &budget)
{
    std::vector<int> starting = countingRules(subject.compiled.spin);
    std::erase_if(starting, [&](int position) { return subject.compiled.spin.rules[size_t(position)].times.empty(); });
    TurnCollector turns;
    forEachScene<double>(subject, budget, [&](const ReelScene<double> &scene) {
        const WindowTally tally(subject, {starting, false, true}, scene.reels, budget);
        const std::vector<double> chances = tally.chances(scene, budget);
        budget.spend(900.0 * tally.ends());
        CountedEnd read;
        for (ScatterState end = 0; end < tally.ends(); ++end) {
            readEnd(subject, tally, end, nullptr, read);
            if (chances[end] > 0)
                turns.add(turns.turnAt(read.starts, tally.gain(end), read.stuck), 0, chances[end]);
        }
        budget.hold(turns.bytes());
    });
    return turns.turns(stuckSets, false);
}

std::vector<Turn> sweptTurns(const SceneSubject &subject, StuckSets &stuckSets, Budget &budget)
{
    TurnCollector turns;
    forEachScene<double>(subject, budget,
                         [&](const ReelScene<double> &scene) { addSweptScene(subject, scene, turns, budget); });
    return turns.turns(stuckSets, true);
}

std::vector<double> sceneChances(const SceneSubject &subject, std::vector<double> hits, Budget &budget)
{
    const SceneSpin &compiled = subject.compiled;
    // No other combination can come twice in a window.
    std::map<int, double> swept;
    for (int index = 0; index < compiled.combinations.size(); ++index) {
        const RuleTraits &traits = compiled.combinations[index].rule->traits();
        if (hits[size_t(index)] > 0 && (traits.onLines || (traits.takesWilds && compiled.spin.matching.bothWays)))
            swept[index] = 0;
    }
    if (swept.empty())
        return hits;
    forEachScene<double>(subject, budget, [&](const ReelScene<double> &scene) {
        SceneSweep sweep(subject, scene, {.boosts = true}, budget);
        std::map<Rational, std::vector<bool>> endsByFactor;
        for (ScatterState end = 0; end < sweep.tally.ends(); ++end)
            endsByFactor.try_emplace(sweep.tally.factor(end), sweep.tally.ends()).first->second[end] = true;
        for (auto &chance : swept) {
            // Factors under which the same awards pay something share a sweep.
            std::vector<Money> marks, sweptMarks;
            std::vector<PartialWin> sums;
            for (const auto &entry : endsByFactor) {
                marks.clear();
                sweep.forEachAward([&](Award &award) {
                    marks.push_back(award.amount = award.combination == chance.first
                                                   && (compiled.combinations[chance.first].times > 0
                                                       || exactPayOf(compiled, award, entry.first) * 2 >= 1));
                });
                if (std::exchange(sweptMarks, marks) != marks)
                    sums = sweep.run();
                for (const PartialWin &sum : sums)
                    chance.second += sum.win > 0 && entry.second[sum.scatters] ? sum.chance : 0;
            }
        }
    });
    for (const auto &[index, chance] : swept)
        hits[size_t(index)] = chance;
    return hits;
}

} // namespace rw
