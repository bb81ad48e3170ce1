#include "core/formats/constraints_file.h"

#include "core/analysis/balance/constraints.h"
#include "core/base/text.h"
#include "core/formats/machine_file.h"
#include "core/formats/targets_json.h"
#include "core/io/json_writer.h"

#include <algorithm>

namespace rw {
namespace {

void requireKnownNames(const Field &root, const StripConstraints &constraints, const Machine &machine)
{
    const std::vector<std::string> ids = machine.allSymbolIds();
    const auto requireSymbol = [&](const Field &field, const std::string &id) {
        if (std::ranges::count(ids, id) == 0)
            field.fail(tr("unknown symbol %1").arg(inQuotes(id)) + didYouMean(id, ids));
    };
    for (const Field &reel : root["locked_reels"].elements()) {
        if (reel.whole() >= machine.reelCount())
            reel.fail(tr("must be from %1 to %2").arg(0, machine.reelCount() - 1));
    }
    const std::vector<StripPlace> places = stripPlaces(machine);
    for (const StripName &lock : constraints.lockedStrips) {
        if (const std::string objection = lockObjection(machine, places, lock); !objection.empty())
            root["locked_strips"].fail(objection);
    }
    for (const Field &symbol : root["locked_symbols"].elements())
        requireSymbol(symbol, symbol.id());
    for (const Field &stack : root["stacks"].members())
        requireSymbol(stack, stack.key());
}

} // namespace

StripConstraints parseConstraints(std::string_view bytes, const Machine &machine, const std::string &fileName)
{
    Faults faults;
    StripConstraints constraints;
    if (const std::optional<JsonFile> file = parseJson(bytes, faults)) {
        const Field root(&file->root, {}, faults);
        constraints = readConstraints(root);
        requireKnownNames(root, constraints, machine);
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
    return formatJson(constraintsJson(constraints));
}

} // namespace rw
