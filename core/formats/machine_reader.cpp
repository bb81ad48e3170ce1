#include "core/base/text.h"
#include "core/formats/bonus_format.h"
#include "core/formats/machine_json.h"
#include "core/io/json_field.h"
#include "core/machine/limits.h"

#include <algorithm>
#include <utility>

namespace rw {
namespace {

using Keys = std::vector<std::string>;

Keys operator+(Keys keys, const Keys &more)
{
    keys.insert(keys.end(), more.begin(), more.end());
    return keys;
}

/// A row or a number of rows.
int smallWhole(const Field &field, int fallback)
{
    const std::int64_t number = field.whole(fallback);
    if (std::in_range<int>(number))
        return int(number);
    field.fail(tr("%1 is outside the limit of %2 rows").arg(number, limits::rows));
    return fallback;
}

std::vector<Decimal> readDecimals(const Field &field)
{
    return field.listOf([](const Field &element) { return element.decimal(1); });
}

SymbolSet readSymbolSet(const Field &field)
{
    if (field.is(Json::Type::List))
        return field.listOf([](const Field &element) { return element.id(); });
    return field ? SymbolSet{field.id()} : SymbolSet{};
}

Symbol readSymbol(const Field &field)
{
    Symbol symbol{field.key()};
    field.object({"wild"});
    if (const Field wild = field["wild"]; wild.object({"except", "multiplier", "expands"}))
        symbol.wild = Wild{readSymbolSet(wild["except"]), wild["multiplier"].whole(1), wild["expands"].flag()};
    return symbol;
}

StripEntry readEntry(const Field &field)
{
    if (!field.is(Json::Type::List))
        return {field.id()};
    const std::vector<Field> pair = field.elements();
    if (pair.size() == 2)
        return {pair[0].id(), pair[1].whole(1)};
    field.fail(tr("an entry is an id or [id, weight], but this list has %n item(s)", nullptr, std::ssize(pair)));
    return {};
}

CountTable readCountTable(const Field &field)
{
    CountTable table;
    std::set<std::int64_t> seen;
    for (const Field &member : field.members()) {
        const std::optional<Decimal> key = Decimal::parse(member.key());
        const std::optional<std::int64_t> count = key ? key->toWhole() : std::nullopt;
        if (!count)
            member.fail(tr("the count %1 is not a whole number").arg(inQuotes(member.key())));
        else if (!seen.insert(*count).second)
            member.fail(tr("the count %1 is repeated; keep one of them").arg(*count));
        else
            table.push_back({*count, member.decimal(1)});
    }
    return table;
}

SymbolSet readPosition(const Field &field)
{
    SymbolSet position = field.is(Json::Type::Null) ? SymbolSet() : readSymbolSet(field);
    if (field.is(Json::Type::List) && position.empty())
        field.fail(tr("this list of symbols is empty; use null to ignore the reel"));
    return position;
}

void readScatter(const Field &field, Rule &rule)
{
    rule.pays = readCountTable(field["pays"]);
    rule.times = readCountTable(field["times"]);
    for (const char *key : {"pays", "times"}) {
        if (field[key].isEmptyObject())
            field[key].fail(tr("the count table is empty"));
    }
    if (field["feature"])
        rule.feature = field["feature"].id();
    rule.tumbles = field["tumbles"].flag();
}

Rule readRule(const Field &field)
{
    const Keys &kinds = keywords<RuleKind>();
    const Keys common{"per", "min_bet"};
    Rule rule;
    Keys given;
    std::ranges::copy_if(kinds, std::back_inserter(given), [&](const std::string &key) { return bool(field[key]); });
    if (given.size() != 1) {
        if (field.object(kinds + common + Keys{"pay", "pays", "from", "feature", "times", "tumbles"}))
            field.fail(tr("a rule needs exactly one of the keys %1").arg(joined(kinds, ", ")));
        return rule;
    }

    rule.kind = RuleKind(std::ranges::find(kinds, given[0]) - kinds.begin());
    rule.per = field["per"].keyword<Per>();
    rule.minBet = field["min_bet"].decimal();
    if (!rule.traits().byPosition)
        rule.symbols = readSymbolSet(field[given[0]]);
    switch (rule.kind) {
    case RuleKind::Pattern:
        field.object(given + common + Keys{"pay"});
        rule.pattern = field["pattern"].listOf(readPosition);
        rule.pay = field.required("pay").decimal();
        break;
    case RuleKind::Run:
        field.object(given + common + Keys{"pays", "from"});
        rule.pays = readCountTable(field.required("pays"));
        rule.from = field["from"].keyword<RunStart>();
        break;
    case RuleKind::Ways:
    case RuleKind::Cluster:
        field.object(given + common + Keys{"pays"});
        rule.pays = readCountTable(field.required("pays"));
        break;
    case RuleKind::Scatter:
        field.object(given + common + Keys{"pays", "feature", "times", "tumbles"});
        readScatter(field, rule);
        break;
    }
    return rule;
}

Matching readMatching(const Field &field)
{
    field.object({"wild_multipliers", "count_wilds", "choose", "needs_natural", "both_ways"});
    return {field["wild_multipliers"].keyword<WildMultipliers>(), field["count_wilds"].keyword<CountWilds>(),
            field["choose"].keyword<Choose>(), field["needs_natural"].flag(), field["both_ways"].flag()};
}

SpinDesign readSpin(const Field &field)
{
    SpinDesign spin;
    for (const Field &symbol : field["symbols"].members())
        spin.symbols.push_back(readSymbol(symbol));
    spin.reels = field["reels"].listOf([](const Field &strip) { return strip.listOf(readEntry); });
    spin.halfStop = field["half_stop"].decimal();
    spin.independentCells = field["independent_cells"].flag();
    spin.pays = field["pays"].listOf(readRule);
    spin.matching = readMatching(field["matching"]);
    spin.multiplier = field["multiplier"].decimal(1);
    if (const Field cascade = field["cascade"]; !cascade.is(Json::Type::Null) && cascade.object({"multipliers"}))
        spin.cascade = cascade["multipliers"] ? Cascade{readDecimals(cascade["multipliers"])} : Cascade{};
    return spin;
}

FreeSpin readFreeSpin(const Field &field)
{
    field.object(Keys{"kind"} + keywords<SpinKey>());
    FreeSpin free{{}, readSpin(field)};
    forEachSpinKey([&](SpinKey key, auto /*member*/) {
        if (field[keyword(key)])
            free.ownKeys.insert(key);
    });
    return free;
}

Feature readFeature(const Field &field)
{
    Keys kinds{freeSpinKeyword};
    for (const BonusKind &bonus : bonusKinds())
        kinds.push_back(bonus.sample->keyword());
    const int kind = field.required("kind").oneOf(kinds);
    if (kind > 0)
        return {field.key(), bonusFormats()[size_t(kind - 1)].read(field)};
    if (kind < 0 && !field["kind"])
        field.object(Keys{"kind", "prizes", "picks", "per"} + keywords<SpinKey>());
    return {field.key(), kind == 0 ? readFreeSpin(field) : FreeSpin()};
}

Bets readBets(const Field &field)
{
    Bets bets;
    field.object({"lines", "amounts", "cost"});
    bets.lines = field["lines"].listOf([](const Field &count) { return count.whole(1); });
    if (field["lines"].is(Json::Type::List) && bets.lines.empty())
        field["lines"].fail(tr("the list is empty; leave the key out to offer all the lines"));
    if (field["amounts"])
        bets.amounts = readDecimals(field["amounts"]);
    if (field["cost"])
        bets.cost = field["cost"].whole(1);
    return bets;
}

Cabinet readCabinet(const Field &field)
{
    field.object({"theme", "casino", "currency", "currency_label", "least_note", "largest_note", "max_balance",
                  "bet_starts_spin", "target"});
    const auto amount = [&](const char *key) {
        const Field given = field[key];
        const Decimal value = given.decimal();
        return given.is(Json::Type::Number) ? std::optional(value) : std::nullopt;
    };
    return {field["theme"].id(),  field["casino"].id(),   field["currency"].id(), field["currency_label"].id(),
            amount("least_note"), amount("largest_note"), amount("max_balance"),  field["bet_starts_spin"].flag(),
            field["target"].id()};
}

} // namespace

std::optional<Machine> machineFromJson(const Json &root, Faults &faults)
{
    const Field field(&root, {}, faults);
    if (!readFormat(field, limits::formatVersion)
        || !field.object(Keys{"format", "name", "rows", "lines", "bets", "pay_scale", "features", "cabinet"}
                         + keywords<SpinKey>()))
        return std::nullopt;

    Machine machine;
    machine.name = field.required("name").id();
    for (const char *key : {"symbols", "reels", "pays"})
        field.required(key);
    machine.spin = readSpin(field);
    if (field["rows"].is(Json::Type::List))
        machine.rows = field["rows"].listOf([](const Field &rows) { return smallWhole(rows, 3); });
    else
        machine.rows.assign(machine.spin.reels.size(), smallWhole(field["rows"], 3));
    machine.lines = field["lines"].listOf(
        [](const Field &line) { return line.listOf([](const Field &row) { return smallWhole(row, 0); }); });
    machine.bets = readBets(field["bets"]);
    machine.payScale = field["pay_scale"].decimal(1);
    for (const Field &feature : field["features"].members())
        machine.features.push_back(readFeature(feature));
    machine.cabinet = readCabinet(field["cabinet"]);
    return machine;
}

std::vector<Wedge> readWedges(const Field &field)
{
    return field.listOf([](const Field &wedge) {
        wedge.object({"pay", "weight"});
        return Wedge{wedge.required("pay").decimal(), wedge["weight"].whole(1)};
    });
}

} // namespace rw
