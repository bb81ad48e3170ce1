#include "core/analysis/round/round_census.h"

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/judges/judge.h"
#include "core/analysis/round/plain_rounds.h"
#include "core/analysis/work/numbers.h"
#include "core/analysis/work/parallel.h"

#include <mutex>
#include <set>

namespace rw {
namespace {

/// How often something happened, and what it won.
struct Counted {
    std::int64_t times = 0;
    Wide won = 0;

    void add(std::int64_t moreTimes, Wide moreWon)
    {
        times += moreTimes;
        won += moreWon;
    }
};

/// What rounds did, in whole numbers, so that the order in which threads hand them in changes nothing.
struct Census {
    SimulationTotals totals;
    std::int64_t nanos = 0;
    /// By the paid spin's win.
    std::map<Money, Counted> paidSpins;
    /// By spin, rule and count.
    std::map<std::tuple<int, int, std::int64_t>, Counted> rows;
    /// By the machine's feature: its plays and their own wins. The paid spin is under -1.
    std::map<int, Counted> plays;
    /// Likewise: the paid spins that started it, and the plays and whole wins of those runs.
    std::map<int, Counted> starts;
    std::map<int, Counted> runs;

    void add(const Census &other)
    {
        const auto merge = [](auto &into, const auto &from) {
            for (const auto &[key, counted] : from)
                into[key].add(counted.times, counted.won);
        };
        totals.add(other.totals);
        nanos += other.nanos;
        merge(paidSpins, other.paidSpins);
        merge(rows, other.rows);
        merge(plays, other.plays);
        merge(starts, other.starts);
        merge(runs, other.runs);
    }
};

/// Notes the steps of rounds in a census.
class CensusTaker
{
public:
    explicit CensusTaker(const Game &game)
        : m_game(game)
    {
    }

    void operator()(const RoundEvent &event)
    {
        constexpr int nanosPerStep = 500;
        census.nanos += nanosPerStep;
        std::visit([this](const auto &step) { note(step); }, event);
    }

    Census census;

private:
    int originOf(int feature) const { return feature < 0 ? -1 : m_game.features[size_t(feature)].origin; }

    void note(const ReelsSpun &spun)
    {
        const SpinResult &result = spun.result;
        census.nanos += std::int64_t(plainNanos(m_game.spinOf(spun.feature), result));
        census.plays[spun.feature].add(1, Wide(result.win));
        for (const JudgedWindow &window : result.windows) {
            for (const Win &win : window.wins)
                census.rows[{spun.feature, win.rule, win.count}].add(1, Wide(win.amount));
        }
        if (spun.feature >= 0)
            return;
        census.paidSpins[result.win].add(1, 0);
        std::set<int> origins;
        for (const auto &[feature, times] : result.starts) {
            m_startedByPaidSpin.insert(feature);
            if (origins.insert(originOf(feature)).second)
                census.starts[originOf(feature)].add(1, 0);
        }
    }

    void note(const BonusStepped &stepped)
    {
        census.plays[originOf(stepped.feature)].add(stepped.first, Wide(stepped.step.win));
    }
    void note(const FeatureBegan & /*began*/) {}

    void note(const FeatureEnded &ended)
    {
        if (m_startedByPaidSpin.erase(ended.run.feature) > 0)
            census.runs[originOf(ended.run.feature)].add(ended.run.played, Wide(ended.run.win));
    }

    const Game &m_game;
    std::set<int> m_startedByPaidSpin;
};

void addSampledRows(Figures &figures, const Game &game, int spin, Census &census)
{
    const BigInt staked = BigInt(census.totals.rounds) * game.stake;
    const Combinations combinations(game.spinOf(spin));
    for (int index = 0; index < combinations.size(); ++index) {
        const int rule = combinations[index].rule->index;
        const Counted &row = census.rows[{spin, rule, combinations[index].count}];
        const double rtp = toDouble(toBig(row.won), staked);
        figures.combinations.push_back(
            {spin, rule, combinations[index].count, toDouble(row.times, census.plays[spin].times), rtp});
        if (spin >= 0)
            continue;
        if (figures.parts.empty() || figures.parts.back().rule != rule)
            figures.parts.push_back({.rule = rule});
        figures.parts.back().rtp += rtp;
    }
}

Figures censusFigures(const Game &game, Census census)
{
    const SimulationTotals &totals = census.totals;
    const BigInt staked = BigInt(totals.rounds) * game.stake;
    const RtpInterval interval = rtpInterval(totals.shape(game.stake), std::nullopt);
    Figures figures{.exact = false,
                    .rtp = totals.rtp(game.stake),
                    .rtpError = interval.error,
                    .rtpErrorReliable = interval.reliable,
                    .rounds = totals.spins,
                    .hitFrequency = totals.hitFrequency(),
                    .stdDev = totals.stdDev(game.stake),
                    .baseRtp = toDouble(toBig(census.plays[-1].won), staked)};
    for (const auto &[win, counted] : census.paidSpins) {
        figures.distribution.push_back({win, toDouble(counted.times, totals.rounds)});
        figures.maxWin = win;
    }
    for (const int spin : game.spins())
        addSampledRows(figures, game, spin, census);
    for (int feature = 0; feature < game.designedFeatures(); ++feature) {
        const Counted &plays = census.plays[feature], &runs = census.runs[feature];
        const BigInt starts = census.starts[feature].times;
        figures.parts.push_back({.feature = feature, .rtp = toDouble(toBig(plays.won), staked)});
        figures.features.push_back({.startChance = toDouble(starts, totals.rounds),
                                    .playsPerRound = toDouble(plays.times, totals.rounds),
                                    .meanLength = toDouble(runs.times, starts),
                                    .meanWin = toDouble(toBig(runs.won), starts * oneCredit),
                                    .meanWinPerPlay = toDouble(toBig(plays.won), BigInt(plays.times) * oneCredit),
                                    .simulated = true});
    }
    return figures;
}

} // namespace

Figures sampleRounds(const Game &game, const AnalysisOptions &options, Job &job)
{
    constexpr std::int64_t roundsPerTask = 64, fewestRounds = 20'000;
    job.setSimulating();
    Census whole;
    std::mutex mutex;
    // In growing steps, since only the rounds so far tell what the next will cost.
    for (std::int64_t done = 0, more = 1; more > 0;) {
        runWorkers(options.threads, more, [&](Tasks &tasks) {
            CensusTaker taker(game);
            while (const std::optional<std::int64_t> task = tasks.take()) {
                Random random(0, std::uint64_t(done + *task));
                for (std::int64_t round = 0; round < roundsPerTask; ++round)
                    playPlainRound(game, random, job, taker.census.totals, std::ref(taker));
            }
            const std::scoped_lock lock(mutex);
            whole.add(taker.census);
        });
        done += more;
        const RunShape shape = whole.totals.shape(game.stake);
        const RtpInterval interval = rtpInterval(shape, std::nullopt);
        const double wanted =
            options.wantedError * (options.scaledTo && shape.mean > 0 ? shape.mean / *options.scaledTo : 1);
        const double affordable = double(done) * options.samplingSeconds * 1e9 / double(whole.nanos);
        const bool isEnough = shape.rounds >= fewestRounds && interval.reliable && interval.error <= wanted;
        more = isEnough ? 0 : std::int64_t(std::min({affordable - double(done), double(done), affordable / 16 + 1}));
        job.setProgress(std::min(double(done) / affordable, 1.0));
    }
    return censusFigures(game, std::move(whole));
}

} // namespace rw
