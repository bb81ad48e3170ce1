#include "core/formats/machine_file.h"

#include "core/formats/machine_json.h"
#include "core/io/json_writer.h"
#include "core/machine/limits.h"
#include "core/machine/validation.h"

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
    }
    file.readWhole = faults.empty();
    if (file.machine) {
        // What could not be read has a stand-in, whose faults would only echo the first.
        const Faults ofForm = faults;
        for (Fault &fault : validate(*file.machine)) {
            if (std::ranges::none_of(ofForm, [&](const Fault &first) { return isWithin(fault.path, first.path); }))
                addFault(faults, std::move(fault));
        }
    }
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

Machine loadMachine(const QString &machine)
{
    MachineFile file = readMachine(*openSource(machine));
    if (!file.faults.empty())
        throw FaultsError(file.faults);
    return std::move(*file.machine);
}

std::string machineText(const Machine &machine, const JsonFile *original)
{
    const Json after = machineToJson(machine);
    Faults faults;
    if (const std::optional<Machine> before = original ? machineFromJson(original->root, faults) : std::nullopt) {
        // The patch keeps keys that it takes for defaults written out; they may not suit a rule of another kind.
        return patchJson(*original, machineToJson(*before), after, [&](const std::string &patched) {
            const MachineFile reread = parseMachine(patched);
            return reread.readWhole && machineToJson(*reread.machine) == after;
        });
    }
    return formatJson(after);
}

} // namespace rw
