#include "editor/editions/edition_edits.h"

#include "core/analysis/balance/balance.h"
#include "core/base/text.h"
#include "core/formats/editions.h"
#include "core/formats/machine_file.h"
#include "core/formats/scenarios.h"
#include "core/machine/edits.h"
#include "core/machine/validation.h"

namespace rw {
namespace {

EditionMaths mathsNamed(const Package &package, const std::string &id)
{
    return id.empty() ? EditionMaths{{}, package.ownMachine(), validate(package.ownMachine())}
                      : editionNamed(package.ownMachine(), package.editions, id);
}

std::string rebalanceOne(Package &package, const std::string &id, Job &job)
{
    const EditionMaths maths = mathsNamed(package, id);
    if (hasErrors(maths.faults))
        return tr("faulty, so left as it is: %1").arg(maths.faults.front().describe());
    if (!maths.machine.targets.rtp)
        return tr("it has no target RTP, so it is left as it is");
    try {
        const BalanceResult result = balanceMachine(maths.machine, requestOf(maths.machine), job);
        if (!result.met)
            return tr("left as it is. %1").arg(joined(result.obstacles, " "));
        setEdition(package, id, result.machine);
        return tr("on its targets, at %1").arg(BalanceGoal{BalanceGoal::Rtp}.text(result.after.rtp));
    } catch (const Error &error) {
        return tr("left as it is. %1").arg(error.what());
    }
}

} // namespace

QString editionTitle(const std::string &id)
{
    return QString::fromStdString(id.empty() ? tr("Own maths") : id);
}

std::string addEdition(Package &package)
{
    std::string id = unusedName("edition", editionIds(package));
    setEdition(package, id, Machine(package.machine));
    return id;
}

void renameEdition(Package &package, const std::string &from, const std::string &to)
{
    std::ranges::find(package.editions, from, &Edition::id)->id = to;
    if (package.edition() == from)
        package.inUse->id = to;
    try {
        const ScenarioFile before = scenarioFileOf(package);
        ScenarioFile file = before;
        for (Scenario &scenario : file.scenarios)
            scenario.edition = scenario.edition == from ? to : scenario.edition;
        for (MathsPin &pin : file.pins)
            pin.edition = pin.edition == from ? to : pin.edition;
        if (file != before)
            setScenarioFile(package, file);
    } catch (const FaultsError &) {
        // A faulty file of scenarios stays as it was found.
    }
}

void removeEdition(Package &package, const std::string &id)
{
    if (package.edition() == id)
        useEdition(package, {});
    std::erase_if(package.editions, [&](const Edition &edition) { return edition.id == id; });
}

void setTargets(Package &package, const std::string &id, const Targets &targets)
{
    const std::string inUse = package.edition();
    useEdition(package, id);
    package.machine.targets = targets;
    useEdition(package, inUse);
}

QStringList rebalanceAll(Package &package, Job &job)
{
    std::vector<std::string> ids = editionIds(package);
    ids.emplace(ids.begin());
    QStringList lines;
    for (const std::string &id : ids)
        lines << editionTitle(id) + ": " + QString::fromStdString(rebalanceOne(package, id, job));
    return lines;
}

} // namespace rw
