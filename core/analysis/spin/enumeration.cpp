#include "core/analysis/spin/enumeration.h"

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/compiled/reading.h"
#include "core/analysis/spin/grouped_walk.h"
#include "core/analysis/spin/tally.h"
#include "core/analysis/work/parallel.h"

#include <mutex>

namespace rw {
namespace {

/// One thing that is drawn: a reel's stop or, with independent cells, one cell's.
struct Dial {
    /// One for each distinct thing that it can show.
    std::vector<Stop> stops;
    std::vector<BigInt> weights;
    BigInt total;
};

Dial dialOf(const SpinRules &spin, const ReelRules &reel)
{
    Dial dial{.total = spin.halfStop.get_den() * reel.totalWeight};
    std::map<Column, size_t> seen;
    for (int stop = 0; stop < reel.length(); ++stop) {
        if (reel.weights[stop] == 0)
            continue;
        // In a cascade the strip above the window matters too, so no two stops are alike.
        const Column shown = spin.independentCells ? Column{reel.symbols[stop]} : landedColumn(reel, stop);
        const size_t index = spin.cascades() ? dial.stops.size() : seen.try_emplace(shown, seen.size()).first->second;
        if (index == dial.stops.size()) {
            dial.stops.push_back({stop});
            dial.weights.emplace_back();
        }
        dial.weights[index] += (spin.halfStop.get_den() - spin.halfStop.get_num()) * reel.weights[stop];
    }
    if (spin.halfStop != 0) {
        dial.stops.push_back({dial.stops[0].index, true});
        dial.weights.emplace_back(spin.halfStop.get_num() * reel.totalWeight);
    }
    return dial;
}

struct Cycle {
    std::vector<Dial> dials;
    /// By a number of reels: how many dials they have.
    std::vector<size_t> dialsOfReels{0};
    /// By dial: the weight of it and all the later dials together.
    std::vector<BigInt> weightFrom;
    /// By a number of reels: in how many ways they can stop, or infinity.
    std::vector<double> stopsOfReels{1};

    explicit Cycle(const SpinRules &spin)
    {
        for (const ReelRules &reel : spin.reels) {
            dials.insert(dials.end(), spin.independentCells ? size_t(reel.rows) : 1, dialOf(spin, reel));
            stopsOfReels.push_back(stopsOfReels.back()
                                   * std::pow(dials.back().stops.size(), dials.size() - dialsOfReels.back()));
            dialsOfReels.push_back(dials.size());
        }
        weightFrom.assign(dials.size() + 1, 1);
        for (size_t dial = dials.size(); dial-- > 0;)
            weightFrom[dial] = weightFrom[dial + 1] * dials[dial].total;
    }

    bool hasSmallWeights() const { return weightFrom[0].fits_ulong_p(); }
};

double estimateNanos(const Cycle &cycle, const Judge &judge, Job &job)
{
    const double perWindow = judge.nanosPerWindow();
    const double perVerdict = cycle.hasSmallWeights() ? 20 : 150;
    const int samples = int(std::clamp(std::min(cycle.stopsOfReels.back() / 4, 2e5 / perWindow), 4.0, 2048.0));
    Random random(0);
    Stops stops(cycle.dials.size());
    Verdict verdict;
    double nanos = 0;
    for (int sample = 0; sample < samples; ++sample) {
        job.throwIfCancelled();
        for (size_t dial = 0; dial < stops.size(); ++dial)
            stops[dial] = cycle.dials[dial].stops[random.below(cycle.dials[dial].stops.size())];
        judge.judge(stops, verdict);
        if (verdict.win > largestSpinWin)
            throwSpinTooLarge();
        nanos += cycle.stopsOfReels[size_t(verdict.reelsRead)] * (perVerdict + verdict.nanos(perWindow));
    }
    return nanos / samples;
}

/// An odometer over the dials. A task fixes the first few.
template <typename Weight>
class Walk
{
public:
    Walk(const Cycle &cycle, const Judge &judge, size_t fixedDials)
        : m_cycle(cycle)
        , m_judge(judge)
        , m_fixed(fixedDials)
        , m_positions(cycle.dials.size())
        , m_stops(cycle.dials.size())
        , m_weightBefore(cycle.dials.size() + 1, 1)
    {
        for (const Dial &dial : cycle.dials)
            m_weights.push_back(narrowed(dial.weights));
        m_weightFrom = narrowed(cycle.weightFrom);
    }

    /// Calls `visit(verdict, weight)` for all the stops of a task, until it returns false.
    template <typename Visit>
    void run(std::int64_t task, Visit visit)
    {
        std::ranges::fill(m_positions, 0);
        for (size_t dial = m_fixed; dial-- > 0; task /= std::ssize(m_weights[dial]))
            m_positions[dial] = size_t(task % std::ssize(m_weights[dial]));
        for (size_t turned = 0;;) {
            for (size_t dial = turned; dial < m_stops.size(); ++dial) {
                m_stops[dial] = m_cycle.dials[dial].stops[m_positions[dial]];
                m_weightBefore[dial + 1] = m_weightBefore[dial] * m_weights[dial][m_positions[dial]];
            }
            m_judge.judge(m_stops, m_verdict);
            // The dials after the one that turned are all at their first stop, so they can be skipped whole.
            size_t decided = std::max({m_cycle.dialsOfReels[m_verdict.reelsRead], m_fixed, turned + 1});
            m_weight = m_weightBefore[decided] * m_weightFrom[decided];
            if (!visit(m_verdict, m_weight))
                return;
            while (decided > m_fixed && ++m_positions[decided - 1] == m_weights[decided - 1].size())
                m_positions[--decided] = 0;
            if (decided == m_fixed)
                return;
            turned = decided - 1;
        }
    }

private:
    static std::vector<Weight> narrowed(const std::vector<BigInt> &numbers)
    {
        if constexpr (std::is_same_v<Weight, BigInt>) {
            return numbers;
        } else {
            std::vector<Weight> result(numbers.size());
            std::ranges::transform(numbers, result.begin(), &BigInt::get_ui);
            return result;
        }
    }

    const Cycle &m_cycle;
    const Judge &m_judge;
    size_t m_fixed;
    std::vector<std::vector<Weight>> m_weights;
    std::vector<Weight> m_weightFrom;
    std::vector<size_t> m_positions;
    Stops m_stops;
    std::vector<Weight> m_weightBefore;
    Weight m_weight = 0;
    Verdict m_verdict;
};

template <typename Weight>
SpinFigures walkCycle(const Cycle &cycle, const Judge &judge, int combinations, int threads, Budget &budget)
{
    constexpr std::int64_t enoughTasks = 200;
    size_t fixedDials = 0;
    std::int64_t taskCount = 1;
    while (taskCount < enoughTasks && fixedDials < cycle.dials.size())
        taskCount *= std::ssize(cycle.dials[fixedDials++].stops);

    Tally<Weight> whole(combinations);
    std::mutex mutex;
    runWorkers(threads, taskCount, [&](Tasks &tasks) {
        Tally<Weight> own(combinations);
        const auto handOver = [&] {
            const std::scoped_lock lock(mutex);
            whole.take(own);
            budget.hold(whole.bytes());
        };
        Walk<Weight> walk(cycle, judge, fixedDials);
        while (const std::optional<std::int64_t> task = tasks.take()) {
            budget.report(double(*task) / double(taskCount));
            walk.run(*task, [&](const Verdict &verdict, const Weight &weight) {
                budget.job().throwIfCancelled();
                own.add(verdict, weight);
                if (own.bytes() > Tally<Weight>::workerBytes)
                    handOver();
                return !tasks.isAbandoned();
            });
        }
        handOver();
    });
    return whole.figures(cycle.weightFrom[0]);
}

SpinFigures walkWithin(const SpinRules &spin, const Judge &judge, int threads, bool mayGroup, Budget &budget)
{
    constexpr double worthThreads = 2e6;
    constexpr double aYear = 3e16;
    if (!spin.mechanics().areWithin(formatOneSpin))
        throw OutOfReach();
    const Cycle cycle(spin);
    double nanos = estimateNanos(cycle, judge, budget.job());
    std::optional<CascadeTables> tables;
    try {
        Budget compiling = budget.part(std::min({nanos / 2, budget.nanosLeft() / 4, 1e9}) / 1e9);
        if (mayGroup && nanos < 300 * budget.nanosLeft())
            tables.emplace(spin, compiling);
    } catch (const OutOfReach &) {
        tables.reset();
    }
    if (tables && !budget.allows(nanos))
        nanos = groupedWalkNanos(*tables, budget.nanosLeft(), budget.job());
    if (nanos > aYear)
        throw OutOfReach();
    budget.spend(nanos);
    if (tables)
        return walkInGroups(*tables, nanos < 10 * worthThreads ? 1 : threads, budget);
    const auto walk = cycle.hasSmallWeights() ? walkCycle<Wide> : walkCycle<BigInt>;
    return walk(cycle, judge, Combinations(spin).size(), nanos < worthThreads ? 1 : threads, budget);
}

} // namespace

SpinFigures enumerateSpin(const SpinRules &spin, const Judge &judge, int threads, Budget &budget)
{
    return walkWithin(spin, judge, threads, false, budget);
}

SpinFigures walkSpin(const SpinRules &spin, const Judge &judge, int threads, Budget &budget)
{
    return walkWithin(spin, judge, threads, true, budget);
}

} // namespace rw
