#include "core/formats/machine_file.h"

#include "core/formats/editions.h"
#include "core/formats/machine_json.h"
#include "core/io/json_writer.h"
#include "core/io/merge_patch.h"
#include "core/machine/limits.h"

#include <algorithm>

namespace rw {
namespace {

std::string describeAll(const Faults &faults)
{
    std::vector<std::string> lines;
    for (const Fault &fault : faults)
        lines.push_back(fault.describe());
    return joined(lines, "\n");
}

Json fileJson(const Machine &machine, const std::vector<Edition> &editions)
{
    Json json = machineToJson(machine);
    if (editions.empty())
        return json;
    Json byId = Json::object();
    for (const auto &[id, patch] : editions)
        byId.add(id, patch);
    json.add("editions", std::move(byId));
    return mergePatched(std::move(json), Json::object({{"format", limits::formatVersion}}));
}

} // namespace

FaultsError::FaultsError(Faults found)
    : Error(describeAll(found))
    , faults(std::move(found))
{
}

Faults MachineFile::placed(Faults found) const
{
    if (json)
        json->locate(found);
    for (Fault &fault : found)
        fault.file = fileName;
    return found;
}

MachineFile parseMachine(std::string_view bytes, const std::string &fileName)
{
    MachineFile file{.fileName = fileName};
    Faults faults;
    if (std::optional<JsonFile> json = parseJson(bytes, faults)) {
        file.json = std::make_shared<JsonFile>(std::move(*json));
        file.machine = machineFromJson(file.json->root, faults);
        if (file.machine)
            file.editions = readEditions(file.json->root, faults);
    }
    file.readWhole = faults.empty();
    if (file.machine)
        addFaultsOfMeaning(*file.machine, faults);
    file.faults = file.placed(faults);
    std::ranges::stable_sort(file.faults, {}, [](const Fault &fault) { return fault.line ? fault.line : INT32_MAX; });
    return file;
}

MachineFile readMachine(const FileSource &source)
{
    const std::string name = source.describe("machine.json");
    try {
        return parseMachine(source.read("machine.json", limits::fileBytes), name);
    } catch (const Error &error) {
        return {.faults = {{.message = error.what(), .file = name}}, .fileName = name};
    }
}

void MachineFile::useEdition(const std::string &id)
{
    if (id.empty() || !machine || !readWhole)
        return;
    EditionMaths maths = editionNamed(*machine, editions, id);
    machine = std::move(maths.machine);
    faults = placed(std::move(maths.faults));
}

Machine loadMachine(const QString &machine, const std::string &edition)
{
    MachineFile file = readMachine(*openSource(machine));
    file.useEdition(edition);
    if (!file.faults.empty())
        throw FaultsError(file.faults);
    return std::move(*file.machine);
}

std::string machineText(const Machine &machine, const JsonFile *original, const std::vector<Edition> &editions)
{
    const Json after = fileJson(machine, editions);
    Faults faults;
    if (const std::optional<Machine> before = original ? machineFromJson(original->root, faults) : std::nullopt) {
        const Json unedited = fileJson(*before, readEditions(original->root, faults));
        // The patch keeps keys that it takes for defaults written out; they may not suit a rule of another kind.
        return patchJson(*original, unedited, after, [&](const std::string &patched) {
            const MachineFile reread = parseMachine(patched);
            return reread.readWhole && fileJson(*reread.machine, reread.editions) == after;
        });
    }
    return formatJson(after);
}

} // namespace rw
