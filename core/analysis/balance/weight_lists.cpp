#include "core/analysis/balance/weight_lists.h"

#include "core/base/fault.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/features/wheel/wheel.h"
#include "core/machine/validation.h"

namespace rw {
namespace {

/// Calls `visit(entry)` for each thing that the list draws. If the machine is not const, that may change it.
template <typename SomeMachine, typename Visit>
void forEachDrawn(SomeMachine &machine, const WeightList &list, Visit visit)
{
    const auto visitAll = [&](auto &entries) {
        for (auto &entry : entries)
            visit(entry);
    };
    const auto visitBonus = [&]<typename Kind>(std::vector<Wedge> Kind::*wedges) {
        Kind design = *machine.bonus(list.index)->template as<Kind>();
        visitAll(design.*wedges);
        if constexpr (!std::is_const_v<SomeMachine>)
            machine.features[size_t(list.index)].kind = Bonus(design);
    };
    if (list.kind == Tunable::Wheels) {
        visitBonus(&Wheel::prizes);
    } else if (list.kind == Tunable::Coins) {
        visitBonus(&HoldAndSpin::values);
    } else if (list.kind == Tunable::Variants) {
        visitAll(machine.storedSpin(list.spin).variants);
    } else {
        auto &modifier = machine.storedSpin(list.spin).modifiers[size_t(list.index)];
        if (auto *replacement = std::get_if<Replacement>(&modifier))
            visitAll(replacement->with);
        else if (auto *placement = std::get_if<Placement>(&modifier))
            visitAll(placement->amounts);
    }
}

} // namespace

std::vector<std::int64_t> WeightList::in(const Machine &machine) const
{
    std::vector<std::int64_t> weights;
    forEachDrawn(machine, *this, [&](const auto &entry) { weights.push_back(entry.weight); });
    return weights;
}

void WeightList::storeIn(Machine &machine, const std::vector<std::int64_t> &weights) const
{
    auto next = weights.begin();
    forEachDrawn(machine, *this, [&](auto &entry) { entry.weight = *next++; });
}

std::string WeightList::path(const Machine &machine) const
{
    if (kind == Tunable::Variants)
        return spinKeyPath(machine, spin, SpinKey::Variants);
    return kind == Tunable::Modifiers ? indexPath(spinKeyPath(machine, spin, SpinKey::Modifiers), size_t(index))
                                      : keyPath("features", machine.features[size_t(index)].name);
}

std::vector<std::string> WeightList::labels(const Machine &machine) const
{
    std::vector<std::string> found;
    const Overloaded labelOf{[&](const Variant &variant) {
                                 return variant.name.empty() ? std::to_string(found.size()) : inQuotes(variant.name);
                             },
                             [](const StripEntry &entry) { return inQuotes(entry.symbol); },
                             [](const WeightedNumber &amount) { return std::to_string(amount.number); },
                             [](const Wedge &wedge) { return localDecimal(wedge.pay.text()); }};
    forEachDrawn(machine, *this, [&](const auto &entry) { found.push_back(labelOf(entry)); });
    return found;
}

std::vector<WeightList> weightLists(const Machine &machine)
{
    std::vector<WeightList> lists;
    for (const SpinId &spin : machine.storedSpins()) {
        lists.push_back({Tunable::Variants, spin});
        for (int index = 0; index < std::ssize(machine.storedSpin(spin).modifiers); ++index)
            lists.push_back({Tunable::Modifiers, spin, index});
    }
    for (int index = 0; index < std::ssize(machine.features); ++index) {
        if (const Bonus *bonus = machine.bonus(index); bonus && (bonus->as<Wheel>() || bonus->as<HoldAndSpin>()))
            lists.push_back({bonus->as<Wheel>() ? Tunable::Wheels : Tunable::Coins, {}, index});
    }
    std::erase_if(lists, [&](const WeightList &list) { return list.in(machine).size() < 2; });
    return lists;
}

std::set<Tunable> tunablesOf(const Machine &machine)
{
    std::set<Tunable> kinds;
    for (const WeightList &list : weightLists(machine))
        kinds.insert(list.kind);
    if (!machine.modes.empty())
        kinds.insert(Tunable::Costs);
    return kinds;
}

} // namespace rw
