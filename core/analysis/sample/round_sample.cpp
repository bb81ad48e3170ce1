#include "core/analysis/sample/round_sample.h"

#include "core/analysis/results/interval.h"
#include "core/analysis/sample/round_drawer.h"
#include "core/analysis/work/parallel.h"

namespace rw {
namespace {

/// Calls `work(first, end, part)` for stretches of some draws, each on a copy of `blank`, and gives those in order.
template <typename Part, typename Work>
std::vector<Part> drawInParts(std::int64_t first, std::int64_t count, const Part &blank, int threads, Work work)
{
    const std::int64_t size = std::clamp<std::int64_t>(count / 2000, 1, 24);
    std::vector<Part> parts(size_t(size), blank);
    runWorkers(threads, size, [&](Tasks &tasks) {
        while (const std::optional<std::int64_t> task = tasks.take()) {
            // Made by this thread, so that it shares no cache line with another's.
            Part own = blank;
            work(first + count * *task / size, first + count * (*task + 1) / size, own);
            parts[size_t(*task)] = std::move(own);
        }
    });
    return parts;
}

/// `game` is null for plain rounds.
void enlargeCensus(Census &whole, const Census &blank, const Game &rules, const SampledGame *game, std::uint64_t seed,
                   std::int64_t count, int threads, const Job &job)
{
    const auto work = [&](std::int64_t first, std::int64_t end, Census &own) {
        std::optional<RoundDrawer> drawer;
        if (game)
            drawer.emplace(*game, own, job);
        for (auto index = std::uint64_t(first); index < std::uint64_t(end); ++index) {
            job.throwIfCancelled();
            if (drawer)
                drawer->draw(seed, index);
            else
                drawPlainRound(rules, seed, index, own, job);
        }
    };
    for (const Census &part : drawInParts(whole.draws, count, blank, threads, work))
        whole.add(part);
}

/// How many more draws to make, at most doubling, when so many have taken `spent` of the time `allowed`.
std::int64_t nextDraws(std::int64_t done, double spent, double allowed)
{
    const double affordable = double(done) * allowed / std::max(spent, 1.0);
    const double left = affordable - double(done);
    return done == 0                ? 16
           : left < affordable / 50 ? 0
                                    : std::int64_t(std::min({left, double(done), affordable / 12 + 1}));
}

double varianceOfDraws(const Census &census)
{
    const auto draws = double(census.draws);
    return std::max(census.squares - census.worths * census.worths / draws, 0.0) / std::max(draws - 1, 1.0);
}

/// From a trial, which is then thrown away.
SamplePlan planFor(const SampledGame &game, const Census &blank, double nanos, const AnalysisOptions &options, Job &job)
{
    constexpr std::int64_t enough = 250'000;
    Census trial = blank;
    while (const std::int64_t more = trial.draws < enough ? nextDraws(trial.draws, trial.nanos, nanos) : 0)
        enlargeCensus(trial, blank, game.engine.game(), &game, ~options.seed, more, options.threads, job);

    // Neyman's allocation between the paid spins and what follows them.
    const double after = trial.afterOpening / double(trial.draws), before = varianceOfDraws(trial) - after / 2;
    const double paidNanos = trial.paidNanos + 25 * double(trial.draws), featureNanos = (trial.nanos - paidNanos) / 2;
    const double splits = after > 0 ? std::sqrt(after / std::max(before, after / 20) * paidNanos / featureNanos) : 4;
    return {int(std::lround(std::clamp(splits, 1.0, 64.0))), rareThingsOf(game.engine, trial.sums)};
}

/// In prices: the sum of the prizes that a sample never met, and the most that they can add to the RTP.
std::pair<double, double> unmetPrizes(const Game &game, const Census &round, const KnownParts &known)
{
    const auto worthOf = [&](int feature) {
        const BonusRules *bonus = game.features[size_t(feature)].bonus();
        const double plays = round.sums.plays[size_t(feature) + 1];
        return std::max(bonus ? double(bonus->largestPrize()) : 0,
                        plays > 0 ? round.sums.wins[size_t(feature) + 1] / plays : 0);
    };
    double prizes = 0, most = 0;
    for (const RoundSums::Spin &spin : round.sums.spins) {
        const SpinRules &rules = spin.id.rules(game);
        const Combinations combinations(rules);
        const bool isPayKnown = spin.id.feature < 0 ? known.paidWin : known.featureWins;
        for (int index = 0; spin.seen > 0 && index < combinations.size(); ++index) {
            const Combination &row = combinations[index];
            if (spin.rows[size_t(index)].seen > 0 || !mayWin(rules, row))
                continue;
            const double pay = row.pay && !isPayKnown ? toDouble(*row.pay) : 0;
            const double started = row.times > 0 && !known.featureWins ? double(row.times) * worthOf(row.feature()) : 0;
            const double prize = std::min(pay + started, double(game.cap.value_or(INT64_MAX))) / double(game.price);
            prizes += prize;
            most += prize * mostUnseenHits * spin.plays / double(spin.seen);
        }
    }
    return {prizes, most};
}

RoundSample sampleFrom(const Game &game, const SampledGame *sampled, const Census &blank, const Census &drawn,
                       double wantedError)
{
    RoundSample sample{blank};
    const auto draws = double(drawn.draws), price = double(game.price);
    sample.census.add(drawn, 1 / draws);
    if (sampled)
        sampled->addKnown(sample.census);
    const KnownParts nothing, &known = sampled ? sampled->known : nothing;
    const RtpInterval interval = rtpInterval({drawn.draws, std::abs(drawn.worths) / draws / price,
                                              std::sqrt(varianceOfDraws(drawn)) / price, drawn.largest / price},
                                             std::nullopt);
    auto [prizes, unseen] = unmetPrizes(game, sample.census, known);
    // Where the cap's cut is all that is measured, a few rounds far past it may have been missed.
    if (game.cap && known.featureWins)
        unseen += mostUnseenHits * sampled->startChance() / draws * double(*game.cap) / price;
    sample.rtpError = interval.error + unseen;
    sample.unmeasuredPrizes = prizes;
    sample.isReliable = ((interval.reliable || interval.error == 0) && unseen <= std::max(interval.error, wantedError))
                        || (known.featureWins && 5 * sample.rtpError <= wantedError);
    return sample;
}

} // namespace

RoundSample sampleRounds(const Game &game, const Policy &policy, const KnownParts &known, const WinMarks &marks,
                         const AnalysisOptions &options, Job &job, const SampleWatcher &watch)
{
    const Census blank(game, marks);
    const bool isShapeAlone = known.featureWins && !game.cap;
    const double nanos = options.samplingSeconds * 1e9 / (isShapeAlone && options.samplingSeconds > 1 ? 6 : 1);
    const double fewestSpins =
        (known.featureWins ? 2e7 : 1e6) * std::pow(std::min(0.001 / options.wantedError, 1.0), 2);
    std::optional<RoundEngine> engine;
    std::optional<SampledGame> sampled;
    if (game.mechanics.areWithin(stackedRound)) {
        sampled.emplace(engine.emplace(game, policy, job), known, job);
        sampled->adopt(planFor(*sampled, blank, std::min(nanos / 8, 3e8), options, job));
    }
    const SampledGame *ready = sampled ? &*sampled : nullptr;

    Census drawn = blank;
    for (std::int64_t more = nextDraws(0, 0, nanos);;) {
        enlargeCensus(drawn, blank, game, ready, options.seed, more, options.threads, job);
        more = ready && ready->startChance() == 0 ? 0 : nextDraws(drawn.draws, drawn.nanos, nanos * 7 / 8);
        job.setProgress(std::min(drawn.nanos / nanos, 1.0));
        const bool isEarly = double(std::max(drawn.spins, drawn.draws)) < std::max(fewestSpins, 20'000.0);
        if (more > 0 && isEarly && drawn.nanos < 2e8)
            continue;
        RoundSample sample = sampleFrom(game, ready, blank, drawn, options.wantedError);
        // Relative to a return of 100% at least.
        const double rtp = (sample.census.sums.win() - sample.census.sums.cut) / double(game.price);
        const double scale = options.scaledTo && rtp > 0 ? rtp / *options.scaledTo : std::max(rtp, 1.0);
        if (more == 0 || (!isEarly && sample.isReliable && sample.rtpError <= options.wantedError * scale))
            return sample;
        if (watch)
            watch(sample);
    }
}

MeanChange sampleChange(const RoundEngine &before, const RoundEngine &after, const AnalysisOptions &options, Job &job)
{
    const KnownParts nothing;
    const WinMarks marksBefore(before.game(), {}), marksAfter(after.game(), {});
    struct Pair {
        Census before;
        Census after;
        Census change;
    };
    const Pair blank{{before.game(), marksBefore}, {after.game(), marksAfter}, {after.game(), marksAfter}};
    SampledGame first(before, nothing, job), second(after, nothing, job);
    const double nanos = options.samplingSeconds * 1e9;
    SamplePlan plan = planFor(second, blank.after, std::min(nanos / 8, 3e8), options, job);
    plan.isAligned = true;
    first.adopt(plan);
    second.adopt(plan);

    const auto work = [&](std::int64_t from, std::int64_t end, Pair &own) {
        RoundDrawer one(first, own.before, job), other(second, own.after, job);
        for (auto index = std::uint64_t(from); index < std::uint64_t(end); ++index) {
            job.throwIfCancelled();
            own.change.noteDraw(other.draw(options.seed, index) / double(after.game().price)
                                - one.draw(options.seed, index) / double(before.game().price));
        }
    };
    Pair whole = blank;
    for (std::int64_t more = nextDraws(0, 0, nanos);;) {
        for (const Pair &part : drawInParts(whole.change.draws, more, blank, options.threads, work)) {
            whole.before.add(part.before);
            whole.after.add(part.after);
            whole.change.add(part.change);
        }
        const auto draws = double(whole.change.draws);
        more = nextDraws(whole.change.draws, whole.before.nanos + whole.after.nanos, nanos * 7 / 8);
        // A change too rare to have been met may be as large as a round's win commonly varies.
        const double spread = std::sqrt(varianceOfDraws(whole.after)) / double(after.game().price);
        const double error = halfInterval(varianceOfDraws(whole.change) / draws) + mostUnseenHits * spread / draws;
        if (more == 0 || (draws >= 1e5 && error <= options.wantedError))
            return {whole.change.worths / draws, error};
    }
}

} // namespace rw
