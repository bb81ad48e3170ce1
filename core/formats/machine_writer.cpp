#include "core/base/overloaded.h"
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
    for (const CountRow &row : table)
        object.add(std::to_string(row.count), row.value);
    return object;
}

Json ruleJson(const Rule &rule)
{
    Json object = Json::object();
    if (rule.kind == RuleKind::Pattern) {
        object.add("pattern", Json::listOf(rule.pattern, [](const SymbolSet &position) {
                       return position.empty() ? Json() : symbolSetJson(position);
                   }));
        object.add("pay", rule.pay);
    } else {
        object.add(keyword(rule.kind), symbolSetJson(rule.symbols));
        if (rule.kind != RuleKind::Scatter || !rule.pays.empty())
            object.add("pays", countTableJson(rule.pays));
    }
    addUnless(object, "from", rule.from);
    if (rule.feature)
        object.add("feature", *rule.feature);
    addUnlessEmpty(object, "times", countTableJson(rule.times));
    addUnless(object, "tumbles", rule.tumbles);
    addUnless(object, "per", rule.per);
    addUnless(object, "min_bet", rule.minBet);
    return object;
}

Json toJson(const std::vector<Symbol> &symbols)
{
    Json object = Json::object();
    for (const Symbol &symbol : symbols) {
        Json properties = Json::object();
        if (symbol.wild) {
            Json wild = Json::object();
            addUnlessEmpty(wild, "except", Json::listOf(symbol.wild->except));
            addUnless<std::int64_t>(wild, "multiplier", symbol.wild->multiplier, 1);
            addUnless(wild, "expands", symbol.wild->expands);
            properties.add("wild", wild);
        }
        object.add(symbol.id, properties);
    }
    return object;
}

Json toJson(const std::vector<Strip> &reels)
{
    return Json::listOf(reels, [](const Strip &strip) {
        return Json::listOf(strip, [](const StripEntry &entry) {
            return entry.weight == 1 ? Json(entry.symbol) : Json::list({entry.symbol, entry.weight});
        });
    });
}

Json toJson(const std::vector<Rule> &rules)
{
    return Json::listOf(rules, ruleJson);
}

Json toJson(const Matching &matching)
{
    Json object = Json::object();
    addUnless(object, "wild_multipliers", matching.wildMultipliers);
    addUnless(object, "count_wilds", matching.countWilds);
    addUnless(object, "choose", matching.choose);
    addUnless(object, "needs_natural", matching.needsNatural);
    addUnless(object, "both_ways", matching.bothWays);
    return object;
}

Json toJson(const std::optional<Cascade> &cascade)
{
    if (!cascade)
        return {};
    return *cascade == Cascade() ? Json::object() : Json::object({{"multipliers", Json::listOf(cascade->multipliers)}});
}

Json toJson(const Json &scalar)
{
    return scalar;
}

Json featureJson(const Feature &feature)
{
    const Bonus *own = std::get_if<Bonus>(&feature.kind);
    Json object = Json::object({{"kind", own ? (*own)->keyword() : featureKeywords()[feature.kind.index()]}});
    std::visit(
        Overloaded{
            [&](const Bonus &bonus) { bonusFormats()[size_t(bonusKindOf(bonus->keyword()))].write(bonus, object); },
            [&](const FreeSpin &free) {
                forEachSpinKey([&](SpinKey key, auto member) {
                    if (free.ownKeys.contains(key))
                        object.add(keyword(key), toJson(free.own.*member));
                });
            },
            [&](const Wheel &wheel) {
                addUnless(object, "per", wheel.per);
                object.add("prizes", wedgesJson(wheel.prizes));
            },
            [&](const Pick &pick) {
                addUnless(object, "per", pick.per);
                if (pick.picks)
                    object.add("picks", *pick.picks);
                object.add("prizes", Json::listOf(pick.prizes, [](const std::optional<Decimal> &prize) {
                               return prize ? Json(*prize) : Json("end");
                           }));
            },
        },
        feature.kind);
    return object;
}

Json betsJson(const Bets &bets)
{
    Json object = Json::object();
    addUnlessEmpty(object, "lines", Json::listOf(bets.lines));
    if (bets.amounts != Bets().amounts)
        object.add("amounts", Json::listOf(bets.amounts));
    if (bets.cost)
        object.add("cost", *bets.cost);
    return object;
}

Json cabinetJson(const Cabinet &cabinet)
{
    Json object = Json::object();
    const auto addAmount = [&](const char *key, const std::optional<Decimal> &amount) {
        if (amount)
            object.add(key, *amount);
    };
    addUnless(object, "theme", cabinet.theme);
    addUnless(object, "casino", cabinet.casino);
    addUnless(object, "currency", cabinet.currency);
    addUnless(object, "currency_label", cabinet.currencyLabel);
    addAmount("least_note", cabinet.leastNote);
    addAmount("largest_note", cabinet.largestNote);
    addAmount("max_balance", cabinet.maxBalance);
    addUnless(object, "bet_starts_spin", cabinet.betStartsSpin);
    addUnless(object, "target", cabinet.target);
    return object;
}

void addRows(Json &object, const Machine &machine)
{
    const std::vector<int> &rows = machine.rows;
    if (std::ssize(rows) != machine.reelCount() || std::ranges::adjacent_find(rows, std::not_equal_to()) != rows.end())
        object.add("rows", Json::listOf(rows));
    else if (!rows.empty())
        addUnless(object, "rows", rows[0], 3);
}

} // namespace

Json machineToJson(const Machine &machine)
{
    const SpinDesign &spin = machine.spin;
    Json object = Json::object({{"format", limits::formatVersion}, {"name", machine.name}});
    object.add("symbols", toJson(spin.symbols));
    object.add("reels", toJson(spin.reels));
    addRows(object, machine);
    addUnless(object, "half_stop", spin.halfStop);
    addUnless(object, "independent_cells", spin.independentCells);
    addUnlessEmpty(object, "lines", Json::listOf(machine.lines, [](const Line &line) { return Json::listOf(line); }));
    addUnlessEmpty(object, "bets", betsJson(machine.bets));
    object.add("pays", toJson(spin.pays));
    addUnlessEmpty(object, "matching", toJson(spin.matching));
    addUnless<Decimal>(object, "multiplier", spin.multiplier, 1);
    addUnless<Decimal>(object, "pay_scale", machine.payScale, 1);
    if (spin.cascade)
        object.add("cascade", toJson(spin.cascade));
    Json features = Json::object();
    for (const Feature &feature : machine.features)
        features.add(feature.name, featureJson(feature));
    addUnlessEmpty(object, "features", features);
    addUnlessEmpty(object, "cabinet", cabinetJson(machine.cabinet));
    return object;
}

Json wedgesJson(const std::vector<Wedge> &wedges)
{
    return Json::listOf(wedges, [](const Wedge &wedge) {
        Json prize = Json::object({{"pay", wedge.pay}});
        addUnless<std::int64_t>(prize, "weight", wedge.weight, 1);
        return prize;
    });
}

} // namespace rw
