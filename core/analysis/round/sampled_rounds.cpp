#include "core/analysis/round/sampled_rounds.h"

#include "core/analysis/round/census.h"
#include "core/analysis/round/settling.h"
#include "core/analysis/work/parallel.h"
#include "core/features/choice/choice.h"

#include <mutex>

namespace rw {
namespace {

/// Turns a census into figures.
class CensusReader
{
public:
    CensusReader(const SettledGame &settled, Census census)
        : m_settled(settled)
        , m_game(settled.game)
        , m_census(std::move(census))
        , m_rounds(m_census.totals.rounds)
    {
    }

    Figures run()
    {
        SimulationTotals &totals = m_census.totals;
        totals.jackpotShare = m_settled.jackpotShare();
        m_figures = {.exact = false,
                     .rtp = totals.rtp(m_game.price),
                     .rounds = totals.spins,
                     .hitFrequency = totals.hitFrequency(),
                     .stdDev = totals.stdDev(m_game.price),
                     .baseRtp = shareOf(m_census.plays[-1].won),
                     .jackpotShare = totals.jackpotShare,
                     .capChance = toDouble(totals.capped, m_rounds),
                     .cutShortChance = toDouble(totals.cutShort, m_rounds)};
        for (const auto &[win, counted] : m_census.paidSpins) {
            m_figures.distribution.push_back({win, toDouble(counted.times, m_rounds)});
            m_figures.maxWin = win;
        }
        for (const int spin : m_game.spins()) {
            if (spin >= 0 || m_game.bought.empty())
                listRows(spin);
        }
        addRows();
        for (int feature = 0; feature < m_game.designedFeatures(); ++feature)
            addFeature(feature);
        if (m_game.cap)
            m_figures.parts.push_back({.rtp = m_census.cutByCap > 0 ? -shareOf(m_census.cutByCap) : 0});
        for (const auto &[link, counted] : m_census.flows)
            m_figures.flows.push_back({link.first, link.second, toDouble(toBig(counted.won), m_rounds)});

        const RtpInterval interval = rtpInterval(totals.shape(m_game.price), std::nullopt);
        const double unseen = m_figures.unmeasuredPrizes * mostUnseenHits / double(m_rounds);
        m_figures.rtpError += interval.error + unseen;
        m_figures.rtpErrorReliable = (interval.reliable || interval.error == 0) && unseen <= interval.error;
        return std::move(m_figures);
    }

private:
    double shareOf(Wide won) const { return toDouble(toBig(won), BigInt(m_rounds) * m_game.price); }

    double meanPerPlay(int feature)
    {
        const CensusCount &plays = m_census.plays[feature];
        return toDouble(toBig(plays.won), plays.times);
    }

    /// Gives the rows that were never met a place, and notes what they would have won.
    void listRows(int feature)
    {
        const SpinRules &whole = m_game.spinOf(feature);
        for (const SpinRules *spin : whole.playedSpins()) {
            const int variant = spin->hasOwnRules ? int(spin - whole.variants.values.data()) : -1;
            const Combinations combinations(*spin);
            for (int index = 0; index < combinations.size(); ++index) {
                const Combination &row = combinations[index];
                const bool isNew = m_census.rows.try_emplace({feature, variant, row.rule->index, row.count}).second;
                if (isNew && m_census.plays[feature].times > 0 && mayWin(*spin, row))
                    m_figures.unmeasuredPrizes +=
                        std::min(prizeOf(row), double(m_game.cap.value_or(INT64_MAX))) / double(m_game.price);
            }
        }
    }

    double prizeOf(const Combination &row)
    {
        const double pay = row.pay ? toDouble(*row.pay) : 0;
        if (row.times == 0)
            return pay;
        const FeatureRules &started = m_game.features[size_t(row.rule->featureAt(row.count))];
        const double largest = started.bonus() ? double(started.bonus()->largestPrize()) : 0;
        return pay + double(row.times) * std::max(largest, meanPerPlay(started.origin));
    }

    void addRows()
    {
        for (const auto &[key, row] : m_census.rows) {
            const auto [spin, variant, rule, count] = key;
            m_figures.combinations.push_back(
                {spin, rule, count, toDouble(row.times, m_census.plays[spin].times), shareOf(row.won), variant});
            if (spin >= 0)
                continue;
            std::vector<RtpPart> &parts = m_figures.parts;
            if (parts.empty() || parts.back().rule != rule || parts.back().variant != variant)
                parts.push_back({.rule = rule, .variant = variant});
            parts.back().rtp += shareOf(row.won);
        }
    }

    void addFeature(int feature)
    {
        const CensusCount &plays = m_census.plays[feature], &runs = m_census.runs[feature];
        const BigInt starts = m_census.starts[feature].times;
        const auto pot = m_settled.potShares.find(feature);
        m_figures.parts.push_back(
            {.feature = feature, .rtp = shareOf(plays.won) + (pot == m_settled.potShares.end() ? 0 : pot->second)});
        m_figures.features.push_back({.startChance = toDouble(starts, m_rounds),
                                      .playsPerRound = toDouble(plays.times, m_rounds),
                                      .meanLength = toDouble(runs.times, starts),
                                      .meanWin = toDouble(toBig(runs.won), starts * oneCredit),
                                      .meanWinPerPlay = meanPerPlay(feature) / oneCredit,
                                      .simulated = true});
        if (m_settled.optionWins.contains(feature))
            addOptions(feature, m_figures.features.back());
    }

    void addOptions(int feature, FeatureFigures &figures)
    {
        const auto &choice = dynamic_cast<const ChoiceRules &>(*m_game.features[size_t(feature)].bonus());
        const std::vector<double> &wins = m_settled.optionWins.at(feature);
        const double weight = figures.playsPerRound / double(m_game.price);
        for (int option = 0; option < std::ssize(wins); ++option) {
            const double gain = wins[size_t(option)] - wins[size_t(choice.usual)];
            figures.styles.push_back(
                {choice.describe(option), wins[size_t(option)] / oneCredit, m_figures.rtp + weight * gain, false});
        }
        m_figures.rtpError += weight * m_settled.doubts.at(feature);
    }

    const SettledGame &m_settled;
    const Game &m_game;
    Census m_census;
    std::int64_t m_rounds;
    Figures m_figures;
};

} // namespace

Figures sampleRounds(const Game &game, const AnalysisOptions &options, Job &job)
{
    constexpr std::int64_t roundsPerTask = 16, fewestRounds = 500'000;
    // A full analysis goes on for up to this many times as long, rather than give an RTP that is not within a point.
    constexpr double overtime = 3, fullSeconds = 20, point = 0.009;
    job.setSimulating();
    const SettledGame settled = settle(game, job, std::min(usualSettlingSeconds, options.samplingSeconds / 4));
    Census whole;
    std::mutex mutex;
    // In growing steps, since only the rounds so far tell what the next will cost.
    for (std::int64_t done = 0, more = 1; more > 0;) {
        runWorkers(options.threads, more, [&](Tasks &tasks) {
            CensusTaker taker(settled.game);
            while (const std::optional<std::int64_t> task = tasks.take()) {
                Random random(0, std::uint64_t(done + *task));
                for (std::int64_t round = 0; round < roundsPerTask; ++round)
                    taker.playRound(random, job);
            }
            const std::scoped_lock lock(mutex);
            whole.add(taker.census);
        });
        done += more;
        const RunShape shape = whole.totals.shape(game.price);
        const RtpInterval interval = rtpInterval(shape, std::nullopt);
        // Relative to a return of 100% at least.
        const double scale =
            options.scaledTo && shape.mean > 0 ? shape.mean / *options.scaledTo : std::max(shape.mean, 1.0);
        const bool isCoarse = options.samplingSeconds >= fullSeconds && interval.error > point * scale;
        const double affordable = double(done) * options.samplingSeconds * 1e9 / double(whole.nanos);
        const double allowed = affordable * (isCoarse && double(done + 1) >= affordable ? overtime : 1);
        const bool isEnough = double(shape.rounds) >= fewestRounds * std::min(0.001 / options.wantedError, 1.0)
                              && (interval.reliable || interval.error == 0)
                              && interval.error <= options.wantedError * scale;
        more = isEnough ? 0 : std::int64_t(std::min({allowed - double(done), double(done), affordable / 16 + 1}));
        job.setProgress(std::min(double(done) / affordable, 1.0));
    }
    return CensusReader(settled, std::move(whole)).run();
}

} // namespace rw
