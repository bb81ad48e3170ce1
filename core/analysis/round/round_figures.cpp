#include "core/analysis/round/round_figures.h"

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/round/prizes.h"

#include <cmath>

namespace rw {
namespace {

/// The variance of a spin's win plus the mean worth of what it starts, which takes in their covariance. The variance of
/// a round is the sum of this over all the plays that it has on average.
double worthVariance(const Outcomes &outcomes, const std::vector<double> &worths)
{
    const auto moment = [&](auto term) {
        long double sum = 0;
        for (const auto &[starts, wins] : outcomes) {
            long double started = 0;
            for (const Start &start : starts)
                started += static_cast<long double>(start.times) * worths[size_t(start.feature)];
            for (const WinChance &win : wins)
                sum += win.probability * term(started + win.win);
        }
        return sum;
    };
    const long double mean = moment([](long double worth) { return worth; }) / moment([](long double) { return 1; });
    return double(moment([&](long double worth) { return (worth - mean) * (worth - mean); }));
}

void addBaseFigures(Figures &figures, const Outcomes &outcomes)
{
    std::vector<WinChance> all;
    for (const auto &[starts, wins] : outcomes) {
        double chance = 0;
        for (const WinChance &win : wins)
            chance += win.win > 0 || !starts.empty() ? win.probability : 0;
        figures.hitFrequency = std::min(figures.hitFrequency + chance, 1.0);
        for (const Start &start : starts)
            figures.features[size_t(start.feature)].startChance += chance;
        all.insert(all.end(), wins.begin(), wins.end());
    }
    std::ranges::stable_sort(all, {}, &WinChance::win);
    for (const WinChance &win : all) {
        if (figures.distribution.empty() || figures.distribution.back().win != win.win)
            figures.distribution.push_back({win.win, 0});
        figures.distribution.back().probability =
            std::min(figures.distribution.back().probability + win.probability, 1.0);
    }
    figures.maxWin = all.back().win;
}

void addCombinations(Figures &figures, const Game &game, int feature, const SpinSums &sums, double plays)
{
    const Combinations combinations(game.spinOf(feature));
    const BigInt staked = sums.total * game.stake;
    BigInt ofRule = 0;
    for (int index = 0; index < combinations.size(); ++index) {
        const PayRule *rule = combinations[index].rule;
        figures.combinations.push_back({feature, rule->index, combinations[index].count,
                                        toDouble(sums.hits[index], sums.total),
                                        plays * toDouble(sums.wins[index], staked)});
        ofRule += sums.wins[index];
        if (feature < 0 && (index + 1 == combinations.size() || combinations[index + 1].rule != rule)) {
            figures.parts.push_back({.rule = rule->index, .rtp = toDouble(ofRule, staked)});
            ofRule = 0;
        }
    }
}

/// By feature: the mean win of one play with all that follows from it.
std::vector<double> worthsOf(const RoundMeans &means)
{
    std::vector<double> worths;
    for (const std::vector<Rational> &plays : means.playsFrom) {
        double &worth = worths.emplace_back();
        for (size_t feature = 0; feature < plays.size(); ++feature)
            worth += toDouble(plays[feature]) * toDouble(means.ownWins[feature]);
    }
    return worths;
}

void addFeatures(Figures &figures, const Game &game, const RoundMeans &means, const std::vector<double> &worths)
{
    for (size_t index = 0; index < game.features.size(); ++index) {
        FeatureFigures &feature = figures.features[index];
        feature.playsPerRound = toDouble(means.plays[index]);
        feature.meanWinPerPlay = toDouble(means.ownWins[index] / oneCredit);
        if (feature.startChance > 0) {
            const double awarded = toDouble(means.starts[index]) / feature.startChance;
            feature.meanLength = awarded * toDouble(means.playsFrom[index][index]);
            feature.meanWin = awarded * worths[index] / oneCredit;
        }
        figures.parts.push_back(
            {.feature = int(index), .rtp = toDouble(means.plays[index] * means.ownWins[index] / game.stake)});
    }
}

} // namespace

RoundMeans::RoundMeans(const Game &game, const SpinsByFeature &spins, const Job &job)
    : baseWin(spins.at(-1).sums.meanWin())
    , starts(meanStarts(spins.at(-1).sums, game.features.size()))
    , plays(game.features.size())
    , ownWins(game.features.size())
{
    const size_t count = game.features.size();
    Matrix branching(count, std::vector<Rational>(count));
    for (size_t feature = 0; feature < count; ++feature) {
        if (const auto spin = spins.find(int(feature)); spin != spins.end()) {
            branching[feature] = meanStarts(spin->second.sums, count);
            ownWins[feature] = spin->second.sums.meanWin();
        } else if (const std::optional<PrizeMoments> prize = prizeMoments(game.features[feature])) {
            ownWins[feature] = prize->mean;
        }
    }
    playsFrom = meanPlays(game, branching, job);
    rtp = baseWin;
    for (size_t feature = 0; feature < count; ++feature) {
        job.throwIfCancelled();
        for (size_t first = 0; first < count; ++first)
            plays[feature] += starts[first] * playsFrom[first][feature];
        rtp += plays[feature] * ownWins[feature];
    }
    rtp /= game.stake;
}

RoundFigures roundFigures(const Game &game, const SpinsByFeature &spins, const Job &job)
{
    const RoundMeans means(game, spins, job);
    const std::vector<double> worths = worthsOf(means);
    const double stakeSquared = std::pow(double(game.stake), 2);
    RoundFigures round;
    Figures &figures = round.figures;
    figures.rtp = toDouble(means.rtp);
    figures.baseRtp = toDouble(means.baseWin / game.stake);
    figures.features.resize(game.features.size());
    addBaseFigures(figures, spins.at(-1).outcomes);

    double variance = 0;
    double samplingVariance = 0;
    for (const auto &[feature, spin] : spins) {
        const double plays = feature < 0 ? 1 : toDouble(means.plays[size_t(feature)]);
        addCombinations(figures, game, feature, spin.sums, plays);
        const double own = spin.outcomes.empty() ? 0 : worthVariance(spin.outcomes, worths) / stakeSquared;
        variance += plays * own;
        if (spin.samples > 0)
            samplingVariance += round.samplingVariances[feature] = plays * plays * own / double(spin.samples);
    }
    for (size_t feature = 0; feature < game.features.size(); ++feature) {
        if (const std::optional<PrizeMoments> prize = prizeMoments(game.features[feature]))
            variance += toDouble(means.plays[feature] * prize->variance) / stakeSquared;
    }
    addFeatures(figures, game, means, worths);
    figures.stdDev = std::sqrt(variance);
    figures.rtpError = halfInterval(samplingVariance);
    if (round.samplingVariances.empty())
        figures.rtpFraction = fractionText(means.rtp);
    return round;
}

double halfInterval(double variance)
{
    return 1.959963984540054 * std::sqrt(variance);
}

} // namespace rw
