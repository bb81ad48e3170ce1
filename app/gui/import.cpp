#include "app/figure_text.h"
#include "app/play/startup.h"
#include "app/progress.h"
#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"
#include "core/io/file_writing.h"
#include "editor/exchange/minislots_import/minislots_import.h"

#include <QDir>

namespace rw {
namespace {

using namespace minislots;

std::optional<PayRules> rulesFrom(const Arguments &arguments)
{
    if (!arguments.has("rules"))
        return std::nullopt;
    const QString word = arguments.value("rules");
    if (word != "engine" && word != "documented")
        throw UsageError(tr("--rules takes engine or documented, not %1").arg(inQuotes(word.toStdString())));
    return word == "engine" ? PayRules::Engine : PayRules::Documented;
}

Json jsonOf(const ImportedMod &mod, const std::vector<RegisteredMachine> &registered, PayRules rules,
            const QString &path)
{
    const auto row = [](const Returns &each) {
        return Json::object({{"lines", each.wager.lines},
                             {"bet", toCredits(each.wager.bet)},
                             {"engine", each.engine},
                             {"documented", each.documented}});
    };
    return Json::object(
        {{"path", path.toStdString()},
         {"name", mod.package.machine.name},
         {"machine", mod.machine},
         {"machines", Json::listOf(registered, [](const RegisteredMachine &each) { return each.name; })},
         {"rules", rules == PayRules::Engine ? "engine" : "documented"},
         {"returns", Json::listOf(mod.returns, row)},
         {"not_carried", Json::listOf(mod.notes)}});
}

std::string textOf(const ImportedMod &mod, const std::vector<RegisteredMachine> &registered, PayRules rules,
                   const QString &path)
{
    std::string text = (rules == PayRules::Engine ? tr("Wrote %1 to %2. It pays as the engine does.")
                                                  : tr("Wrote %1 to %2. It pays as the manual says."))
                           .arg(inQuotes(mod.package.machine.name), path.toStdString())
                       + '\n';
    if (mod.ownRules == PayRules::Documented)
        text += tr("Its bonus needs a fork of the engine, which pays as --rules documented does.") + '\n';
    std::vector<std::string> others;
    for (const RegisteredMachine &each : registered) {
        if (each.name != mod.machine)
            others.push_back(inQuotes(each.name));
    }
    if (!others.empty())
        text += tr("The mod also has %1: choose with --machine.").arg(joined(others, ", ")) + '\n';
    Table table("rrrr");
    table.addRow({tr("Lines"), tr("Bet"), tr("Engine RTP"), tr("Documented RTP")});
    for (const Returns &each : mod.returns)
        table.addRow({std::to_string(each.wager.lines), creditsText(each.wager.bet), percentText(each.engine),
                      percentText(each.documented)});
    if (!mod.returns.empty())
        text += '\n' + table.text();
    if (!mod.notes.empty())
        text += '\n' + tr("Not carried over:") + "\n- " + joined(mod.notes, "\n- ") + '\n';
    return printable(text);
}

int runImport(const Arguments &arguments)
{
    const std::optional<PayRules> askedRules = rulesFrom(arguments);
    const QString folder = arguments.value("o");
    const QFileInfo target(QDir::cleanPath(QDir(folder).absolutePath()));
    requireNewOrEmptyFolder(folder);
    const auto application = startOffscreen();
    std::vector<RegisteredMachine> registered;
    ImportedMod mod;
    try {
        Job job;
        const Progress progress(job, tr("Importing"));
        mod = importMod(arguments.operands[0], arguments.value("machine").toStdString(), registered, job);
    } catch (const Cancelled &) {
        throw Error(tr("the import was interrupted, and nothing was written"));
    }
    const PayRules rules = askedRules.value_or(mod.ownRules);
    savePackage(mod.packageFor(rules), target.filePath());
    if (arguments.json())
        printJson(jsonOf(mod, registered, rules, target.filePath()));
    else
        print(textOf(mod, registered, rules, folder));
    return Done;
}

const CommandRegistration importCommand(95, [] {
    return Command{"import",
                   tr("Make a machine from a Minislots mod's folder or init.lua"),
                   "SOURCE",
                   {{"o", "DIR", tr("The new or empty folder to write"), true},
                    {"rules", "engine|documented",
                     tr("Pay as the engine does, or as its manual says (default: as the mod is written for)")},
                    {"machine", "NAME", tr("Which of the mod's machines (default: the first)")},
                    jsonOption()},
                   runImport};
});

} // namespace
} // namespace rw
