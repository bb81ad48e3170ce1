#include "core/machine/keywords.h"
#include "core/machine/spin_checker.h"

#include <map>

namespace rw {
namespace {

void checkSymbols(SpinChecker &at)
{
    const std::string symbols = at.path(SpinKey::Symbols);
    if (at.spin.symbols.empty())
        at.check.fail(symbols, tr("the list of symbols is empty"));
    at.check.atMost(symbols, at.spin.symbols.size(), limits::symbols, tr("%1 symbols is over the limit of %2"));
    for (const Symbol &symbol : at.spin.symbols) {
        if (symbol.value != 0)
            at.check.inRange(keyPath(symbols, symbol.id) + ".value", tr("a value"), symbol.value, 0);
        if (!symbol.wild)
            continue;
        const std::string wild = keyPath(symbols, symbol.id) + ".wild";
        at.checkIds(wild + ".except", symbol.wild->except);
        at.check.inRange(wild + ".multiplier", tr("a multiplier"), symbol.wild->multiplier, 0);
        if (symbol.wild->expands && at.spin.cascade)
            at.failExclusion(SpinKey::Cascade, SpinKey::Symbols, wild + ".expands",
                             tr("cascade and expanding wilds exclude one another"));
    }
}

void checkStrip(SpinChecker &at, const std::string &place, const Strip &strip)
{
    if (strip.empty())
        at.check.fail(place, tr("the strip is empty"));
    else if (std::ranges::all_of(strip, [](const StripEntry &entry) { return entry.weight == 0; }))
        at.check.fail(place, tr("the weights are all 0, so the reel cannot stop"));
    at.check.atMost(place, strip.size(), limits::stops, tr("%1 stops is over the limit of %2"));
    for (size_t stop = 0; stop < strip.size(); ++stop) {
        if (!at.known.contains(strip[stop].symbol))
            at.checkId(indexPath(place, stop), strip[stop].symbol);
        if (strip[stop].weight < 0 || strip[stop].weight > limits::number)
            at.check.inRange(indexPath(place, stop), tr("a weight"), strip[stop].weight, 0);
    }
}

void checkReels(SpinChecker &at)
{
    const std::string reels = at.path(SpinKey::Reels);
    const auto count = std::ssize(at.spin.reels);
    if (count == 0) {
        at.check.fail(reels, tr("the list of reels is empty"));
    } else if (count != at.machine.reelCount() && at.machine.reelCount() > 0) {
        const Text message = at.id.mode < 0 && at.id.variant < 0
                                 ? tr("the free spin has %n reel(s), but the machine has %1", nullptr, count)
                                 : tr("this spin has %n reel(s), but the machine has %1", nullptr, count);
        if (at.machine.gives(at.id, SpinKey::Reels))
            at.check.fail(reels, message.arg(at.machine.reelCount()));
    }
    at.check.atMost(reels, at.spin.reels.size(), limits::reels, tr("%1 reels is over the limit of %2"));
    for (size_t reel = 0; reel < at.spin.reels.size(); ++reel)
        checkStrip(at, indexPath(reels, reel), at.spin.reels[reel]);
}

void checkExclusions(SpinChecker &at)
{
    using enum SpinKey;
    const SpinDesign &spin = at.spin;
    const std::map<SpinKey, bool> isUsed{
        {HalfStop, spin.halfStop != 0},       {IndependentCells, spin.independentCells},
        {Cascade, spin.cascade.has_value()},  {Heights, !spin.heights.empty()},
        {Modifiers, !spin.modifiers.empty()}, {Sticky, spin.sticky.has_value()}};
    const std::pair<SpinKey, SpinKey> exclusive[] = {
        {HalfStop, IndependentCells}, {HalfStop, Cascade}, {IndependentCells, Cascade}, {HalfStop, Heights},
        {HalfStop, Modifiers},        {HalfStop, Sticky},  {Cascade, Sticky},           {Heights, Sticky},
        {IndependentCells, Heights}};
    for (const auto &[first, second] : exclusive) {
        if (isUsed.at(first) && isUsed.at(second))
            at.failExclusion(second, first, at.path(first),
                             tr("%1 and %2 exclude one another").arg(keyword(first), keyword(second)));
    }
}

void checkOptions(SpinChecker &at)
{
    const SpinDesign &spin = at.spin;
    if (spin.halfStop < 0 || spin.halfStop >= 1)
        at.check.fail(at.path(SpinKey::HalfStop),
                      tr("the chance must be at least 0 and below 1, but this is %1").arg(spin.halfStop.text()));
    at.check.inRange(at.path(SpinKey::Multiplier), tr("a multiplier"), spin.multiplier, 0);
    checkExclusions(at);
    if (!spin.cascade)
        return;
    const std::string multipliers = at.path(SpinKey::Cascade) + ".multipliers";
    if (spin.cascade->multipliers.empty())
        at.check.fail(multipliers, tr("the list of multipliers is empty"));
    for (size_t index = 0; index < spin.cascade->multipliers.size(); ++index)
        at.check.inRange(indexPath(multipliers, index), tr("a multiplier"), spin.cascade->multipliers[index], 0);
}

} // namespace

void checkSpin(Checker &check, const Machine &machine, const SpinId &id)
{
    SpinChecker checker(check, machine, id);
    for (const auto step : {checkSymbols, checkReels, checkOptions, checkRules, checkSpinParts})
        step(checker);
}

} // namespace rw
