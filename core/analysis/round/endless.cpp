#include "core/analysis/round/endless.h"

#include "core/analysis/round/branching.h"
#include "core/analysis/round/plain_rounds.h"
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
    /// The spins whose rows are left empty, since what they start depends on what has stuck.
    std::vector<int> sticky;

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

/// For any spin whose starts do not depend on what it is carried: the same from plain spins. A meter's are left out,
/// since each of its levels is passed only once.
void measurePlainly(StartBounds &bounds, size_t feature, const SpinRules &spin, double seconds, const Job &job)
{
    constexpr double errors = 5;
    std::vector<double> sums(bounds.low.size()), squares(sums.size());
    Random random(feature);
    double spins = 0;
    for (double nanos = 0; nanos < seconds * 1e9 || spins < 2; ++spins) {
        job.throwIfCancelled();
        Carried carried;
        const SpinResult result = playSpin(spin, carried, random);
        nanos += plainNanos(spin.variant(result.variant), result);
        std::map<int, double> started;
        for (const JudgedWindow &window : result.windows) {
            for (const Win &win : window.wins)
                started[win.feature] += double(win.times);
        }
        started.erase(-1);
        for (const auto &[to, times] : started) {
            sums[size_t(to)] += times;
            squares[size_t(to)] += times * times;
        }
    }
    for (size_t to = 0; to < sums.size(); ++to) {
        // However few were seen, a spin that always started the same may yet start otherwise.
        const double mean = sums[to] / spins;
        const double margin =
            errors * (std::sqrt(std::max(squares[to] / spins - mean * mean, 0.0) / spins) + mean / spins);
        bounds.low[feature][to] = bounds.likely[feature][to] = std::max(mean - margin, mean / 1000);
        bounds.high[feature][to] = mean + margin;
    }
}

bool isSticky(const SpinRules &whole)
{
    return std::ranges::any_of(whole.playedSpins(),
                               [](const SpinRules *spin) { return spin->parts.sticky.has_value(); });
}

/// A feature with a limit on its plays cannot keep a round going.
void dropLimited(Matrix &starts, const Game &game)
{
    for (std::vector<Rational> &row : starts) {
        for (size_t to = 0; to < row.size(); ++to)
            row[to] = game.features[to].mostPlays ? 0 : row[to];
    }
}

/// Whether a run of the feature, with what sticks in it, was seen to go on and on.
bool isSeenToGoOn(const Game &game, int feature, double seconds, const Job &job)
{
    constexpr std::int64_t longRun = 2000;
    Random random(1);
    for (double nanos = 0; nanos < seconds * 1e9;) {
        RoundState state{.spun = true, .runs = {{.feature = feature, .total = 10}}};
        while (!state.finished() && state.plays < longRun) {
            job.throwIfCancelled();
            nanos += plainNanos(
                game, advanceRound(game, state, random, {state.awaitsChoice() ? state.bonus->usualChoice() : -1}));
        }
        if (!state.finished())
            return true;
    }
    return false;
}

/// Spends longer and longer, up to `mostSeconds`, for as long as the answer is in doubt.
StartBounds boundStarts(const Game &game, double mostSeconds, Job &job)
{
    const size_t count = game.features.size();
    Matrix named(count, std::vector<Rational>(count));
    StartBounds bounds{named, named, named};
    for (size_t feature = 0; feature < count; ++feature) {
        if (const BonusRules *bonus = game.features[feature].bonus()) {
            for (const auto &[to, mean] : bonus->meanStarts())
                named[feature][size_t(to)] = mean;
            bounds.set(feature, named[feature]);
        } else {
            named[feature] = namedFeatures(*game.features[feature].spin(), count);
        }
    }
    dropLimited(named, game);

    // Only a spin that may lead into a circle matters.
    const std::vector<std::vector<bool>> leads = leadsTo(named);
    std::vector<size_t> sampled;
    for (size_t feature = 0; feature < count; ++feature) {
        bool matters = false;
        for (size_t other = 0; other < count; ++other)
            matters = matters || (leads[feature][other] && leads[other][other]);
        const SpinRules *spin = game.features[feature].spin();
        if (!matters || !spin)
            continue;
        if (isSticky(*spin))
            bounds.sticky.push_back(int(feature));
        else if (spin->cascades() || !spin->mechanics().areWithin(formatOneSpin))
            sampled.push_back(feature);
        else
            bounds.set(feature, meanStarts(exactStarts(*spin), count));
    }

    for (double seconds = 0.002; seconds <= mostSeconds; seconds *= 10) {
        for (const size_t feature : sampled) {
            try {
                const SpinRules &spin = game.spinOf(int(feature));
                if (spin.mechanics().areWithin(formatOneSpin))
                    measure(bounds, feature, spin, seconds / double(sampled.size()), job);
                else
                    measurePlainly(bounds, feature, spin, seconds / double(sampled.size()), job);
            } catch (const Error &) {
                // A win over the limit, which stops whatever plays or analyses this spin.
                continue;
            }
        }
        for (Matrix *each : {&bounds.low, &bounds.likely, &bounds.high})
            dropLimited(*each, game);
        if (sampled.empty() || endlessFaults(game, bounds.low).size() == endlessFaults(game, bounds.high).size())
            break;
    }
    return bounds;
}

} // namespace

std::vector<Rational> namedFeatures(const SpinRules &spin, size_t features)
{
    std::vector<Rational> named(features);
    for (const SpinRules *played : spin.playedSpins()) {
        for (const PayRule &rule : played->rules) {
            for (const Tier<std::int64_t> &start : rule.times)
                named[size_t(rule.featureAt(start.count))] = 1;
        }
    }
    return named;
}

Faults endlessFeatures(const Game &game)
{
    Job job;
    const StartBounds bounds = boundStarts(game, 0.25, job);
    // The cap ends any round that keeps winning.
    Faults faults = game.cap ? Faults() : endlessFaults(game, bounds.low);
    if (game.mechanics.areWithin(branchingMechanics) || !faults.empty())
        return faults;
    std::set<std::string> doubtful;
    for (const Fault &fault : endlessFaults(game, bounds.high))
        doubtful.insert(fault.path);
    for (int feature = 0; feature < game.designedFeatures(); ++feature) {
        const std::string &name = game.features[size_t(feature)].name;
        try {
            const bool isListed = doubtful.contains(keyPath("features", name));
            const bool isTried = (isListed && game.cap) || std::ranges::count(bounds.sticky, feature) > 0;
            if (isTried ? isSeenToGoOn(game, feature, 0.02, job) : isListed) {
                faults.push_back(
                    {Severity::Warning, keyPath("features", name),
                     tr("%1 may never end; a round is ended after %2 plays. most_plays sets a limit of your own")
                         .arg(inQuotes(name), grouped(limits::plays))});
            }
        } catch (const Error &) {
            // A win over the limit, as above.
            continue;
        }
    }
    return faults;
}

void refuseEndless(const Game &game, Job &job)
{
    if (!game.cap)
        refuse(endlessFaults(game, boundStarts(game, 2.5, job).likely));
    refuseFaultyScripts(game, job);
}

} // namespace rw
