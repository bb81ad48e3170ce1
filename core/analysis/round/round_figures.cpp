#include "core/analysis/round/round_figures.h"

#include "core/analysis/compiled/combinations.h"

#include <cmath>
#include <set>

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

void addBaseFigures(Figures &figures, const Game &game, const Outcomes &outcomes)
{
    std::vector<WinChance> all;
    for (const auto &[starts, wins] : outcomes) {
        double chance = 0;
        for (const WinChance &win : wins)
            chance += win.win > 0 || !starts.empty() ? win.probability : 0;
        figures.hitFrequency = std::min(figures.hitFrequency + chance, 1.0);
        std::set<int> started;
        for (const Start &start : starts)
            started.insert(game.features[size_t(start.feature)].origin);
        for (const int feature : started)
            figures.features[size_t(feature)].startChance += chance;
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
    const BigInt staked = sums.total * game.price;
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

/// Puts together the game's entries that come from feature `origin` of the machine.
void addFeature(Figures &figures, const Game &game, int origin, const RoundMeans &means,
                const std::vector<double> &worths, const Job &job)
{
    FeatureFigures &feature = figures.features[size_t(origin)];
    std::vector<size_t> entries;
    Rational plays, win;
    for (size_t entry = 0; entry < game.features.size(); ++entry) {
        if (game.features[entry].origin == origin && means.plays[entry] > 0) {
            entries.push_back(entry);
            plays += means.plays[entry];
            win += means.plays[entry] * means.ownWins[entry];
        }
    }
    feature.playsPerRound = toDouble(plays);
    figures.parts.push_back({.feature = origin, .rtp = toDouble(win / game.price)});
    if (entries.empty())
        entries.push_back(size_t(origin));
    for (const size_t entry : entries) {
        const double share = plays > 0 ? toDouble(means.plays[entry] / plays) : 1;
        if (const BonusRules *bonus = game.features[entry].bonus()) {
            addStyles(feature, bonus->worth(job), share, toDouble(means.plays[entry] / game.price), figures.rtp);
            feature.meanWinPerPlay += share * toDouble(bonus->worth(job).mean / oneCredit);
        } else {
            feature.meanWinPerPlay = toDouble(means.ownWins[entry] / oneCredit);
        }
        if (feature.startChance > 0) {
            const double awarded = toDouble(means.starts[entry]) / feature.startChance;
            feature.meanLength += awarded * toDouble(means.playsFrom[entry][entry]);
            feature.meanWin += awarded * worths[entry] / oneCredit;
        }
    }
}

} // namespace

void addStyles(FeatureFigures &feature, const BonusWorth &worth, double share, double playsPerStake, double rtp)
{
    feature.simulated = feature.simulated || worth.samples > 0;
    for (size_t index = 0; index < worth.styles.size(); ++index) {
        const PlayStyle &style = worth.styles[index];
        if (index == feature.styles.size())
            feature.styles.push_back({style.label, 0, rtp});
        StyleFigures &figures = feature.styles[index];
        figures.meanWinPerPlay += share * style.mean / oneCredit;
        figures.rtp += playsPerStake * (style.mean - toDouble(worth.mean));
        figures.exact = figures.exact && style.exact;
    }
}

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
        }
    }
    playsFrom = meanPlays(game, branching, job);
    rtp = baseWin;
    for (size_t feature = 0; feature < count; ++feature) {
        job.throwIfCancelled();
        for (size_t first = 0; first < count; ++first)
            plays[feature] += starts[first] * playsFrom[first][feature];
        // A bonus may be slow to solve, so one that nothing starts is left alone.
        const auto startsIt = [&](const std::vector<Rational> &row) { return row[feature] > 0; };
        if (const BonusRules *bonus = game.features[feature].bonus();
            bonus && (plays[feature] > 0 || std::ranges::any_of(branching, startsIt)))
            ownWins[feature] = bonus->worth(job).mean;
        rtp += plays[feature] * ownWins[feature];
    }
    rtp /= game.price;
}

RoundFigures roundFigures(const Game &game, const SpinsByFeature &spins, const Job &job)
{
    const RoundMeans means(game, spins, job);
    const double stakeSquared = std::pow(double(game.price), 2);
    RoundFigures round{.worths = worthsOf(means)};
    const std::vector<double> &worths = round.worths;
    Figures &figures = round.figures;
    figures.rtp = toDouble(means.rtp);
    figures.baseRtp = toDouble(means.baseWin / game.price);
    figures.features.resize(size_t(game.designedFeatures()));
    addBaseFigures(figures, game, spins.at(-1).outcomes);

    double variance = 0;
    bool anySampled = false, anyRounded = false;
    double bonusError = 0;
    for (const auto &[feature, spin] : spins) {
        const double plays = feature < 0 ? 1 : toDouble(means.plays[size_t(feature)]);
        addCombinations(figures, game, feature, spin.sums, plays);
        std::map<int, double> started;
        for (const auto &[entry, sum] : spin.sums.starts)
            started[game.features[size_t(entry)].origin] += plays * toDouble(sum, spin.sums.total);
        for (const auto &[to, playsPerRound] : started)
            figures.flows.push_back({feature, to, playsPerRound});
        const double own = spin.outcomes.empty() ? 0 : worthVariance(spin.outcomes, worths) / stakeSquared;
        variance += plays * own;
        anySampled = anySampled || spin.samples > 0;
    }
    for (size_t feature = 0; feature < game.features.size(); ++feature) {
        const BonusRules *bonus = game.features[feature].bonus();
        if (!bonus || means.plays[feature] == 0)
            continue;
        const BonusWorth &prize = bonus->worth(job);
        const double own = toDouble(means.plays[feature]) * toDouble(prize.variance) / stakeSquared;
        variance += own;
        anyRounded = anyRounded || prize.rounded;
        if (prize.samples > 0) {
            // The counts of one bonus may share a sample, so their errors are added as if they did.
            bonusError += std::sqrt(toDouble(means.plays[feature]) * own / double(prize.samples));
            figures.exact = false;
            figures.rtpErrorReliable = figures.rtpErrorReliable && !prize.mayHidePrizes;
            figures.rounds += prize.samples;
        }
    }
    for (int feature = 0; feature < game.designedFeatures(); ++feature)
        addFeature(figures, game, feature, means, worths, job);
    figures.stdDev = std::sqrt(variance);
    figures.rtpError = halfInterval(bonusError * bonusError);
    figures.isRtpExact = !anySampled && figures.exact;
    if (figures.isRtpExact && !anyRounded)
        figures.rtpFraction = fractionText(means.rtp);
    return round;
}

} // namespace rw
