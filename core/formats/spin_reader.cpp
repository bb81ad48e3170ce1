#include "core/base/text.h"
#include "core/formats/spin_reading.h"

#include <algorithm>

namespace rw {
namespace {

Symbol readSymbol(const Field &field)
{
    Symbol symbol{field.key()};
    field.object({"wild", "value"});
    if (const Field wild = field["wild"]; wild.object({"except", "multiplier", "expands"}))
        symbol.wild = Wild{readSymbolSet(wild["except"]), wild["multiplier"].whole(1), wild["expands"].flag()};
    symbol.value = field["value"].decimal();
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

SymbolSet readPosition(const Field &field)
{
    SymbolSet position = field.is(Json::Type::Null) ? SymbolSet() : readSymbolSet(field);
    if (field.is(Json::Type::List) && position.empty())
        field.fail(tr("this list of symbols is empty; use null to ignore the reel"));
    return position;
}

/// `pays`, which a rule that starts a feature may leave out, and that feature.
void readCountedPays(const Field &field, Rule &rule, bool needsPays)
{
    rule.pays =
        needsPays && !field["feature"] ? readCountTable(field.required("pays")) : readOptionalTable(field["pays"]);
    rule.times = readOptionalTable(field["times"]);
}

Rule readRule(const Field &field)
{
    const Keys &kinds = keywords<RuleKind>();
    const Keys common{"per", "min_bet", "boosted"}, starting{"feature", "times"};
    Rule rule;
    Keys given;
    std::ranges::copy_if(kinds, std::back_inserter(given), [&](const std::string &key) { return bool(field[key]); });
    if (given.size() != 1) {
        if (field.object(kinds + common + starting + countingKeys() + Keys{"pay", "pays", "tumbles", "by"}))
            field.fail(tr("a rule needs exactly one of the keys %1").arg(joined(kinds, ", ")));
        return rule;
    }

    rule.kind = RuleKind(std::ranges::find(kinds, given[0]) - kinds.begin());
    rule.per = field["per"].keyword<Per>();
    rule.minBet = field["min_bet"].decimal();
    rule.boosted = field["boosted"].flag(true);
    if (rule.traits().hasPays && field["feature"])
        rule.feature = field["feature"].id();
    const Field named = field[given[0]];
    switch (rule.kind) {
    case RuleKind::Pattern:
        field.object(given + common + starting + Keys{"pay"});
        rule.pattern = named.listOf(readPosition);
        rule.pay = (rule.feature ? field["pay"] : field.required("pay")).decimal();
        if (field["times"])
            rule.times = {{1, field["times"].whole(1)}};
        break;
    case RuleKind::Run:
        field.object(given + common + starting + Keys{"pays", "from"});
        rule.symbols = readSymbolSet(named);
        readCountedPays(field, rule, true);
        rule.from = field["from"].keyword<RunStart>();
        break;
    case RuleKind::Ways:
    case RuleKind::Cluster:
        field.object(given + common + starting + Keys{"pays"});
        rule.symbols = readSymbolSet(named);
        readCountedPays(field, rule, true);
        break;
    case RuleKind::Scatter:
        field.object(given + common + starting + countingKeys() + Keys{"pays", "tumbles"});
        rule.symbols = readSymbolSet(named);
        readCountedPays(field, rule, false);
        rule.tumbles = field["tumbles"].flag();
        rule.counting = readCounting(field);
        break;
    case RuleKind::Special:
        field.object(given + common);
        rule.specials = readStrip(named);
        break;
    case RuleKind::Collect:
        field.object(given + common + Keys{"by"});
        rule.symbols = readSymbolSet(named);
        rule.collectors = readSymbolSet(field.required("by"));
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

} // namespace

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

Strip readStrip(const Field &field)
{
    return field.listOf(readEntry);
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

CountTable readOptionalTable(const Field &field)
{
    if (field.isEmptyObject())
        field.fail(tr("the count table is empty"));
    return readCountTable(field);
}

SpinDesign readSpin(const Field &field)
{
    SpinDesign spin;
    for (const Field &symbol : field["symbols"].members())
        spin.symbols.push_back(readSymbol(symbol));
    spin.reels = field["reels"].listOf(readStrip);
    spin.halfStop = field["half_stop"].decimal();
    spin.independentCells = field["independent_cells"].flag();
    spin.pays = field["pays"].listOf(readRule);
    spin.matching = readMatching(field["matching"]);
    spin.multiplier = field["multiplier"].decimal(1);
    if (const Field cascade = field["cascade"]; !cascade.is(Json::Type::Null) && cascade.object({"multipliers"}))
        spin.cascade = cascade["multipliers"] ? Cascade{readDecimals(cascade["multipliers"])} : Cascade{};
    readSpinParts(field, spin);
    return spin;
}

OwnKeys readOwnKeys(const Field &field, const Keys &otherKeys, bool mayHaveVariants)
{
    field.object(otherKeys + keywords<SpinKey>());
    if (const Field variants = field["variants"]; !mayHaveVariants && variants && !variants.is(Json::Type::Null)) {
        variants.fail(tr("a variant has no variants"));
        return {};
    }
    OwnKeys keys{{}, readSpin(field)};
    forEachSpinKey([&](SpinKey key, auto /*member*/) {
        if (field[keyword(key)] && (mayHaveVariants || key != SpinKey::Variants))
            keys.ownKeys.insert(key);
    });
    return keys;
}

} // namespace rw
