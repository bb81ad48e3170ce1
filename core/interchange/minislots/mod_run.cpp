#include "core/interchange/minislots/mod_run.h"

#include "core/base/fault.h"
#include "core/base/text.h"
#include "core/interchange/minislots/mod_maths.h"
#include "core/interchange/minislots/sandbox.h"

#include <algorithm>

namespace rw::minislots {
namespace {

Definition chosenDefinition(Sandbox &sandbox, const std::vector<LuaValue> &calls, const std::string &wanted,
                            std::vector<RegisteredMachine> &registered)
{
    const std::string script = sandbox.placeOf({});
    if (calls.empty())
        throw Error(tr("%1: the script ran, but never called minislots.register_machine").arg(script));
    // As in Luanti, a later machine replaces an earlier one of the same name.
    const std::string name = wanted.empty() ? calls[0]["name"].toText().value_or("") : wanted;
    std::map<std::string, const LuaValue *> latest;
    for (const LuaValue &call : calls) {
        const RegisteredMachine machine{call["name"].toText().value_or(""), call["description"].toText().value_or("")};
        if (latest.insert_or_assign(machine.name, &call).second)
            registered.push_back(machine);
    }
    if (!latest.contains(name))
        throw Error(tr("%1: the mod has no machine %2").arg(script, inQuotes(name))
                    + didYouMean(name, machineNames(registered)));
    const LuaValue &call = *latest[name];
    return {sandbox.call("definition", {double(call.index)}), int(call.index), sandbox.placeOf(call)};
}

} // namespace

std::vector<std::string> machineNames(const std::vector<RegisteredMachine> &machines)
{
    std::vector<std::string> names(machines.size());
    std::ranges::transform(machines, names.begin(), &RegisteredMachine::name);
    return names;
}

ModRun runMod(const ModFolder &folder, const std::string &wanted, const Answers &answers, const Job &job)
{
    std::vector<double> choices;
    for (const auto &[doubt, answer] : answers)
        choices.insert(choices.end(), {double(doubt), double(answer)});
    ModRun run;
    Sandbox sandbox(folder, job);
    try {
        const LuaValue result = sandbox.call("run", choices);
        // Asked now as well, since the bonus may use up the sandbox.
        run.doubts = doubtsOf(sandbox);
        for (const LuaValue &function : result["replaced"].items)
            run.notes.push_back(tr("The script replaces the engine's %1 with its own. The odds here are those of the "
                                   "unchanged engine.")
                                    .arg(inQuotes(function.text)));
        run.definition = chosenDefinition(sandbox, result["machines"].items, wanted, run.registered);
        run.machine = machineOf(run.definition, run.notes);
        run.bonus = addBonus(run.machine, sandbox, run.definition, run.notes);
    } catch (const Error &error) {
        run.failure = error.what();
    }
    run.isSpent = sandbox.isSpent();
    if (!run.isSpent)
        run.doubts = doubtsOf(sandbox);
    return run;
}

} // namespace rw::minislots
