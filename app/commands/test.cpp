#include "app/command.h"
#include "app/output.h"
#include "app/progress.h"
#include "app/target_machine.h"
#include "core/formats/package_saving.h"
#include "core/io/file_writing.h"
#include "core/proofs/junit.h"
#include "core/proofs/recording.h"

#include <QFile>
#include <QFileInfo>

namespace rw {
namespace {

Json testVerdictsJson(const ScenarioFile &file, const std::vector<EditionVerdict> &verdicts)
{
    Json scenarios = Json::list(), editions = Json::list();
    for (const EditionVerdict &verdict : verdicts) {
        const Json id = verdict.id.empty() ? Json() : Json(verdict.id);
        for (const auto &[index, result] : verdict.scenarios) {
            const Scenario &scenario = file.scenarios[index];
            scenarios.items.push_back(Json::object({{"name", scenario.name},
                                                    {"edition", id},
                                                    {"ok", result.failure.empty()},
                                                    {"expected", toCredits(scenario.win)},
                                                    {"win", result.win ? Json(toCredits(*result.win)) : Json()}}));
        }
        editions.items.push_back(Json::object({{"edition", id},
                                               {"ok", verdict.passes()},
                                               {"pinned", verdict.isPinned},
                                               {"faults", Json::listOf(verdict.faults)},
                                               {"changes", Json::listOf(verdict.changes)},
                                               {"not_covered", Json::listOf(verdict.notCovered)}}));
    }
    return Json::object({{"ok", std::ranges::all_of(verdicts, &EditionVerdict::passes)},
                         {"scenarios", scenarios},
                         {"editions", editions}});
}

/// Of the recorded scenarios, which are many, it lists only those that fail.
std::string testVerdictText(const ScenarioFile &file, const EditionVerdict &verdict, bool onlyFailures)
{
    Table table;
    for (const std::string &fault : verdict.faults)
        table.addRow({tr("FAULTY"), fault});
    for (const std::string &change : verdict.changes)
        table.addRow({tr("CHANGED"), change});
    for (const auto &[index, result] : verdict.scenarios) {
        const Scenario &scenario = file.scenarios[index];
        if (!result.failure.empty())
            table.addRow({tr("FAILED"), tr("%1: %2").arg(scenario.name, result.failure)});
        else if (!scenario.recorded && !onlyFailures)
            table.addRow({tr("ok"), tr("%1: %2").arg(scenario.name, creditsText(scenario.win))});
    }
    if (onlyFailures || !verdict.faults.empty())
        return table.text();
    if (!verdict.isPinned)
        table.addRow({tr("not covered"), tr("The pinned maths and figures")});
    else if (verdict.changes.empty())
        table.addRow({tr("ok"), tr("The pinned maths and figures")});
    for (const std::string &label : verdict.notCovered)
        table.addRow({tr("not covered"), label});
    const size_t failed = verdict.failedScenarios();
    return table.text() + tr("%1 passed, %2 failed").arg(verdict.scenarios.size() - failed, failed) + '\n';
}

void printTestVerdicts(const ScenarioFile &file, const std::vector<EditionVerdict> &verdicts, bool asJson)
{
    std::vector<std::string> texts;
    for (const EditionVerdict &verdict : verdicts) {
        const bool hasTitle = verdicts.size() > 1 || !verdict.id.empty();
        if (!verdict.passes() || (!asJson && file != ScenarioFile()))
            texts.push_back((hasTitle ? testedEditionTitle(verdict.id) + '\n' : "")
                            + testVerdictText(file, verdict, asJson));
    }
    if (asJson) {
        printJson(testVerdictsJson(file, verdicts));
        for (const std::string &text : texts)
            printMessage(text.substr(0, text.size() - 1));
        return;
    }
    if (file == ScenarioFile())
        texts.push_back(tr("This machine has no saved scenarios. --record saves one for every pay and feature.")
                        + '\n');
    print(joined(texts, "\n"));
}

/// An earlier report is replaced, but a slip must not cost a machine's file.
void requireJunitPlace(const QString &path)
{
    QFile old(path);
    if (QFileInfo(path).isFile() && old.size() > 0
        && !(old.open(QIODevice::ReadOnly) && old.read(1000).contains("<testsuite")))
        throw Error(tr("%1: this already exists; nothing was written").arg(path.toStdString()));
}

/// Saves them, and gives the editions that were faulty.
std::map<std::string, std::string> recordIntoMachine(const PackageFile &target, ScenarioFile &file,
                                                     const Arguments &arguments, Job &job)
{
    if (target.kind == FileSource::Kind::LoneFile) {
        throw Error(tr("%1: a lone JSON file cannot hold scenarios; put it in a folder of its own, as machine.json")
                        .arg(arguments.operands[0].toStdString()));
    }
    ScenarioRecording recording = [&] {
        const Progress progress(job, tr("Recording"));
        return recordScenarios(target.package, file, arguments.edition(), job);
    }();
    file = std::move(recording.file);
    Package changed = target.package;
    setScenarioFile(changed, file);
    if (changed != target.package)
        savePackage(changed, target.location, &target);
    if (!arguments.json())
        print(tr("Recorded %n scenario(s).", nullptr, std::int64_t(recording.scenarios)) + "\n\n");
    return recording.faulty;
}

int runTest(const Arguments &arguments)
{
    const bool records = arguments.has("record");
    const PackageFile target = records ? machineToChange(arguments.operands[0], arguments.edition())
                                       : readPackage(arguments.operands[0], arguments.edition());
    if (hasErrors(target.machineFile.faults))
        throw FaultsError(target.machineFile.faults);
    if (arguments.has("junit"))
        requireJunitPlace(arguments.value("junit"));
    ScenarioFile file = scenarioFileOf(target.package, target.prefix + scenariosFile);

    std::vector<EditionVerdict> verdicts;
    try {
        Job job;
        std::map<std::string, std::string> faulty;
        if (records)
            faulty = recordIntoMachine(target, file, arguments, job);
        const Progress progress(job, tr("Testing"));
        verdicts = judgeEditions(target.package, file, arguments.edition(),
                                 records ? PinnedFiguresAre::Trusted : PinnedFiguresAre::Compared, job);
        for (EditionVerdict &verdict : verdicts) {
            if (verdict.faults.empty() && faulty.contains(verdict.id))
                verdict.faults.push_back(faulty.at(verdict.id));
        }
    } catch (const Cancelled &) {
        throw Error(tr("the test was interrupted"));
    }
    printTestVerdicts(file, verdicts, arguments.json());
    if (arguments.has("junit"))
        writeFileAtomically(arguments.value("junit"), junitReport(target.package.ownMachine().name, file, verdicts));
    return std::ranges::all_of(verdicts, &EditionVerdict::passes) ? Done : BadInput;
}

const CommandRegistration testCommand(55, [] {
    return Command{
        "test",
        tr("Replay the saved scenarios, and fail if the maths have changed"),
        "M",
        {{"record", "", tr("First save a scenario for every pay and feature, and pin each edition's figures")},
         {"junit", "FILE", tr("Also write the results as JUnit XML")},
         jsonOption()},
        runTest};
});

} // namespace
} // namespace rw
