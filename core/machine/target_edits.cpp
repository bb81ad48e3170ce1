#include "core/machine/target_edits.h"

#include <utility>

namespace rw {
namespace {

template <typename Value>
void moveToKey(std::map<std::string, Value> &map, const std::string &from, const std::optional<std::string> &to)
{
    if (const auto node = map.extract(from); node && to)
        map[*to] = node.mapped();
}

/// Keeps the locks for which `change(lock)` is true, as it leaves them.
template <typename Change>
void siftLocks(Machine &machine, Change change)
{
    for (auto locks = std::exchange(machine.constraints.lockedStrips, {}); !locks.empty();) {
        if (auto lock = locks.extract(locks.begin()); change(lock.value()))
            machine.constraints.lockedStrips.insert(std::move(lock));
    }
}

void renameInLocks(Machine &machine, std::string StripName::*member, const std::string &from,
                   const std::optional<std::string> &to)
{
    siftLocks(machine, [&](StripName &lock) {
        if (from.empty() || lock.*member != from)
            return true;
        lock.*member = to.value_or(from);
        return to.has_value();
    });
}

void renameModeInTargets(Machine &machine, const std::string &from, const std::optional<std::string> &to)
{
    moveToKey(machine.targets.modes, from, to);
    renameInLocks(machine, &StripName::mode, from, to);
}

} // namespace

void renameSymbolInConstraints(Machine &machine, const std::string &from, const std::optional<std::string> &to)
{
    if (machine.constraints.lockedSymbols.erase(from) > 0 && to)
        machine.constraints.lockedSymbols.insert(*to);
    moveToKey(machine.constraints.stacks, from, to);
}

void renameFeatureInTargets(Machine &machine, const std::string &from, const std::optional<std::string> &to)
{
    moveToKey(machine.targets.parts, from, to);
    moveToKey(machine.targets.frequencies, from, to);
    renameInLocks(machine, &StripName::feature, from, to);
    if (machine.features.empty())
        machine.targets.featureFrequency.reset();
}

void reshapeConstraints(Machine &machine)
{
    std::erase_if(machine.constraints.lockedReels, [&](int reel) { return reel >= machine.reelCount(); });
    siftLocks(machine, [&](const StripName &lock) { return lock.reel < machine.reelCount(); });
}

void forgetVariantInConstraints(Machine &machine, const SpinId &variant)
{
    const std::string feature = variant.feature < 0 ? std::string() : machine.features[size_t(variant.feature)].name;
    const std::string mode = variant.mode < 0 ? std::string() : machine.modes[size_t(variant.mode)].id;
    siftLocks(machine, [&](StripName &lock) {
        return lock.feature != feature || lock.mode != mode || lock.variant < variant.variant
               || lock.variant-- > variant.variant;
    });
}

void renameMode(Machine &machine, int mode, const std::string &to)
{
    renameModeInTargets(machine, std::exchange(machine.modes[size_t(mode)].id, to), to);
}

void removeMode(Machine &machine, int mode)
{
    renameModeInTargets(machine, machine.modes[size_t(mode)].id, std::nullopt);
    machine.modes.erase(machine.modes.begin() + mode);
}

} // namespace rw
