#include "core/formats/constraints_file.h"

#include "core/formats/machine_file.h"
#include "core/io/json_field.h"
#include "core/io/json_writer.h"

#include <algorithm>

namespace rw {
namespace {

int wholeWithin(const Field &field, int least, int most, int fallback)
{
    const std::int64_t number = field.whole(fallback);
    if (number < least || number > most)
        field.fail(tr("must be from %1 to %2").arg(least, most));
    return int(std::clamp<std::int64_t>(number, least, most));
}

/// One number, or {"least": 2, "most": 4}.
CountRange readRange(const Field &field)
{
    if (!field.is(Json::Type::Object)) {
        const int only = wholeWithin(field, 1, limits::stops, 1);
        return {only, only};
    }
    field.object({"least", "most"});
    const CountRange range{wholeWithin(field["least"], 1, limits::stops, 1),
                           wholeWithin(field["most"], 1, limits::stops, limits::stops)};
    if (range.least > range.most)
        field.fail(tr("\"least\" is more than \"most\""));
    return range;
}

Json rangeJson(const CountRange &range)
{
    return range.least == range.most ? Json(range.least) : Json::object({{"least", range.least}, {"most", range.most}});
}

StripConstraints readConstraints(const Field &root, const Machine &machine)
{
    StripConstraints constraints;
    if (!root.object({"locked_reels", "locked_symbols", "length", "stacks", "scatter_distance", "change_weights"}))
        return constraints;
    const std::vector<std::string> ids = machine.allSymbolIds();
    const auto known = [&](const Field &field, const std::string &id) {
        if (std::ranges::count(ids, id) == 0)
            field.fail(tr("unknown symbol %1").arg(inQuotes(id)) + didYouMean(id, ids));
        return id;
    };
    for (const Field &reel : root["locked_reels"].elements())
        constraints.lockedReels.insert(wholeWithin(reel, 0, machine.reelCount() - 1, 0));
    for (const Field &symbol : root["locked_symbols"].elements())
        constraints.lockedSymbols.insert(known(symbol, symbol.id()));
    if (const Field length = root["length"]; length.is(Json::Type::String))
        constraints.keepLengths = length.oneOf({"keep"}) == 0;
    else if (length)
        constraints.length = readRange(length);
    for (const Field &stack : root["stacks"].members())
        constraints.stacks[known(stack, stack.key())] = readRange(stack);
    if (const Field distance = root["scatter_distance"])
        constraints.scatterDistance = wholeWithin(distance, 1, limits::stops, 1);
    constraints.mayChangeWeights = root["change_weights"].flag(true);
    return constraints;
}

} // namespace

StripConstraints parseConstraints(std::string_view bytes, const Machine &machine, const std::string &fileName)
{
    Faults faults;
    StripConstraints constraints;
    if (const std::optional<JsonFile> file = parseJson(bytes, faults)) {
        constraints = readConstraints(Field(&file->root, {}, faults), machine);
        file->locate(faults);
    }
    for (Fault &fault : faults)
        fault.file = fileName;
    if (hasErrors(faults))
        throw FaultsError(faults);
    return constraints;
}

StripConstraints loadConstraints(const QString &file, const Machine &machine)
{
    std::string bytes;
    try {
        bytes = readFile(file, limits::fileBytes);
    } catch (const Error &error) {
        throw Error(file.toStdString() + ": " + error.what());
    }
    return parseConstraints(bytes, machine, file.toStdString());
}

std::string constraintsText(const StripConstraints &constraints)
{
    Json json = Json::object({{"locked_reels", Json::listOf(constraints.lockedReels)},
                              {"locked_symbols", Json::listOf(constraints.lockedSymbols)}});
    if (constraints.keepLengths || constraints.length)
        json.add("length", constraints.keepLengths ? Json("keep") : rangeJson(*constraints.length));
    Json stacks = Json::object();
    for (const auto &[symbol, range] : constraints.stacks)
        stacks.add(symbol, rangeJson(range));
    json.add("stacks", std::move(stacks));
    if (constraints.scatterDistance)
        json.add("scatter_distance", *constraints.scatterDistance);
    json.add("change_weights", constraints.mayChangeWeights);
    return formatJson(json);
}

} // namespace rw
