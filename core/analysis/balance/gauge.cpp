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
#include "core/base/text.h"

#include <numeric>

namespace rw::balancing {
namespace {

/// How much must be known of a spin besides its means.
enum class Need { Nothing, Starts, Outcomes };

/// Unlike Sampler, it takes each stop from a number of its own, by its place on the strip. An edit to a strip then
/// changes only the spins that land near it.
SpinFigures sampleSpin(const SpinRules &spin, std::int64_t spins, std::uint64_t seed, Job &job)
{
    std::vector<std::vector<std::uint64_t>> ends;
    for (const ReelRules &reel : spin.reels) {
        std::vector<std::uint64_t> sums(reel.weights.size());
        std::partial_sum(reel.weights.begin(), reel.weights.end(), sums.begin());
        ends.insert(ends.end(), spin.independentCells ? size_t(reel.rows) : 1, sums);
    }
    const std::unique_ptr<Judge> judge = makeJudge(spin, Detail::Itemised, job);
    const auto halfBelow = std::uint64_t(std::ldexp(spin.halfStop.get_d(), 32));
    Tally<Wide> tally(Combinations(spin).size());
    Random random(seed);
    Stops stops(ends.size());
    Verdict verdict;
    for (std::int64_t done = 0; done < spins; ++done) {
        job.throwIfCancelled();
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

SpinFigures study(const SpinRules &spin, Need need, std::int64_t spins, std::uint64_t seed, int threads, Budget &budget)
{
    try {
        Budget patient(budget.job(), 3, budget.bytes());
        const ReelwiseSpin reelwise(spin, spins > 0 ? patient : budget);
        SpinFigures figures{exactMeans(reelwise, spins > 0 ? patient : budget)};
        if (need == Need::Nothing)
            figures.outcomes = {{Starts(), {{0, 1}}}};
        else if (need == Need::Starts)
            figures.outcomes = startOutcomes(spin, patient);
        else
            figures.outcomes =
                spins > 0 ? sampleSpin(spin, spins, seed, budget.job()).outcomes : sweepReels(reelwise, budget);
        return figures;
    } catch (const OutOfReach &) {
        if (spins > 0)
            return sampleSpin(spin, spins, seed, budget.job());
        if (need == Need::Nothing && spin.mechanics().has(Mechanic::Clusters)) {
            if (const KnownMeans known = meansByRule(spin, budget); known.areComplete())
                return {*known.sums, {{Starts(), {{0, 1}}}}};
        }
        return enumerateSpin(spin, *makeJudge(spin, Detail::Itemised, budget.job()), threads, budget);
    }
}

} // namespace

Gauge::Gauge(const Machine &machine, const Figures &before, const BalanceRequest &request, Job &job)
    : m_original(compileGame(machine, request.wager))
    , m_before(before)
    , m_request(request)
    , m_job(job)
{
}

Game Gauge::compile(const Machine &machine) const
{
    Game game = compileGame(machine, m_request.wager);
    if (m_request.way == BalanceWay::Scale)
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
    const std::scoped_lock lock(m_mutex);
    for (size_t entry = 0; entry < counts.size(); ++entry) {
        if (auto *bonus = std::get_if<BonusRulesRef>(&game.features[entry].kind))
            *bonus = m_bonuses.try_emplace({game.features[entry].origin, counts[entry]}, *bonus).first->second;
    }
    return game;
}

Figures Gauge::measure(const Game &game, std::int64_t spins, double seconds, int threads) const
{
    if (!game.mechanics.areWithin(supported))
        throw OutOfReach();
    const auto targets = m_request.way == BalanceWay::Strips ? m_request.targets : decltype(m_request.targets)();
    const Need ofFree = targets[Measure::Volatility] ? Need::Outcomes : Need::Nothing;
    const Need ofPaid = targets[Measure::HitFrequency] || targets[Measure::Volatility] ? Need::Outcomes
                        : targets[Measure::FeatureFrequency]                           ? Need::Starts
                                                                                       : Need::Nothing;
    Budget budget(m_job, seconds, AnalysisOptions().memoryBudget);
    SpinsByFeature figures;
    ExactSpins known;
    for (const int feature : game.spins()) {
        const SpinRules &spin = game.spinOf(feature);
        Fingerprint print = game.features.empty() ? Fingerprint() : fingerprint(spin);
        std::optional<SpinFigures> same = known.find(print);
        figures[feature] = same ? std::move(*same)
                                : study(spin, feature < 0 ? ofPaid : ofFree, spins, m_request.seed, threads, budget);
        known.add(std::move(print), figures[feature]);
    }
    return roundFigures(game, figures, m_job).figures;
}

std::optional<Figures> Gauge::read(const Machine &machine, int threads) const
{
    try {
        const Game game = compile(machine);
        const bool byStrips = m_request.way == BalanceWay::Strips;
        try {
            return measure(game, 0, byStrips ? AnalysisOptions().patienceSeconds : briefly, threads);
        } catch (const OutOfReach &) {
            std::optional<Figures> near = byStrips ? std::nullopt : reprice(machine);
            return near ? near : analyse(game, {.threads = threads}, m_job);
        }
    } catch (const Error &) {
        return std::nullopt;
    }
}

std::optional<Figures> Gauge::reprice(const Machine &machine) const
{
    return repriced(m_original, m_before, compile(machine), briefly, m_job);
}

std::optional<Figures> Gauge::sample(const Machine &machine, std::int64_t spins) const
{
    try {
        return measure(compile(machine), spins, 0, 1);
    } catch (const Error &) {
        return std::nullopt;
    }
}

bool Gauge::readsWithin(const Machine &machine, double seconds) const
{
    try {
        measure(compile(machine), 0, seconds, m_request.threads);
        return true;
    } catch (const OutOfReach &) {
        return false;
    } catch (const Error &) {
        // It was refused in time.
        return true;
    }
}

} // namespace rw::balancing
