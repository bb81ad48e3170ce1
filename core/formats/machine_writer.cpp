// Each value is taken apart, so that a new member does not compile until it is written, and so in the checksum.

#include "core/formats/bonus_format.h"
#include "core/formats/machine_json.h"
#include "core/machine/keywords.h"
#include "core/machine/limits.h"

#include <algorithm>

namespace rw {
namespace {

template <typename Value>
void addUnless(Json &object, const char *key, const Value &value, const Value &usual = {})
{
    if (value == usual)
        return;
    if constexpr (std::is_enum_v<Value>)
        object.add(key, keyword(value));
    else
        object.add(key, value);
}

void addUnlessEmpty(Json &object, const char *key, Json container)
{
    if (!container.items.empty())
        object.add(key, std::move(container));
}

Json symbolSetJson(const SymbolSet &set)
{
    return set.size() == 1 ? Json(set[0]) : Json::listOf(set);
}

Json countTableJson(const CountTable &table)
{
    Json object = Json::object();
    for (const auto &[count, value] : table)
        object.add(std::to_string(count), value);
    return object;
}

Json ruleJson(const Rule &rule)
{
    const auto &[kind, pattern, pay, symbols, pays, from, feature, times, tumbles, per, minBet] = rule;
    Json object = Json::object();
    if (rule.traits().byPosition) {
        object.add("pattern", Json::listOf(pattern, [](const SymbolSet &position) {
                       return position.empty() ? Json() : symbolSetJson(position);
                   }));
        object.add("pay", pay);
    } else {
        object.add(keyword(kind), symbolSetJson(symbols));
        if (!rule.traits().startsFeatures || !pays.empty())
            object.add("pays", countTableJson(pays));
    }
    addUnless(object, "from", from);
    if (feature)
        object.add("feature", *feature);
    addUnlessEmpty(object, "times", countTableJson(times));
    addUnless(object, "tumbles", tumbles);
    addUnless(object, "per", per);
    addUnless(object, "min_bet", minBet);
    return object;
}

Json toJson(const std::vector<Symbol> &symbols)
{
    Json object = Json::object();
    for (const auto &[id, wild] : symbols) {
        Json properties = Json::object();
        if (wild) {
            const auto &[except, multiplier, expands] = *wild;
            Json options = Json::object();
            addUnlessEmpty(options, "except", Json::listOf(except));
            addUnless<std::int64_t>(options, "multiplier", multiplier, 1);
            addUnless(options, "expands", expands);
            properties.add("wild", options);
        }
        object.add(id, properties);
    }
    return object;
}

Json toJson(const std::vector<Strip> &reels)
{
    return Json::listOf(reels, [](const Strip &strip) {
        return Json::listOf(strip, [](const StripEntry &entry) {
            const auto &[symbol, weight] = entry;
            return weight == 1 ? Json(symbol) : Json::list({symbol, weight});
        });
    });
}

Json toJson(const std::vector<Rule> &rules)
{
    return Json::listOf(rules, ruleJson);
}

Json toJson(const Matching &matching)
{
    const auto &[wildMultipliers, countWilds, choose, needsNatural, bothWays] = matching;
    Json object = Json::object();
    addUnless(object, "wild_multipliers", wildMultipliers);
    addUnless(object, "count_wilds", countWilds);
    addUnless(object, "choose", choose);
    addUnless(object, "needs_natural", needsNatural);
    addUnless(object, "both_ways", bothWays);
    return object;
}

Json toJson(const std::optional<Cascade> &cascade)
{
    if (!cascade)
        return {};
    const auto &[multipliers] = *cascade;
    return *cascade == Cascade() ? Json::object() : Json::object({{"multipliers", Json::listOf(multipliers)}});
}

Json toJson(const Json &scalar)
{
    return scalar;
}

Json featureJson(const FreeSpin &free)
{
    const auto &[ownKeys, own] = free;
    Json object = Json::object({{"kind", freeSpinKeyword}});
    forEachSpinKey([&](SpinKey key, auto member) {
        if (ownKeys.contains(key))
            object.add(keyword(key), toJson(own.*member));
    });
    return object;
}

Json featureJson(const Bonus &bonus)
{
    Json object = Json::object({{"kind", bonus->keyword()}});
    bonusFormats()[size_t(bonusKindOf(bonus->keyword()))].write(bonus, object);
    return object;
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
    const auto &[name, spin, rows, lines, bets, payScale, features, cabinet] = machine;
    const auto &[symbols, reels, halfStop, independentCells, pays, matching, multiplier, cascade] = spin;
    Json object = Json::object({{"format", limits::formatVersion}, {"name", name}});
    object.add("symbols", toJson(symbols));
    object.add("reels", toJson(reels));
    addRows(object, rows, machine.reelCount());
    addUnless(object, "half_stop", halfStop);
    addUnless(object, "independent_cells", independentCells);
    addUnlessEmpty(object, "lines", Json::listOf(lines, [](const Line &line) { return Json::listOf(line); }));
    addUnlessEmpty(object, "bets", betsJson(bets));
    object.add("pays", toJson(pays));
    addUnlessEmpty(object, "matching", toJson(matching));
    addUnless<Decimal>(object, "multiplier", multiplier, 1);
    addUnless<Decimal>(object, "pay_scale", payScale, 1);
    if (cascade)
        object.add("cascade", toJson(cascade));
    Json byName = Json::object();
    for (const auto &[featureName, kind] : features)
        byName.add(featureName, std::visit([](const auto &own) { return featureJson(own); }, kind));
    addUnlessEmpty(object, "features", byName);
    addUnlessEmpty(object, "cabinet", cabinetJson(cabinet));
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
