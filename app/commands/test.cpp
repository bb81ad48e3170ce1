#include "app/command.h"
#include "app/output.h"
#include "core/formats/package_file.h"
#include "core/formats/scenarios.h"

namespace rw {
namespace {

int runTest(const Arguments &arguments)
{
    const PackageFile file = readPackage(arguments.operands[0], arguments.edition());
    if (hasErrors(file.machineFile.faults))
        throw FaultsError(file.machineFile.faults);
    const AssetRef &saved = file.package.scenarios;
    const std::vector<Scenario> scenarios =
        saved ? parseScenarios(saved->bytes, file.prefix + scenariosFile) : std::vector<Scenario>();

    Json list = Json::list();
    Table table;
    size_t failed = 0;
    for (const Scenario &scenario : scenarios) {
        const ScenarioResult result = runScenario(file.package.machine, scenario);
        const bool ok = result.failure.empty();
        failed += !ok;
        list.items.push_back(Json::object({{"name", scenario.name},
                                           {"ok", ok},
                                           {"expected", toCredits(scenario.win)},
                                           {"win", result.win ? Json(toCredits(*result.win)) : Json()}}));
        table.addRow({ok ? tr("ok") : tr("FAILED"), scenario.name, ok ? creditsText(scenario.win) : result.failure});
        if (!ok && arguments.json())
            printMessage(tr("%1: %2").arg(inQuotes(scenario.name), result.failure));
    }
    if (arguments.json())
        printJson(Json::object({{"ok", failed == 0}, {"scenarios", list}}));
    else if (scenarios.empty())
        print(tr("This machine has no saved scenarios. Save some in the editor's Test workspace.") + '\n');
    else
        print(table.text() + tr("%1 passed, %2 failed").arg(scenarios.size() - failed, failed) + '\n');
    return failed == 0 ? Done : BadInput;
}

const CommandRegistration testCommand(55, [] {
    return Command{
        "test", tr("Replay the saved scenarios, and fail if a pay has changed"), "M", {jsonOption()}, runTest};
});

} // namespace
} // namespace rw
