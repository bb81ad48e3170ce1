#include "core/analysis/repricing.h"

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/judges/judge.h"
#include "core/analysis/judges/stop_drawer.h"
#include "core/analysis/round/round_figures.h"

namespace rw {
namespace {

/// By combination: the new pay ÷ the old. Nothing if the combinations differ.
std::optional<std::vector<double>> payRatios(const SpinRules &from, const SpinRules &to)
{
    const Combinations before(from), after(to);
    if (before.size() != after.size())
        return std::nullopt;
    std::vector<double> ratios;
    for (int index = 0; index < before.size(); ++index) {
        if (before[index].rule->index != after[index].rule->index)
            return std::nullopt;
        const Rational *old = before[index].pay, *now = after[index].pay;
        ratios.push_back(old && now && *old > 0 ? toDouble(*now / *old) : 0);
    }
    return ratios;
}

/// What a spin of the new game pays beyond the old one's wins times their ratios, in hundredths.
struct Surplus {
    /// By combination.
    std::vector<double> means;
    /// Of the estimate of their sum.
    double variance = 0;
};

std::optional<Surplus> surplusOf(const SpinRules &from, const SpinRules &to, const std::vector<double> &ratios,
                                 double seconds, Job &job)
{
    constexpr double mostSpins = 2e6, fewestSpins = 20;
    const double compileSeconds = std::clamp(seconds, 0.1, 1.0);
    const std::unique_ptr<Judge> before = makeJudge(from, Detail::Itemised, job, compileSeconds);
    const std::unique_ptr<Judge> after = makeJudge(to, Detail::Itemised, job, compileSeconds);
    const StopDrawer drawer(from);
    Random random(1);
    Stops stops(drawer.stopCount());
    Verdict old, now;
    Surplus surplus{std::vector<double>(ratios.size())};
    double spins = 0, sum = 0, squares = 0;
    for (double nanos = 0; spins < fewestSpins || (spins < mostSpins && nanos < seconds * 1e9); ++spins) {
        job.throwIfCancelled();
        drawer.draw(random, stops);
        before->judge(stops, old);
        after->judge(stops, now);
        nanos += 15 + before->nanosOf(old) + after->nanosOf(now);
        if (now.win > largestSpinWin)
            throwSpinTooLarge();
        if (old.starts != now.starts)
            return std::nullopt;
        auto difference = double(now.win);
        for (const auto &[combination, amount] : now.payments)
            surplus.means[size_t(combination)] += double(amount);
        for (const auto &[combination, amount] : old.payments) {
            surplus.means[size_t(combination)] -= ratios[size_t(combination)] * double(amount);
            difference -= ratios[size_t(combination)] * double(amount);
        }
        sum += difference;
        squares += difference * difference;
    }
    for (double &mean : surplus.means)
        mean /= spins;
    surplus.variance = std::max(squares - sum * sum / spins, 0.0) / (spins * spins);
    return surplus;
}

} // namespace

std::optional<Figures> repriced(const Game &from, const Figures &known, const Game &to, double seconds, Job &job)
{
    constexpr Mechanics supported = formatOneRound;
    if (!(from.mechanics | to.mechanics).areWithin(supported) || from.wager.lines != to.wager.lines
        || from.features.size() != to.features.size())
        return std::nullopt;
    const double stakeRatio = double(from.price) / double(to.price);
    Figures figures{
        .exact = false, .isRtpExact = false, .rtpErrorReliable = known.rtpErrorReliable, .rounds = known.rounds};

    std::map<int, std::vector<CombinationFigures>> bySpin;
    for (const CombinationFigures &combination : known.combinations)
        bySpin[combination.feature].push_back(combination);
    if (bySpin[-1].empty() && !to.base.rules.empty())
        return std::nullopt;
    double variance = 0, largestRatio = 0;
    for (auto &[feature, combinations] : bySpin) {
        const double plays = feature < 0 ? 1 : known.features[size_t(feature)].playsPerRound;
        const SpinRules &old = from.spinOf(feature), &now = to.spinOf(feature);
        const std::optional<std::vector<double>> ratios = payRatios(old, now);
        const std::optional<Surplus> surplus =
            ratios ? surplusOf(old, now, *ratios, seconds / double(bySpin.size()), job) : std::nullopt;
        if (!surplus)
            return std::nullopt;
        const double weight = plays / double(to.price);
        variance += weight * weight * surplus->variance;
        for (size_t index = 0; CombinationFigures & combination : combinations) {
            const double ratio = (*ratios)[index] * stakeRatio;
            largestRatio = std::max(largestRatio, ratio);
            combination.rtp = std::max(combination.rtp * ratio + weight * surplus->means[index++], 0.0);
            figures.rtp += combination.rtp;
            figures.combinations.push_back(combination);
        }
    }
    for (const RtpPart &part : known.parts) {
        if (part.feature < 0 || known.features[size_t(part.feature)].playsPerRound == 0)
            continue;
        const BonusRules *bonus = from.features[size_t(part.feature)].bonus();
        if (!bonus)
            continue;
        const Rational old = bonus->worth(job).mean, now = to.features[size_t(part.feature)].bonus()->worth(job).mean;
        if (old == 0 && now > 0)
            return std::nullopt;
        const double ratio = now > 0 ? toDouble(now / old) * stakeRatio : 0;
        largestRatio = std::max(largestRatio, ratio);
        figures.rtp += part.rtp * ratio;
    }
    const double carried = known.rtpError * largestRatio, added = halfInterval(variance);
    figures.rtpError = std::sqrt(carried * carried + added * added);
    return figures;
}

} // namespace rw
