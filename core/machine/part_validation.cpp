#include "core/machine/spin_checker.h"

namespace rw {
namespace {

/// `checkNumber(place, number)` checks each entry.
template <typename CheckNumber>
void checkDrawnNumbers(Checker &check, const std::string &place, const WeightedNumbers &list, CheckNumber checkNumber)
{
    std::vector<std::int64_t> weights;
    for (const WeightedNumber &entry : list) {
        checkNumber(indexPath(place, weights.size()), entry.number);
        weights.push_back(entry.weight);
    }
    checkWeights(check, place, weights);
}

void checkHeights(SpinChecker &at)
{
    const std::vector<WeightedNumbers> &heights = at.spin.heights;
    const std::vector<int> &rows = at.machine.rows;
    const std::string place = at.path(SpinKey::Heights);
    if (!heights.empty() && heights.size() != rows.size())
        at.check.fail(place,
                      tr("heights are given for %n reel(s), but the machine has %1", nullptr, std::ssize(heights))
                          .arg(rows.size()));
    for (size_t reel = 0; reel < std::min(heights.size(), rows.size()); ++reel) {
        checkDrawnNumbers(
            at.check, indexPath(place, reel), heights[reel], [&](const std::string &entry, std::int64_t height) {
                if (height < 1 || height > rows[reel])
                    at.check.fail(
                        entry,
                        tr("a height must be from 1 to the reel's rows, %1, but this is %2").arg(rows[reel], height));
            });
    }
}

void checkModifier(SpinChecker &at, const std::string &place, const Replacement &replacement)
{
    at.checkId(place + ".replace", replacement.symbol);
    at.checkDrawnIds(place + ".with", replacement.with);
}

void checkModifier(SpinChecker &at, const std::string &place, const Placement &placement)
{
    at.checkId(place + ".place", placement.symbol);
    checkDrawnNumbers(
        at.check, place + (placement.wholeReels ? ".whole_reels" : ".cells"), placement.amounts,
        [&](const std::string &entry, std::int64_t amount) { at.check.inRange(entry, tr("a count"), amount, 0); });
    at.checkReelList(place + ".reels", placement.reels);
    at.checkIds(place + ".keep", placement.keep);
}

void checkModifier(SpinChecker &at, const std::string &place, const Spreading &spreading)
{
    at.checkId(place + ".spread", spreading.symbol);
    if (spreading.to == SpreadTo::Offsets && spreading.offsets.empty())
        at.check.fail(place + ".to", tr("the list of offsets is empty"));
    at.checkIds(place + ".keep", spreading.keep);
}

void checkBoost(SpinChecker &at, const std::string &place, const Boost &boost)
{
    at.requireIds(place + ".of", boost.of);
    at.checkCounting(place, boost.counting);
    if (boost.values.has_value() != boost.multipliers.empty())
        at.check.fail(place, tr("a boost needs either multipliers or values"));
    at.checkTable(place + ".multipliers", boost.multipliers, tr("a multiplier"));
}

void checkMeter(SpinChecker &at, const std::string &place, const RoundMeter &meter)
{
    if (meter.counts == MeterCounts::Symbols) {
        at.requireIds(place + ".counts.of", meter.of);
        at.checkCounting(place + ".counts", meter.counting);
    }
    at.checkTable(place + ".multipliers", meter.multipliers, tr("a multiplier"));
    at.check.inRange(place + ".each", tr("a multiplier"), meter.each, 0);
    at.checkStart(place, meter.feature, meter.times);
}

} // namespace

void checkSpinParts(SpinChecker &checker)
{
    const SpinDesign &spin = checker.spin;
    Checker &check = checker.check;
    checkHeights(checker);
    const std::string modifiers = checker.path(SpinKey::Modifiers), boosts = checker.path(SpinKey::Boosts);
    if (check.atMost(modifiers, spin.modifiers.size(), limits::modifiers, tr("%1 modifiers is over the limit of %2"))) {
        for (size_t index = 0; index < spin.modifiers.size(); ++index)
            std::visit([&](const auto &each) { checkModifier(checker, indexPath(modifiers, index), each); },
                       spin.modifiers[index]);
    }
    if (spin.sticky)
        checker.requireIds(checker.path(SpinKey::Sticky) + ".symbols", spin.sticky->symbols);
    if (check.atMost(boosts, spin.boosts.size(), limits::boosts, tr("%1 boosts is over the limit of %2"))) {
        for (size_t index = 0; index < spin.boosts.size(); ++index)
            checkBoost(checker, indexPath(boosts, index), spin.boosts[index]);
    }
    if (spin.meter)
        checkMeter(checker, checker.path(SpinKey::Meter), *spin.meter);
    const std::string variants = checker.path(SpinKey::Variants);
    if (!spin.variants.empty()
        && check.atMost(variants, spin.variants.size(), limits::variants, tr("%1 variants is over the limit of %2"))) {
        std::vector<std::int64_t> weights;
        std::ranges::transform(spin.variants, std::back_inserter(weights), &Variant::weight);
        checkWeights(check, variants, weights, ".weight");
    }
}

} // namespace rw
