#include "core/base/text.h"
#include "core/formats/bonus_format.h"
#include "core/formats/machine_json.h"
#include "core/formats/spin_reading.h"
#include "core/formats/targets_json.h"
#include "core/machine/limits.h"
#include "core/machine/validation.h"

#include <algorithm>
#include <utility>

namespace rw {
namespace {

/// A row or a number of rows.
int smallWhole(const Field &field, int fallback)
{
    const std::int64_t number = field.whole(fallback);
    if (std::in_range<int>(number))
        return int(number);
    field.fail(tr("%1 is outside the limit of %2 rows").arg(number, limits::rows));
    return fallback;
}

Feature readFeature(const Field &field)
{
    Keys kinds{freeSpinKeyword};
    for (const BonusKind &bonus : bonusKinds())
        kinds.push_back(bonus.sample->keyword());
    const int kind = field.required("kind").oneOf(kinds);
    const std::optional mostPlays = field["most_plays"] ? std::optional(field["most_plays"].whole(1)) : std::nullopt;
    if (kind > 0)
        return {field.key(), bonusFormats()[size_t(kind - 1)].read(field), mostPlays};
    if (kind < 0 && !field["kind"])
        field.object(featureKeys({"prizes", "picks", "per"}) + keywords<SpinKey>());
    return {field.key(), kind == 0 ? readOwnKeys(field, featureKeys({})) : FreeSpin(), mostPlays};
}

BetMode readMode(const Field &field)
{
    return {field.key(),
            field["name"].id(),
            field["cost"].decimal(1),
            field["feature"] ? std::optional(field["feature"].id()) : std::nullopt,
            field["times"].whole(1),
            readOwnKeys(field, {"name", "cost", "feature", "times"})};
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
        || !field.object(Keys{"$schema", "format", "name", "rows", "lines", "bets", "pay_scale", "features", "cabinet",
                              "modes", "win_cap", "version", "targets", "constraints", "editions"}
                         + keywords<SpinKey>()))
        return std::nullopt;

    field["$schema"].string();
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
    for (const Field &mode : field["modes"].members())
        machine.modes.push_back(readMode(mode));
    if (const Field cap = field["win_cap"]; cap && !cap.is(Json::Type::Null))
        machine.winCap = cap.decimal(1);
    machine.version = field["version"].id();
    machine.targets = readTargets(field["targets"]);
    machine.constraints = readConstraints(field["constraints"]);
    return machine;
}

void addFaultsOfMeaning(const Machine &machine, Faults &faults)
{
    const Faults ofForm = faults;
    for (Fault &fault : validate(machine)) {
        if (std::ranges::none_of(ofForm, [&](const Fault &first) { return isWithin(fault.path, first.path); }))
            addFault(faults, std::move(fault));
    }
}

std::vector<Wedge> readWedges(const Field &field)
{
    return field.listOf([](const Field &wedge) {
        wedge.object({"pay", "weight"});
        return Wedge{wedge.required("pay").decimal(), wedge["weight"].whole(1)};
    });
}

} // namespace rw
