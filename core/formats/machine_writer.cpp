// Each value is taken apart, so that a new member does not compile until it is written, and so in the checksum.

#include "core/formats/bonus_format.h"
#include "core/formats/machine_json.h"
#include "core/formats/spin_writing.h"
#include "core/formats/targets_json.h"
#include "core/machine/mechanics_used.h"

#include <algorithm>

namespace rw {
namespace {

Json featureJson(const Feature &feature)
{
    const auto &[name, kind, mostPlays] = feature;
    const Bonus *bonus = std::get_if<Bonus>(&kind);
    Json object = Json::object({{"kind", bonus ? (*bonus)->keyword() : freeSpinKeyword}});
    if (mostPlays)
        object.add("most_plays", *mostPlays);
    if (bonus)
        bonusFormats()[size_t(bonusKindOf((*bonus)->keyword()))].write(*bonus, object);
    else
        addOwnKeys(object, std::get<FreeSpin>(kind));
    return object;
}

Json modeJson(const BetMode &mode)
{
    const auto &[id, name, cost, feature, times, keys] = mode;
    Json object = Json::object();
    addUnless(object, "name", name);
    addUnless<Decimal>(object, "cost", cost, 1);
    if (feature)
        object.add("feature", *feature);
    addUnless<std::int64_t>(object, "times", times, 1);
    addOwnKeys(object, keys);
    return object;
}

/// The oldest that has all its keys.
int formatOf(const Machine &machine)
{
    if (!machine.version.empty() || machine.targets != Targets() || machine.constraints != StripConstraints())
        return 2;
    const auto switchesOffANewKey = [&](const SpinId &id) {
        const OwnKeys *keys = machine.ownKeysOf(id);
        return keys && keys->ownKeys.lower_bound(SpinKey::Heights) != keys->ownKeys.end();
    };
    return mechanicsOf(machine).areWithin(formatOneRound)
                   && std::ranges::none_of(machine.storedSpins(), switchesOffANewKey)
               ? 1
               : 2;
}

Json betsJson(const Bets &bets)
{
    const auto &[lines, amounts, cost] = bets;
    Json object = Json::object();
    addUnlessEmpty(object, "lines", Json::listOf(lines));
    if (amounts != Bets().amounts)
        object.add("amounts", Json::listOf(amounts));
    if (cost)
        object.add("cost", *cost);
    return object;
}

Json cabinetJson(const Cabinet &cabinet)
{
    const auto &[theme, casino, currency, currencyLabel, leastNote, largestNote, maxBalance, betStartsSpin, target] =
        cabinet;
    Json object = Json::object();
    const auto addAmount = [&](const char *key, const std::optional<Decimal> &amount) {
        if (amount)
            object.add(key, *amount);
    };
    addUnless(object, "theme", theme);
    addUnless(object, "casino", casino);
    addUnless(object, "currency", currency);
    addUnless(object, "currency_label", currencyLabel);
    addAmount("least_note", leastNote);
    addAmount("largest_note", largestNote);
    addAmount("max_balance", maxBalance);
    addUnless(object, "bet_starts_spin", betStartsSpin);
    addUnless(object, "target", target);
    return object;
}

void addRows(Json &object, const std::vector<int> &rows, int reels)
{
    if (std::ssize(rows) != reels || std::ranges::adjacent_find(rows, std::not_equal_to()) != rows.end())
        object.add("rows", Json::listOf(rows));
    else if (!rows.empty())
        addUnless(object, "rows", rows[0], 3);
}

} // namespace

Json machineToJson(const Machine &machine)
{
    const auto &[name, spin, rows, lines, bets, payScale, features, cabinet, modes, winCap, version, targets,
                 constraints] = machine;
    const auto &[symbols, reels, halfStop, independentCells, pays, matching, multiplier, cascade, heights, modifiers,
                 sticky, boosts, meter, variants] = spin;
    Json object = Json::object({{"format", formatOf(machine)}, {"name", name}});
    addUnless(object, "version", version);
    const auto addKey = [&](SpinKey key, bool isUsed = true) {
        if (isUsed)
            object.add(keyword(key), spinKeyJson(spin, key));
    };
    addKey(SpinKey::Symbols);
    addKey(SpinKey::Reels);
    addRows(object, rows, machine.reelCount());
    addKey(SpinKey::Heights, !heights.empty());
    addKey(SpinKey::HalfStop, halfStop != 0);
    addKey(SpinKey::IndependentCells, independentCells);
    addUnlessEmpty(object, "lines", Json::listOf(lines, [](const Line &line) { return Json::listOf(line); }));
    addUnlessEmpty(object, "bets", betsJson(bets));
    addKey(SpinKey::Pays);
    addKey(SpinKey::Matching, matching != Matching());
    addKey(SpinKey::Multiplier, multiplier != 1);
    addUnless<Decimal>(object, "pay_scale", payScale, 1);
    addKey(SpinKey::Cascade, cascade.has_value());
    addKey(SpinKey::Modifiers, !modifiers.empty());
    addKey(SpinKey::Sticky, sticky.has_value());
    addKey(SpinKey::Boosts, !boosts.empty());
    addKey(SpinKey::Meter, meter.has_value());
    addKey(SpinKey::Variants, !variants.empty());
    Json byName = Json::object(), byId = Json::object();
    for (const Feature &feature : features)
        byName.add(feature.name, featureJson(feature));
    addUnlessEmpty(object, "features", byName);
    for (const BetMode &mode : modes)
        byId.add(mode.id, modeJson(mode));
    addUnlessEmpty(object, "modes", byId);
    if (winCap)
        object.add("win_cap", *winCap);
    addUnlessEmpty(object, "cabinet", cabinetJson(cabinet));
    addUnlessEmpty(object, "targets", targetsJson(targets));
    addUnlessEmpty(object, "constraints", constraintsJson(constraints));
    return object;
}

Json wedgesJson(const std::vector<Wedge> &wedges)
{
    return Json::listOf(wedges, [](const Wedge &wedge) {
        const auto &[pay, weight] = wedge;
        Json prize = Json::object({{"pay", pay}});
        addUnless<std::int64_t>(prize, "weight", weight, 1);
        return prize;
    });
}

} // namespace rw
