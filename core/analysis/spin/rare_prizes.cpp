#include "core/analysis/spin/rare_prizes.h"

#include "core/analysis/compiled/reading.h"
#include "core/analysis/judges/stop_drawer.h"

namespace rw {
namespace {

/// A prize is rare if a fair trial of so many spins meets it fewer times than this.
constexpr int trialSpins = 100'000;
constexpr size_t fewHits = 50;
constexpr size_t mostAims = 32;
constexpr size_t mostAimBytes = size_t(64) << 20;

AimTarget targetOf(const SpinRules &spin, const PayRule &rule)
{
    const RuleTraits traits = rule.traits();
    AimTarget target{.place = traits.onLines       ? AimTarget::OnALine
                              : traits.countsReels ? AimTarget::OnEachReel
                                                   : AimTarget::Anywhere,
                     .seesExpansion = traits.takesWilds};
    for (int reel = 0; reel < spin.reelCount(); ++reel) {
        Match &match = target.symbols.emplace_back(rule.matchAt(reel));
        if (spin.matching.bothWays) {
            match.natural |= rule.matchAt(spin.reelCount() - 1 - reel).natural;
            match.helping |= rule.matchAt(spin.reelCount() - 1 - reel).helping;
        }
        if (!traits.takesWilds)
            match.helping.reset();
    }
    return target;
}

/// The wilds that multiply by more than `least`.
AimTarget multipliersAbove(const SpinRules &spin, std::int64_t least)
{
    Match wilds;
    for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol)
        wilds.natural[symbol] = spin.symbols[symbol].wild && spin.symbols[symbol].multiplier > least;
    return {std::vector(spin.reels.size(), wilds)};
}

/// Fits an aim to one prize by the cross-entropy method: it is tilted until it hits, and then learns from its hits.
class AimSearch
{
public:
    /// Gives how much a spin counts: 0 if it is no hit.
    using Score = std::function<double(const Verdict &)>;

    AimSearch(const Judge &judge, Aim &aim, size_t dials, Score score, Budget &budget)
        : m_judge(judge)
        , m_aim(aim)
        , m_score(std::move(score))
        , m_budget(budget)
        , m_stops(dials)
    {
    }

    /// False if the prize was not met.
    bool run()
    {
        constexpr int mostLessons = 10, drawsPerLesson = 1500;
        constexpr double learnt = 400;
        if (!tiltUntilItHits())
            return false;
        for (int lesson = 0; lesson < mostLessons; ++lesson) {
            shoot(drawsPerLesson);
            double sum = 0, squares = 0;
            for (const Aim::Hit &hit : m_hits) {
                sum += hit.weight;
                squares += hit.weight * hit.weight;
            }
            if (!std::isnormal(squares))
                continue;
            m_aim.learn(m_hits, sum * sum / squares);
            if (lesson > 0 && sum * sum / squares >= learnt)
                break;
        }
        return true;
    }

private:
    bool tiltUntilItHits()
    {
        constexpr size_t enough = 6;
        size_t most = 0;
        std::pair best(1.0, false);
        for (const bool levelled : {false, true}) {
            for (double strength = 1; most < enough && strength <= (levelled ? 64 : 65536); strength *= 2) {
                m_aim.tilt(strength, levelled);
                shoot(128);
                if (m_hits.size() > most) {
                    most = m_hits.size();
                    best = {strength, levelled};
                }
            }
        }
        m_aim.tilt(best.first, best.second);
        return most > 0;
    }

    void shoot(int draws)
    {
        m_hits.clear();
        for (int done = 0; done < draws && m_budget.nanosLeft() > 0; ++done) {
            m_aim.draw(m_random, m_stops);
            m_judge.judge(m_stops, m_verdict);
            double nanos = 90.0 * double(m_stops.size()) + 1.5 * m_judge.nanosOf(m_verdict);
            if (const double score = m_score(m_verdict); score > 0) {
                m_hits.push_back({m_stops, score / m_aim.boost(m_stops)});
                nanos += 200 + 3 * m_aim.boostNanos();
            }
            m_budget.spend(std::min(nanos, m_budget.nanosLeft()));
        }
    }

    const Judge &m_judge;
    Aim &m_aim;
    Score m_score;
    Budget &m_budget;
    Random m_random{0, 1};
    Stops m_stops;
    Verdict m_verdict;
    std::vector<Aim::Hit> m_hits;
};

struct FairTrial {
    /// By combination.
    std::vector<size_t> hits;
    /// A win that only a few of its spins reached.
    Money largeWin = 1;
    double nanos = 0;
};

FairTrial tryFairly(const SpinRules &spin, const Judge &judge, double nanos, const Job &job)
{
    FairTrial trial{std::vector<size_t>(size_t(Combinations(spin).size()))};
    const StopDrawer drawer(spin);
    Random random(0);
    Stops stops(drawer.stopCount());
    Verdict verdict;
    std::vector<Money> wins;
    while (wins.size() < trialSpins && trial.nanos < nanos) {
        job.throwIfCancelled();
        drawer.draw(random, stops);
        judge.judge(stops, verdict);
        trial.nanos += 30 + 1.5 * judge.nanosOf(verdict);
        wins.push_back(verdict.win);
        for (const Payment &payment : verdict.payments)
            ++trial.hits[size_t(payment.combination)];
    }
    if (wins.size() > fewHits) {
        std::ranges::nth_element(wins, wins.begin() + fewHits, std::greater());
        trial.largeWin = wins[fewHits] + 1;
    }
    return trial;
}

/// The rare combinations, those that start a feature first and then from the largest pay down.
std::vector<int> rareCombinations(const SpinRules &spin, const Combinations &combinations, const FairTrial &trial)
{
    std::vector<int> rare;
    for (int index = 0; index < combinations.size(); ++index) {
        if (trial.hits[size_t(index)] < fewHits)
            rare.push_back(index);
    }
    std::ranges::stable_sort(rare, std::greater(), [&](int index) {
        return std::pair(combinations[index].times > 0, prizeOf(spin, combinations[index], [](int) { return 0.0; }));
    });
    return rare;
}

/// The most cells of a reel that can fit at once.
int mostFitting(const SpinRules &spin, const ReelRules &reel, const SymbolMask &symbols)
{
    if (std::ranges::none_of(reel.symbols, [&](SymbolIndex symbol) { return symbols[symbol]; }))
        return 0;
    if (spin.cascades() || spin.independentCells || hasExpandingWilds(spin))
        return reel.rows;
    int most = 0;
    for (int stop = 0; stop < reel.length(); ++stop) {
        const Column column = landedColumn(reel, stop);
        most = std::max(most, int(std::count_if(column.begin(), column.begin() + reel.rows,
                                                [&](SymbolIndex symbol) { return symbols[symbol]; })));
    }
    return most;
}

} // namespace

double prizeOf(const SpinRules &spin, const Combination &combination, const FeatureWorth &worthOf)
{
    const double multiplier = spin.cascades() ? std::max(toDouble(spin.cascadeMultipliers[0]), 1.0) : 1;
    return (combination.pay ? multiplier * toDouble(*combination.pay) : 0)
           + (combination.times > 0
                  ? double(combination.times) * worthOf(combination.rule->featureAt(combination.count))
                  : 0);
}

bool mayHappen(const SpinRules &spin, const Combination &combination)
{
    const AimTarget target = targetOf(spin, *combination.rule);
    if (target.place == AimTarget::OnALine && spin.lines.empty())
        return false;
    std::int64_t most = 0;
    bool anyNatural = target.place == AimTarget::OnALine && !spin.matching.needsNatural;
    for (size_t reel = 0; reel < spin.reels.size(); ++reel) {
        const Match &match = target.symbols[reel];
        const int cells = mostFitting(spin, spin.reels[reel], match.natural | match.helping);
        most += target.place == AimTarget::Anywhere ? cells : std::min(cells, 1);
        anyNatural = anyNatural || mostFitting(spin, spin.reels[reel], match.natural) > 0;
    }
    return anyNatural && most >= combination.count;
}

RarePrizes::RarePrizes(const SpinRules &spin, const Judge &judge, double nanos, Job &job)
{
    const FairTrial trial = tryFairly(spin, judge, nanos / 4, job);
    const Combinations combinations(spin);
    const size_t dials = StopDrawer(spin).stopCount();
    m_isAimedAt.resize(trial.hits.size());
    m_nanos = trial.nanos;
    size_t bytes = 0;
    const auto hasRoom = [&] { return m_nanos < 0.98 * nanos && m_aimed.size() < mostAims && bytes < mostAimBytes; };
    const auto search = [&](const AimTarget &target, int combination, const AimSearch::Score &score) {
        Aim aim(spin, target);
        const double allowed = (nanos - m_nanos) / 3;
        Budget budget(job, allowed / 1e9, 0);
        const bool isMet = AimSearch(judge, aim, dials, score, budget).run();
        m_nanos += allowed - budget.nanosLeft() + 8.0 * double(aim.bytes());
        if (!isMet)
            return false;
        // An aim learns the likeliest ways to its prize. Cascades make it in many others, each of them less likely.
        std::vector<Aim> aims{aim};
        if (spin.cascades())
            aims.insert(aims.end(), {aim.raised(spin, 0.35), aim.raised(spin, 0.6), aim.raised(spin, 0.8)});
        for (const Aim &each : aims) {
            bytes += each.bytes();
            m_boostNanos += each.boostNanos();
            m_nanos += 3.0 * double(each.bytes());
        }
        m_aimed.push_back({std::move(aims), combination});
        return true;
    };

    // All the wilds that multiply, and then those that multiply most, which may be far rarer.
    const std::int64_t largest = std::ranges::max_element(spin.symbols, {}, &SymbolRules::multiplier)->multiplier;
    const auto largeWin = [&](const Verdict &verdict) {
        return verdict.win >= trial.largeWin ? double(verdict.win) : 0;
    };
    const AimTarget multiplying = multipliersAbove(spin, 1), highest = multipliersAbove(spin, largest - 1);
    if (largest > 1 && search(multiplying, -1, largeWin))
        m_largeWin = trial.largeWin;
    if (largest > 1 && highest.symbols[0].natural != multiplying.symbols[0].natural && search(highest, -1, largeWin))
        m_largeWin = trial.largeWin;

    for (const int index : rareCombinations(spin, combinations, trial)) {
        const Combination &combination = combinations[index];
        const auto score = [&](const Verdict &verdict) {
            const bool isHit = std::ranges::count(verdict.payments, index, &Payment::combination) > 0;
            return !isHit ? 0 : combination.times > 0 ? 1 : double(verdict.win);
        };
        if (hasRoom() && mayHappen(spin, combination))
            m_isAimedAt[size_t(index)] = search(targetOf(spin, *combination.rule), index, score);
    }
}

} // namespace rw
