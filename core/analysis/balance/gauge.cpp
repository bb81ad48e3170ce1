#include "core/analysis/balance/gauge.h"

#include "core/analysis/analyser.h"
#include "core/analysis/repricing.h"
#include "core/analysis/round/exact_spins.h"
#include "core/analysis/round/round_figures.h"
#include "core/analysis/spin/enumeration.h"
#include "core/analysis/spin/known_means.h"
#include "core/analysis/spin/means.h"
#include "core/analysis/spin/sweep.h"
#include "core/analysis/spin/tally.h"
#include "core/analysis/whole/stacked_analysis.h"
#include "core/analysis/work/counted_budget.h"
#include "core/base/text.h"

#include <cmath>
#include <numeric>

namespace rw::balancing {
namespace {

/// How much must be known of a spin besides its means.
enum class Need { Nothing, Starts, Outcomes };

/// In modelled time: more than any sample that a search goes on to take.
constexpr double ampleSeconds = 1e4;

/// The modelled time of one reading, which goes to the gauge's total however the reading ends.
struct ReadingCost {
    std::atomic<std::int64_t> &total;
    double nanos = 0;
    ~ReadingCost() { total += std::llround(nanos); }
};

/// Unlike Sampler, it takes each stop from a number of its own, by its place on the strip. An edit to a strip then
/// changes only the spins that land near it.
SpinFigures sampleSpin(const SpinRules &spin, std::int64_t spins, std::uint64_t seed, Budget &budget, double &nanos)
{
    std::vector<std::vector<std::uint64_t>> ends;
    for (const ReelRules &reel : spin.reels) {
        std::vector<std::uint64_t> sums(reel.weights.size());
        std::partial_sum(reel.weights.begin(), reel.weights.end(), sums.begin());
        ends.insert(ends.end(), spin.independentCells ? size_t(reel.rows) : 1, sums);
    }
    const std::unique_ptr<Judge> judge = makeJudge(spin, Detail::Itemised, budget.job(), 1, nanos);
    const auto halfBelow = std::uint64_t(std::ldexp(spin.halfStop.get_d(), 32));
    Tally<Wide> tally(Combinations(spin).size());
    Random random(seed);
    Stops stops(ends.size());
    Verdict verdict;
    for (std::int64_t done = 0; done < spins; ++done) {
        for (size_t dial = 0; dial < stops.size(); ++dial) {
            const std::vector<std::uint64_t> &sums = ends[dial];
            const std::uint64_t luck = random.next();
            const auto drawn = std::uint64_t(Wide(luck) * sums.back() >> 64);
            const bool unweighted =
                drawn < sums.size() && sums[drawn] == drawn + 1 && (drawn == 0 || sums[drawn - 1] == drawn);
            stops[dial] = {unweighted ? int(drawn) : int(std::ranges::upper_bound(sums, drawn) - sums.begin()),
                           std::uint32_t(luck) < halfBelow};
        }
        judge->judge(stops, verdict);
        budget.spend(judge->nanosOf(verdict));
        tally.add(verdict, 1);
    }
    SpinFigures figures = tally.figures(spins);
    figures.samples = spins;
    return figures;
}

/// The chances of what a spin starts, without its wins.
Outcomes startOutcomes(SpinRules spin, Budget &budget)
{
    spin.patterns.clear();
    std::erase_if(spin.rules, [](const PayRule &rule) { return rule.times.empty(); });
    return sweepReels(ReelwiseSpin(spin, budget), budget);
}

/// What it spends outside `budget` is added to `nanos`.
SpinFigures study(const SpinRules &spin, Need need, std::int64_t spins, std::uint64_t seed, int threads, Budget &budget,
                  double &nanos)
{
    try {
        CountedBudget patient(budget.job(), 3, budget.bytes(), nanos);
        const ReelwiseSpin reelwise(spin, spins > 0 ? patient : budget);
        SpinFigures figures{exactMeans(reelwise, spins > 0 ? patient : budget)};
        if (need == Need::Nothing)
            figures.outcomes = {{Starts(), {{0, 1}}}};
        else if (need == Need::Starts)
            figures.outcomes = startOutcomes(spin, patient);
        else
            figures.outcomes =
                spins > 0 ? sampleSpin(spin, spins, seed, budget, nanos).outcomes : sweepReels(reelwise, budget);
        return figures;
    } catch (const OutOfReach &) {
        if (spins > 0)
            return sampleSpin(spin, spins, seed, budget, nanos);
        if (need == Need::Nothing && spin.mechanics().has(Mechanic::Clusters)) {
            if (const KnownMeans known = meansByRule(spin, budget); known.areComplete())
                return {*known.sums, {{Starts(), {{0, 1}}}}};
        }
        return walkSpin(spin, *makeJudge(spin, Detail::Itemised, budget.job(), 1, nanos), threads, budget);
    }
}

/// Rises and falls with the chance that a round wins so many stakes, from means alone: each combination of the paid
/// spin and each feature is given a long tail around its mean win.
double tailOfMeans(const Figures &figures, const Game &game, double stakes)
{
    const double win = stakes * double(game.stake);
    double sum = 1e-300;
    const auto add = [&](double chance, double mean) {
        sum += mean > 0 ? chance * std::pow(1 + win / mean / 3, -4) : 0;
    };
    for (const CombinationFigures &each : figures.combinations) {
        if (each.feature < 0 && each.hitsPerSpin > 0)
            add(each.hitsPerSpin, each.rtp * double(game.price) / each.hitsPerSpin);
    }
    for (const FeatureFigures &feature : figures.features)
        add(feature.startChance, feature.meanWin * oneCredit);
    return sum;
}

} // namespace

Gauge::Gauge(const Machine &machine, const GoalFigures &before, const BalanceRequest &request, Job &job)
    : m_wager(request.wager(machine))
    , m_original(compileGame(machine, m_wager))
    , m_goals(request.targets.way == BalanceWay::Strips ? goalsOf(machine, request.targets)
                                                        : std::vector<BalanceGoal>())
    , m_tuned(weightLists(machine))
    , m_before(before)
    , m_request(request)
    , m_job(job)
{
    std::erase_if(m_tuned, [&](const WeightList &list) {
        return list.kind < Tunable::Wheels || !request.constraints.tunes.contains(list.kind);
    });
}

Game Gauge::compile(const Machine &machine, const std::string &mode) const
{
    Game game = compileGame(machine, {m_wager.lines, m_wager.bet, mode});
    if (m_request.targets.way == BalanceWay::Scale)
        return game;
    std::vector<int> counts(game.features.size(), -1);
    for (const int feature : game.spins()) {
        for (const PayRule &rule : game.spinOf(feature).rules) {
            for (size_t count = 0; count < rule.featureByCount.size(); ++count) {
                if (rule.featureByCount[count] != rule.feature)
                    counts[size_t(rule.featureByCount[count])] = int(count);
            }
        }
    }
    std::map<int, std::vector<std::int64_t>> weights;
    for (const WeightList &list : m_tuned)
        weights[list.index] = list.in(machine);
    const std::scoped_lock lock(m_mutex);
    for (size_t entry = 0; entry < counts.size(); ++entry) {
        const int origin = game.features[entry].origin;
        if (auto *bonus = std::get_if<BonusRulesRef>(&game.features[entry].kind))
            *bonus = m_bonuses.try_emplace({mode, origin, counts[entry], weights[origin]}, *bonus).first->second;
    }
    return game;
}

GoalFigures Gauge::measureAll(const Machine &machine, const std::function<Figures(const Game &)> &measureGame) const
{
    GoalFigures figures = measureGame(compile(machine, m_wager.mode));
    RoundOdds odds;
    for (const BalanceGoal &goal : m_goals) {
        if (goal.kind == BalanceGoal::Mode) {
            figures.modes[goal.name] = {measureGame(compile(machine, goal.name)).rtp};
        } else if (goal.kind == BalanceGoal::Odds) {
            const double stakes = goal.stakes.toDouble();
            const double growth = tailOfMeans(figures, m_original, stakes) / tailOfMeans(m_before, m_original, stakes);
            odds.whole.atLeast.push_back({stakes, growth * goal.valueIn(m_before).value_or(0)});
        }
    }
    figures.round = std::move(odds);
    return figures;
}

Figures Gauge::measure(const Game &game, std::int64_t spins, double seconds, int threads) const
{
    if (!game.mechanics.areWithin(supported))
        throw OutOfReach();
    const auto aimsAt = [&](BalanceGoal::Kind kind) {
        return game.wager == m_wager && std::ranges::count(m_goals, kind, &BalanceGoal::kind) > 0;
    };
    const bool wantsStarts =
        aimsAt(BalanceGoal::FeatureFrequency) || aimsAt(BalanceGoal::Frequency) || aimsAt(BalanceGoal::Odds);
    const Need ofFree = aimsAt(BalanceGoal::Volatility) ? Need::Outcomes : Need::Nothing;
    const Need ofPaid = aimsAt(BalanceGoal::HitFrequency) || aimsAt(BalanceGoal::Volatility) ? Need::Outcomes
                        : wantsStarts                                                        ? Need::Starts
                                                                                             : Need::Nothing;
    ReadingCost cost{m_nanosSpent};
    if (!game.mechanics.areWithin(independentPlays)) {
        if (spins == 0)
            return solveStacked(game, ofPaid == Need::Outcomes,
                                {.threads = threads, .patienceSeconds = seconds, .samplingSeconds = seconds}, m_job,
                                cost.nanos);
        // A whole round varies far more than one spin.
        Figures sampled = sampleStacked(game, 8 * spins, m_request.seed, m_job, cost.nanos);
        return cost.nanos <= seconds * 1e9 ? std::move(sampled) : throw OutOfReach();
    }
    CountedBudget budget(m_job, seconds, AnalysisOptions().memoryBudget, cost.nanos);
    SpinsByFeature figures;
    ExactSpins known;
    for (const int feature : game.spins()) {
        const SpinRules &spin = game.spinOf(feature);
        Fingerprint print = game.features.empty() ? Fingerprint() : fingerprint(spin);
        std::optional<SpinFigures> same = known.find(print);
        figures[feature] =
            same ? std::move(*same)
                 : study(spin, feature < 0 ? ofPaid : ofFree, spins, m_request.seed, threads, budget, cost.nanos);
        known.add(std::move(print), figures[feature]);
    }
    return roundFigures(game, figures, m_job).figures;
}

/// An analysis does not say how long it took, so its spins are priced by a short sample of the paid one.
Figures Gauge::analysed(const Game &game, int threads) const
{
    constexpr int pricedSpins = 64;
    const AnalysisOptions options{.threads = threads};
    Figures figures = analyse(game, options, m_job);
    ReadingCost cost{m_nanosSpent};
    if (!game.mechanics.areWithin(independentPlays)) {
        cost.nanos = 1e9 * (figures.exactSeconds + (figures.isRtpExact ? 0 : options.samplingSeconds));
        return figures;
    }
    Budget sample(m_job, ampleSeconds, options.memoryBudget);
    sampleSpin(game.base, pricedSpins, m_request.seed, sample, cost.nanos);
    const double perSpin = (ampleSeconds * 1e9 - sample.nanosLeft()) / pricedSpins;
    cost.nanos += std::min(perSpin * double(figures.rounds), options.samplingSeconds * 1e9);
    return figures;
}

std::optional<GoalFigures> Gauge::read(const Machine &machine, int threads) const
{
    const bool byStrips = m_request.targets.way == BalanceWay::Strips;
    try {
        return measureAll(machine, [&](const Game &game) {
            try {
                return measure(game, 0, byStrips ? AnalysisOptions().patienceSeconds : briefly, threads);
            } catch (const OutOfReach &) {
                const std::optional<Figures> near = byStrips ? std::nullopt : reprice(machine);
                return near ? *near : analysed(game, threads);
            }
        });
    } catch (const Error &) {
        return std::nullopt;
    }
}

std::optional<Figures> Gauge::reprice(const Machine &machine) const
{
    return repriced(m_original, m_before, compile(machine, m_wager.mode), briefly, m_job);
}

std::optional<GoalFigures> Gauge::sample(const Machine &machine, std::int64_t spins) const
{
    try {
        return measureAll(machine, [&](const Game &game) { return measure(game, spins, ampleSeconds, 1); });
    } catch (const OutOfReach &) {
        return std::nullopt;
    } catch (const Error &) {
        return std::nullopt;
    }
}

bool Gauge::readsWithin(const Machine &machine, double seconds) const
{
    return measuresWithin(machine, 0, seconds);
}

bool Gauge::samplesWithin(const Machine &machine, std::int64_t spins, double seconds) const
{
    return measuresWithin(machine, spins, seconds);
}

bool Gauge::measuresWithin(const Machine &machine, std::int64_t spins, double seconds) const
{
    try {
        measureAll(machine, [&](const Game &game) { return measure(game, spins, seconds, m_request.threads); });
        return true;
    } catch (const OutOfReach &) {
        return false;
    } catch (const Error &) {
        // It was refused in time.
        return true;
    }
}

} // namespace rw::balancing
