#include "core/interchange/luanti/luanti_machine.h"

#include "core/features/wheel/wheel.h"
#include "core/machine/edits.h"

#include <algorithm>

namespace rw {
namespace {

/// Wilds can win a match of symbols that are not on the strip, so those count too.
std::set<std::string> usedIds(const LuantiMachine &machine)
{
    std::set<std::string> ids(machine.strip.begin(), machine.strip.end());
    for (const LuantiMatch &match : machine.matches) {
        for (const SymbolSet &position : match.positions)
            ids.insert(position.begin(), position.end());
    }
    if (machine.wild)
        ids.insert(machine.wild->wild->except.begin(), machine.wild->wild->except.end());
    return ids;
}

Rule scatterRule(const LuantiScatter &scatter, int reels)
{
    Rule rule{.kind = RuleKind::Scatter, .symbols = {scatter.symbol}};
    for (int count = scatter.least; count <= 3 * reels; ++count)
        rule.pays.push_back({count, count * scatter.value});
    return rule;
}

void addBonus(Machine &played, const LuantiBonus &bonus)
{
    Rule rule{.kind = RuleKind::Scatter, .symbols = {bonus.symbol}, .per = Per::Credit};
    for (const LuantiBonus::Step &step : bonus.steps) {
        rule.pays.push_back({step.count, step.pay});
        if (step.spins > 0)
            rule.times.push_back({step.count, step.spins});
    }
    if (!rule.times.empty()) {
        Wheel wheel({}, Per::Credit);
        for (const LuantiBonus::Prize &prize : bonus.wheel)
            wheel.prizes.push_back({prize.pay, prize.weight});
        rule.feature = "bonus";
        played.features.push_back({"bonus", Bonus(wheel)});
    }
    played.spin.pays.push_back(rule);
}

} // namespace

bool LuantiMachine::shows(const std::string &id) const
{
    return std::ranges::find(strip, id) != strip.end();
}

Machine asPlayed(const LuantiMachine &machine)
{
    const auto reels = size_t(machine.reelCount());
    Machine played;
    played.name = "Minislots";
    played.rows.assign(reels, 3);
    played.lines = machine.lines;
    played.bets.lines.assign(machine.lineButtons.begin(), machine.lineButtons.end());
    played.bets.amounts.assign(machine.betButtons.begin(), machine.betButtons.end());

    SpinDesign &spin = played.spin;
    for (const std::string &id : usedIds(machine))
        spin.symbols.push_back(machine.wild && machine.wild->id == id ? *machine.wild : Symbol{id});
    Strip strip;
    for (const std::string &id : machine.strip)
        strip.push_back({id});
    spin.reels.assign(reels, strip);
    spin.halfStop = Decimal::scaled(std::int64_t(5) * (machine.halfStopsWeight - 1), 3);
    spin.matching = {WildMultipliers::Sum, CountWilds::All, Choose::Last};
    for (const LuantiMatch &match : machine.matches)
        spin.pays.push_back({.kind = RuleKind::Pattern, .pattern = match.positions, .pay = match.pay});
    if (machine.scatter)
        spin.pays.push_back(scatterRule(*machine.scatter, machine.reelCount()));
    if (machine.bonus)
        addBonus(played, *machine.bonus);
    return played;
}

std::map<std::string, std::string> luantiSymbolNames(const LuantiMachine &machine)
{
    std::map<std::string, std::string> names;
    // A plain symbol may keep the name "scatter" or "bonus", whose count is then set out of reach.
    std::vector<std::string> reserved{"wild", "X"};
    const auto giveRole = [&](const std::string &id, const std::string &role) {
        names[id] = role;
        reserved.push_back(role);
    };
    if (machine.wild)
        giveRole(machine.wild->id, "wild");
    if (machine.scatter)
        giveRole(machine.scatter->symbol, "scatter");
    if (machine.bonus)
        giveRole(machine.bonus->symbol, "bonus");

    const std::set<std::string> ids = usedIds(machine);
    std::vector<std::string> taken(ids.begin(), ids.end());
    for (const std::string &id : ids) {
        if (names.contains(id))
            continue;
        names[id] = std::ranges::count(reserved, id) > 0 ? unusedName("plain_" + id, taken) : id;
        taken.push_back(names[id]);
    }
    return names;
}

} // namespace rw
