#include "core/base/text.h"
#include "core/formats/spin_reading.h"

#include <algorithm>

namespace rw {
namespace {

/// A reel, or a number of reels or rows.
int readSmall(const Field &field)
{
    const std::int64_t number = field.whole();
    if (std::abs(double(number)) <= 1e6)
        return int(number);
    field.fail(tr("this number is out of range"));
    return 0;
}

std::vector<int> readReelList(const Field &field)
{
    std::vector<int> reels = field.listOf(readSmall);
    if (field.is(Json::Type::List) && reels.empty())
        field.fail(tr("the list is empty; leave the key out for all the reels"));
    return reels;
}

WeightedNumbers readNumbers(const Field &field)
{
    return field.listOf([](const Field &entry) -> WeightedNumber {
        if (!entry.is(Json::Type::List))
            return {entry.whole(1)};
        const std::vector<Field> pair = entry.elements();
        if (pair.size() == 2)
            return {pair[0].whole(1), pair[1].whole(1)};
        entry.fail(
            tr("an entry is a number or [number, weight], but this list has %n item(s)", nullptr, std::ssize(pair)));
        return {1};
    });
}

Placement readPlacement(const Field &field)
{
    field.object({"place", "cells", "whole_reels", "reels", "keep"});
    const bool wholeReels = bool(field["whole_reels"]);
    if (wholeReels == bool(field["cells"]))
        field.fail(tr("place needs either cells or whole_reels"));
    return {field["place"].id(), wholeReels, readNumbers(field[wholeReels ? "whole_reels" : "cells"]),
            readReelList(field["reels"]), readSymbolSet(field["keep"])};
}

Spreading readSpreading(const Field &field)
{
    field.object({"spread", "to", "keep"});
    const Field to = field.required("to");
    if (!to.is(Json::Type::List))
        return {field["spread"].id(), to.keyword<SpreadTo>(), {}, readSymbolSet(field["keep"])};
    const auto readOffset = [](const Field &offset) -> CellOffset {
        const std::vector<int> steps = offset.listOf(readSmall);
        if (steps.size() == 2)
            return {steps[0], steps[1]};
        if (offset.is(Json::Type::List))
            offset.fail(tr("an offset is [reels to the right, rows down]"));
        return {};
    };
    return {field["spread"].id(), SpreadTo::Offsets, to.listOf(readOffset), readSymbolSet(field["keep"])};
}

Modifier readModifier(const Field &field)
{
    const Keys kinds{"replace", "place", "spread"};
    if (std::ranges::count_if(kinds, [&](const std::string &key) { return bool(field[key]); }) != 1) {
        if (field.object(kinds + Keys{"with", "each", "cells", "whole_reels", "reels", "keep", "to"}))
            field.fail(tr("a modifier needs exactly one of the keys %1").arg(joined(kinds, ", ")));
        return {};
    }
    if (field["place"])
        return readPlacement(field);
    if (field["spread"])
        return readSpreading(field);
    field.object({"replace", "with", "each"});
    return Replacement{field["replace"].id(), readStrip(field.required("with")), field["each"].keyword<DrawEach>()};
}

Boost readBoost(const Field &field)
{
    field.object(Keys{"of", "multipliers", "values", "on"} + countingKeys());
    return {readSymbolSet(field.required("of")), readCounting(field), readOptionalTable(field["multipliers"]),
            field["values"] ? std::optional(field["values"].keyword<BoostValues>()) : std::nullopt,
            field["on"].keyword<BoostOn>()};
}

RoundMeter readMeter(const Field &field)
{
    RoundMeter meter;
    if (const Field counts = field.required("counts"); counts.is(Json::Type::Object)) {
        counts.object(Keys{"of"} + countingKeys());
        meter = {MeterCounts::Symbols, readSymbolSet(counts.required("of")), readCounting(counts)};
    } else {
        meter.counts = counts.keyword<MeterCounts>();
    }
    meter.multipliers = readOptionalTable(field["multipliers"]);
    meter.each = field["each"].decimal();
    if (field["feature"])
        meter.feature = field["feature"].id();
    meter.times = readOptionalTable(field["times"]);
    return meter;
}

Variant readVariant(const Field &field)
{
    return {field["name"].id(), field["weight"].whole(1), readOwnKeys(field, {"name", "weight"}, false)};
}

} // namespace

Keys countingKeys()
{
    return {"count", "from", "reels", "new"};
}

Counting readCounting(const Field &field)
{
    return {field["count"].keyword<CountBy>(), field["from"].keyword<CountFrom>(), readReelList(field["reels"]),
            field["new"].flag()};
}

void readSpinParts(const Field &field, SpinDesign &spin)
{
    const auto isOn = [&](const char *key) { return field[key] && !field[key].is(Json::Type::Null); };
    const auto listAt = [&](const char *key, auto read) {
        if (field[key].is(Json::Type::List) && field[key].elements().empty()
            && (key == keyword(SpinKey::Heights) || key == keyword(SpinKey::Variants)))
            field[key].fail(tr("the list is empty; use null to switch it off"));
        return isOn(key) ? field[key].listOf(read) : decltype(field.listOf(read))();
    };
    spin.heights = listAt("heights", readNumbers);
    spin.modifiers = listAt("modifiers", readModifier);
    if (const Field sticky = field["sticky"]; isOn("sticky") && sticky.object({"symbols", "move"}))
        spin.sticky = {readSymbolSet(sticky.required("symbols")), readSmall(sticky["move"])};
    spin.boosts = listAt("boosts", readBoost);
    if (const Field meter = field["meter"];
        isOn("meter") && meter.object({"counts", "multipliers", "each", "feature", "times"}))
        spin.meter = readMeter(meter);
    spin.variants = listAt("variants", readVariant);
}

} // namespace rw
