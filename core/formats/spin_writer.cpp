// Each value is taken apart, so that a new member does not compile until it is written, and so in the checksum.

#include "core/formats/spin_writing.h"

namespace rw {
namespace {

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

Json stripJson(const Strip &strip)
{
    return Json::listOf(strip, [](const StripEntry &entry) {
        const auto &[symbol, weight] = entry;
        return weight == 1 ? Json(symbol) : Json::list({symbol, weight});
    });
}

void addCounting(Json &object, const Counting &counting)
{
    const auto &[by, from, reels, onlyNew] = counting;
    addUnless(object, "count", by);
    addUnless(object, "from", from);
    addUnlessEmpty(object, "reels", Json::listOf(reels));
    addUnless(object, "new", onlyNew);
}

Json ruleJson(const Rule &rule)
{
    const auto &[kind, pattern, pay, symbols, pays, from, feature, times, tumbles, per, minBet, boosted, counting,
                 specials, collectors] = rule;
    Json object = Json::object();
    if (rule.traits().byPosition) {
        object.add("pattern", Json::listOf(pattern, [](const SymbolSet &position) {
                       return position.empty() ? Json() : symbolSetJson(position);
                   }));
        if (pay != 0 || !feature)
            object.add("pay", pay);
    } else {
        object.add(keyword(kind), kind == RuleKind::Special ? stripJson(specials) : symbolSetJson(symbols));
        if (!pays.empty() || (rule.traits().takesWilds && !feature))
            object.add("pays", countTableJson(pays));
    }
    if (kind == RuleKind::Collect)
        object.add("by", symbolSetJson(collectors));
    addUnless(object, "from", from);
    addCounting(object, counting);
    if (feature)
        object.add("feature", *feature);
    if (!times.empty())
        object.add("times", rule.traits().byPosition ? Json(times[0].value) : countTableJson(times));
    addUnless(object, "tumbles", tumbles);
    addUnless(object, "per", per);
    addUnless(object, "min_bet", minBet);
    addUnless(object, "boosted", boosted, true);
    return object;
}

Json toJson(const std::vector<Symbol> &symbols)
{
    Json object = Json::object();
    for (const auto &[id, wild, value] : symbols) {
        Json properties = Json::object();
        if (wild) {
            const auto &[except, multiplier, expands] = *wild;
            Json options = Json::object();
            addUnlessEmpty(options, "except", Json::listOf(except));
            addUnless<std::int64_t>(options, "multiplier", multiplier, 1);
            addUnless(options, "expands", expands);
            properties.add("wild", options);
        }
        addUnless(properties, "value", value);
        object.add(id, properties);
    }
    return object;
}

Json toJson(const std::vector<Strip> &reels)
{
    return Json::listOf(reels, stripJson);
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

Json partJson(const WeightedNumbers &list)
{
    return Json::listOf(list, [](const WeightedNumber &entry) {
        const auto &[number, weight] = entry;
        return weight == 1 ? Json(number) : Json::list({number, weight});
    });
}

Json modifierJson(const Replacement &replacement)
{
    const auto &[symbol, with, each] = replacement;
    Json object = Json::object({{"replace", symbol}, {"with", stripJson(with)}});
    addUnless(object, "each", each);
    return object;
}

Json modifierJson(const Placement &placement)
{
    const auto &[symbol, wholeReels, amounts, reels, keep] = placement;
    Json object = Json::object({{"place", symbol}, {wholeReels ? "whole_reels" : "cells", partJson(amounts)}});
    addUnlessEmpty(object, "reels", Json::listOf(reels));
    addUnlessEmpty(object, "keep", Json::listOf(keep));
    return object;
}

Json modifierJson(const Spreading &spreading)
{
    const auto &[symbol, to, offsets, keep] = spreading;
    const auto offsetJson = [](const CellOffset &offset) { return Json::list({offset.right, offset.down}); };
    Json object = Json::object(
        {{"spread", symbol}, {"to", to == SpreadTo::Offsets ? Json::listOf(offsets, offsetJson) : Json(keyword(to))}});
    addUnlessEmpty(object, "keep", Json::listOf(keep));
    return object;
}

Json partJson(const Modifier &modifier)
{
    return std::visit([](const auto &each) { return modifierJson(each); }, modifier);
}

Json partJson(const Sticky &sticky)
{
    const auto &[symbols, move] = sticky;
    Json object = Json::object({{"symbols", Json::listOf(symbols)}});
    addUnless(object, "move", move);
    return object;
}

Json partJson(const Boost &boost)
{
    const auto &[of, counting, multipliers, values, on] = boost;
    Json object = Json::object({{"of", symbolSetJson(of)}});
    addCounting(object, counting);
    addUnlessEmpty(object, "multipliers", countTableJson(multipliers));
    if (values)
        object.add("values", keyword(*values));
    addUnless(object, "on", on);
    return object;
}

Json partJson(const RoundMeter &meter)
{
    const auto &[counts, of, counting, multipliers, each, feature, times] = meter;
    Json symbols = Json::object({{"of", symbolSetJson(of)}});
    addCounting(symbols, counting);
    Json object = Json::object({{"counts", counts == MeterCounts::Symbols ? symbols : Json(keyword(counts))}});
    addUnlessEmpty(object, "multipliers", countTableJson(multipliers));
    addUnless(object, "each", each);
    if (feature)
        object.add("feature", *feature);
    addUnlessEmpty(object, "times", countTableJson(times));
    return object;
}

Json partJson(const Variant &variant)
{
    const auto &[name, weight, keys] = variant;
    Json object = Json::object();
    addUnless(object, "name", name);
    addUnless<std::int64_t>(object, "weight", weight, 1);
    addOwnKeys(object, keys);
    return object;
}

template <typename Part>
Json toJson(const std::vector<Part> &parts)
{
    return parts.empty() ? Json() : Json::listOf(parts, [](const Part &part) { return partJson(part); });
}

template <typename Part>
Json toJson(const std::optional<Part> &part)
{
    return part ? partJson(*part) : Json();
}

} // namespace

Json spinKeyJson(const SpinDesign &spin, SpinKey key)
{
    Json json;
    forEachSpinKey([&](SpinKey each, auto member) {
        if (each == key)
            json = toJson(spin.*member);
    });
    return json;
}

void addOwnKeys(Json &object, const OwnKeys &keys)
{
    const auto &[ownKeys, own] = keys;
    for (const SpinKey key : ownKeys)
        object.add(keyword(key), spinKeyJson(own, key));
}

} // namespace rw
