#include "core/analysis/round/prizes.h"

namespace rw {
namespace {

BonusWorth wheelMoments(const WheelRules &wheel)
{
    BigInt total = 0;
    BigInt sum = 0;
    BigInt squares = 0;
    for (size_t wedge = 0; wedge < wheel.prizes.size(); ++wedge) {
        const BigInt weighted = BigInt(wheel.prizes[wedge]) * wheel.weights[wedge];
        total += wheel.weights[wedge];
        sum += weighted;
        squares += weighted * wheel.prizes[wedge];
    }
    const Rational mean = ratio(sum, total);
    return {mean, ratio(squares, total) - mean * mean};
}

BigInt choose(size_t from, size_t count)
{
    BigInt ways;
    mpz_bin_uiui(ways.get_mpz_t(), from, count);
    return ways;
}

/// The K prizes opened are a sample without replacement, whatever K is. With n boxes of which e end the round,
/// P(K >= t) = C(n - t, e) / C(n, e) up to the last pick, and its sums over t have closed forms.
BonusWorth pickMoments(const PickRules &pick)
{
    BigInt sum = 0;
    BigInt squares = 0;
    size_t prizes = 0;
    for (const Box &box : pick.prizes) {
        prizes += box ? 1 : 0;
        sum += box.value_or(0);
        squares += BigInt(box.value_or(0)) * box.value_or(0);
    }
    if (prizes == 0)
        return {};
    const size_t boxes = pick.prizes.size();
    const size_t ends = boxes - prizes;
    const size_t unopened = boxes - size_t(pick.picks);
    const BigInt orders = choose(boxes, ends);
    const Rational opened = ratio(choose(boxes, ends + 1) - choose(unopened, ends + 1), orders);
    const Rational openedPairs = ratio(
        2 * (choose(boxes, ends + 2) - choose(unopened, ends + 2) - pick.picks * choose(unopened, ends + 1)), orders);

    const Rational mean = opened * ratio(sum, prizes);
    Rational meanSquare = opened * ratio(squares, prizes);
    if (prizes > 1)
        meanSquare += openedPairs * ratio(sum * sum - squares, prizes * (prizes - 1));
    return {mean, meanSquare - mean * mean};
}

} // namespace

std::optional<BonusWorth> prizeMoments(const FeatureRules &feature, const Job &job)
{
    if (const BonusRules *bonus = feature.bonus())
        return bonus->worth(job);
    if (const auto *wheel = std::get_if<WheelRules>(&feature.kind))
        return wheelMoments(*wheel);
    if (const auto *pick = std::get_if<PickRules>(&feature.kind))
        return pickMoments(*pick);
    return std::nullopt;
}

} // namespace rw
