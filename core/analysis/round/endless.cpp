#include "core/analysis/round/endless.h"

#include "core/analysis/round/branching.h"
#include "core/analysis/spin/enumeration.h"
#include "core/analysis/spin/means.h"
#include "core/analysis/spin/sampler.h"
#include "core/base/text.h"
#include "core/features/script/script_faults.h"

namespace rw {
namespace {

/// The branching matrix as far as it is known. Where a row is exact, the three agree.
struct StartBounds {
    Matrix low;
    Matrix likely;
    Matrix high;

    void set(size_t feature, const std::vector<Rational> &row) { low[feature] = likely[feature] = high[feature] = row; }
};

/// Five standard errors either way, with room above for a trigger too rare to have been seen.
void widen(StartBounds &bounds, size_t feature, const SpinRules &spin, const SpinFigures &sample)
{
    constexpr double errors = 5;
    std::vector<double> meanSquares(bounds.low.size());
    for (const auto &[starts, wins] : sample.outcomes) {
        for (const Start &start : starts) {
            for (const WinChance &win : wins)
                meanSquares[size_t(start.feature)] += win.probability * std::pow(double(start.times), 2);
        }
    }
    const auto spins = double(sample.samples);
    for (size_t to = 0; to < meanSquares.size(); ++to) {
        const Rational &mean = bounds.likely[feature][to];
        const Rational margin = errors * std::sqrt(std::max(meanSquares[to] - std::pow(mean.get_d(), 2), 0.0) / spins);
        bounds.low[feature][to] = margin < mean ? Rational(mean - margin) : Rational(mean / 1000);
        bounds.high[feature][to] += margin;
    }
    for (const PayRule &rule : spin.rules) {
        for (const Tier<std::int64_t> &start : rule.times)
            bounds.high[feature][size_t(rule.featureAt(start.count))] += errors * double(start.value) / spins;
    }
}

/// Walks the cycle of a cascading spin if that fits in `seconds`, and samples it for that long if not.
void measure(StartBounds &bounds, size_t feature, const SpinRules &spin, double seconds, Job &job)
{
    constexpr size_t bytes = size_t(256) << 20;
    std::unique_ptr<Judge> judge = makeJudge(spin, Detail::Itemised, job, 10 * seconds);
    Budget budget(job, seconds, bytes);
    try {
        bounds.set(feature, meanStarts(enumerateSpin(spin, *judge, 1, budget).sums, bounds.low.size()));
    } catch (const OutOfReach &) {
        Sampler sampler(spin, std::move(judge), feature);
        sampler.enlarge(INFINITY, seconds * 1e9, 1, budget);
        const SpinFigures sample = sampler.figures();
        bounds.set(feature, meanStarts(sample.sums, bounds.low.size()));
        widen(bounds, feature, spin, sample);
    }
}

/// Spends longer and longer, up to `mostSeconds`, for as long as the answer is in doubt.
StartBounds boundStarts(const Game &game, double mostSeconds, Job &job)
{
    const size_t count = game.features.size();
    Matrix named(count, std::vector<Rational>(count));
    StartBounds bounds{named, named, named};
    for (size_t feature = 0; feature < count; ++feature) {
        if (const auto *spin = std::get_if<SpinRules>(&game.features[feature].kind))
            named[feature] = namedFeatures(*spin, count);
    }

    // Only a spin that may lead into a circle matters.
    const std::vector<std::vector<bool>> leads = leadsTo(named);
    std::vector<size_t> cascading;
    for (size_t feature = 0; feature < count; ++feature) {
        bool matters = false;
        for (size_t other = 0; other < count; ++other)
            matters = matters || (leads[feature][other] && leads[other][other]);
        if (matters && game.spinOf(int(feature)).cascades())
            cascading.push_back(feature);
        else if (matters)
            bounds.set(feature, meanStarts(exactStarts(game.spinOf(int(feature))), count));
    }

    for (double seconds = 0.002; !cascading.empty() && seconds <= mostSeconds; seconds *= 10) {
        for (const size_t feature : cascading) {
            try {
                measure(bounds, feature, game.spinOf(int(feature)), seconds / double(cascading.size()), job);
            } catch (const Error &) {
                // A win over the limit, which stops whatever plays or analyses this spin.
                continue;
            }
        }
        if (endlessFaults(game, bounds.low).size() == endlessFaults(game, bounds.high).size())
            break;
    }
    return bounds;
}

} // namespace

std::vector<Rational> namedFeatures(const SpinRules &spin, size_t features)
{
    std::vector<Rational> named(features);
    for (const PayRule &rule : spin.rules) {
        for (const Tier<std::int64_t> &start : rule.times)
            named[size_t(rule.featureAt(start.count))] = 1;
    }
    return named;
}

Faults endlessFeatures(const Game &game)
{
    Job job;
    return game.mechanics.areWithin(branchingMechanics) ? endlessFaults(game, boundStarts(game, 0.25, job).low)
                                                        : Faults();
}

void refuseEndless(const Game &game, Job &job)
{
    if (game.mechanics.areWithin(branchingMechanics))
        refuse(endlessFaults(game, boundStarts(game, 2.5, job).likely));
    refuseFaultyScripts(game, job);
}

} // namespace rw
