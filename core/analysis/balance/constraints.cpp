#include "core/analysis/balance/constraints.h"

#include "core/base/text.h"
#include "core/machine/validation.h"

#include <algorithm>

namespace rw {
namespace {

std::set<std::string> scattersOn(const Machine &machine, const SpinId &owner)
{
    std::set<std::string> found;
    for (const SpinId &spin : machine.everySpin()) {
        if (machine.ownerOf(spin, SpinKey::Reels) != owner)
            continue;
        for (const Rule &rule : machine.rulesOf(spin)) {
            if (rule.traits().waitsForLastWindow && !rule.tumbles)
                found.insert(rule.symbols.begin(), rule.symbols.end());
        }
    }
    return found;
}

/// Calls `visit(distance)` for each scatter and the next one round the strip, unless they are of a stack that may
/// stand.
template <typename Visit>
void forEachScatterGap(const StripLimits &rules, const Strip &strip, Visit visit)
{
    std::vector<size_t> stops;
    for (size_t stop = 0; stop < strip.size(); ++stop) {
        if (rules.scatters.contains(strip[stop].symbol))
            stops.push_back(stop);
    }
    for (size_t index = 0; stops.size() > 1 && index < stops.size(); ++index) {
        const size_t from = stops[index], to = stops[(index + 1) % stops.size()];
        const auto distance = int((to + strip.size() - from) % strip.size());
        const bool stacked =
            distance == 1 && strip[from].symbol == strip[to].symbol && rules.stackOf(strip[from].symbol).least > 1;
        if (!stacked || rules.distanceIsAsked)
            visit(distance);
    }
}

/// Calls `visit(symbol, wanted, length)` for each run of a symbol with a rule for its stacks. The strip wraps.
template <typename Visit>
void forEachStack(const StripLimits &rules, const Strip &strip, Visit visit)
{
    const size_t size = rules.stacks.empty() ? 0 : strip.size();
    size_t first = 0;
    while (first < size && strip[first].symbol == strip.back().symbol)
        ++first;
    for (size_t done = 0, length = 0; done < size; done += length) {
        const std::string &symbol = strip[(first + done) % size].symbol;
        length = 1;
        while (done + length < size && strip[(first + done + length) % size].symbol == symbol)
            ++length;
        if (const auto wanted = rules.stacks.find(symbol); wanted != rules.stacks.end())
            visit(symbol, wanted->second, int(length));
    }
}

std::string rangeText(const CountRange &range)
{
    return range.least == range.most ? std::to_string(range.least) : tr("%1 to %2").arg(range.least, range.most);
}

} // namespace

const Strip &StripPlace::in(const Machine &machine) const
{
    return machine.storedSpin(machine.ownerOf(spin, SpinKey::Reels)).reels[size_t(reel)];
}

Strip &StripPlace::in(Machine &machine) const
{
    return const_cast<Strip &>(in(static_cast<const Machine &>(machine)));
}

StripName StripPlace::name(const Machine &machine) const
{
    return {spin.feature < 0 ? std::string() : machine.features[size_t(spin.feature)].name,
            spin.mode < 0 ? std::string() : machine.modes[size_t(spin.mode)].id, spin.variant, reel};
}

bool StripPlace::isLocked(const Machine &machine, const StripConstraints &constraints) const
{
    return constraints.lockedReels.contains(reel) || constraints.lockedStrips.contains(name(machine));
}

std::string StripPlace::describe(const Machine &machine, int firstReel) const
{
    if (spin == SpinId())
        return tr("reel %1").arg(reel + firstReel);
    const bool isFreeSpin = spin.feature >= 0 && spin.variant < 0;
    return tr("reel %1 of %2")
        .arg(reel + firstReel, inQuotes(isFreeSpin ? name(machine).feature : spinPath(machine, spin)));
}

std::vector<StripPlace> stripPlaces(const Machine &machine)
{
    std::vector<StripPlace> places;
    for (const SpinId &spin : machine.storedSpins()) {
        for (int reel = 0; machine.gives(spin, SpinKey::Reels) && reel < machine.reelCount(); ++reel)
            places.push_back({spin, reel});
    }
    return places;
}

std::string lockObjection(const Machine &machine, const std::vector<StripPlace> &places, const StripName &lock)
{
    if (std::ranges::any_of(places, [&](const StripPlace &place) { return place.name(machine) == lock; }))
        return {};
    if (!lock.feature.empty() && machine.findFeature(lock.feature) < 0)
        return tr("unknown feature %1").arg(inQuotes(lock.feature)) + didYouMean(lock.feature, machine.featureNames());
    if (!lock.mode.empty() && machine.findMode(lock.mode) < 0)
        return tr("unknown mode %1").arg(inQuotes(lock.mode));
    return tr("a locked spin has no reel %1 of its own").arg(lock.reel);
}

StripLimits::StripLimits(const Machine &machine, const StripPlace &place, const StripConstraints &constraints)
    : locked(place.isLocked(machine, constraints))
    , lockedSymbols(constraints.lockedSymbols)
    , length(constraints.length.value_or(CountRange()))
    , stacks(constraints.stacks)
    , scatters(scattersOn(machine, machine.ownerOf(place.spin, SpinKey::Reels)))
{
    const Strip &strip = place.in(machine);
    if (constraints.keepLengths)
        length = {int(strip.size()), int(strip.size())};
    if (constraints.scatterDistance) {
        scatterDistance = *constraints.scatterDistance;
        distanceIsAsked = true;
    } else if (!machine.spinOf(place.spin).independentCells && size_t(place.reel) < machine.rows.size()) {
        scatterDistance = machine.rows[size_t(place.reel)];
        forEachScatterGap(*this, strip, [&](int distance) { scatterDistance = std::min(scatterDistance, distance); });
    }
}

CountRange StripLimits::stackOf(const std::string &symbol) const
{
    const auto found = stacks.find(symbol);
    return found == stacks.end() ? CountRange() : found->second;
}

int StripLimits::lengthBreach(const Strip &strip) const
{
    const auto size = int(strip.size());
    return std::max({length.least - size, size - length.most, 0});
}

int StripLimits::stackBreach(const Strip &strip) const
{
    int total = 0;
    forEachStack(*this, strip, [&](const std::string & /*symbol*/, const CountRange &wanted, int size) {
        total += size < wanted.least ? std::min(size, wanted.least - size) : std::max(size - wanted.most, 0);
    });
    return total;
}

int StripLimits::scatterBreach(const Strip &strip) const
{
    int total = 0;
    if (scatterDistance > 1)
        forEachScatterGap(*this, strip, [&](int distance) { total += std::max(scatterDistance - distance, 0); });
    return total;
}

std::string StripLimits::describeConflict(const Strip &strip) const
{
    for (const StripEntry &entry : strip) {
        const CountRange stack = stackOf(entry.symbol);
        if (distanceIsAsked && scatterDistance > 1 && stack.least > 1 && scatters.contains(entry.symbol)) {
            return tr("the scatter %1 cannot both stand in stacks of %2 and be %3 stops apart from every other; leave "
                      "out its stacks or the distance")
                .arg(inQuotes(entry.symbol), rangeText(stack), scatterDistance);
        }
    }
    return {};
}

std::string StripLimits::describeBreach(const Strip &strip) const
{
    if (std::string conflict = describeConflict(strip); !conflict.empty())
        return conflict;
    if (lengthBreach(strip) > 0)
        return tr("it has %n stop(s), and must have %1", nullptr, std::ssize(strip)).arg(rangeText(length));
    std::string found;
    forEachStack(*this, strip, [&](const std::string &symbol, const CountRange &wanted, int size) {
        if (size < wanted.least || size > wanted.most)
            found = tr("%1 cannot be laid out in stacks of %2").arg(inQuotes(symbol), rangeText(wanted));
    });
    if (found.empty() && scatterBreach(strip) > 0)
        return tr("its scatters cannot be laid out %1 stops apart").arg(scatterDistance);
    return found;
}

std::string StripLimits::describeFault(const Strip &strip) const
{
    if (lengthBreach(strip) > 0 || breach(strip) == 0)
        return describeBreach(strip);
    std::string found = tr("its scatters are less than %1 stops apart").arg(scatterDistance);
    forEachStack(*this, strip, [&](const std::string &symbol, const CountRange &wanted, int size) {
        if (size < wanted.least || size > wanted.most)
            found =
                tr("%1 stands in a stack of %2, and must stand in %3").arg(inQuotes(symbol), size, rangeText(wanted));
    });
    return found;
}

std::vector<std::string> unappliedConstraints(const Machine &machine, const std::vector<StripPlace> &places,
                                              const StripConstraints &constraints, int firstReel)
{
    std::vector<std::string> notes;
    bool hasScatters = false;
    for (const StripPlace &place : places) {
        const StripLimits rules(machine, place, constraints);
        hasScatters = hasScatters || !rules.scatters.empty();
        if (rules.locked && rules.breach(place.in(machine)) > 0) {
            notes.push_back(tr("%1 is locked, so it stays as it is although it breaks the other constraints")
                                .arg(place.describe(machine, firstReel)));
        }
    }
    if (constraints.scatterDistance > 1 && !hasScatters)
        notes.push_back(tr("the distance between scatters was not applied: these strips have no scatters, other than "
                           "those that tumble"));
    return notes;
}

} // namespace rw
