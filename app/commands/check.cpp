#include "app/command.h"
#include "app/output.h"
#include "core/formats/editions.h"
#include "core/formats/package_file.h"
#include "core/review/edition_review.h"
#ifdef REELWRIGHT_GUI
#include "qml/art/theme_check.h"
#endif

namespace rw {
namespace {

Faults faultsOf(const Arguments &arguments)
{
    PackageFile file;
    try {
        file = readPackage(arguments.operands[0], arguments.edition());
    } catch (const FaultsError &error) {
        return error.faults;
    } catch (const Error &error) {
        return {{.message = error.what()}};
    }
    Job job;
    Faults faults = file.machineFile.faults;
    if (faults.empty()) {
        faults = reviewMachine(file.package.machine, job, UnknownReturns::Sampled).faults;
        if (file.package.inUse)
            faults = inEdition(file.package.edition(), faults);
        else
            addFaultsOfEditions(file.package, faults, job, UnknownReturns::Sampled);
        faults = file.machineFile.placed(faults);
    }
    faults.insert(faults.end(), file.themeFaults.begin(), file.themeFaults.end());
#ifdef REELWRIGHT_GUI
    std::ranges::move(checkThemes(file.package, file.prefix), std::back_inserter(faults));
#endif
    return faults;
}

Json faultJson(const Fault &fault)
{
    return Json::object({{"severity", fault.severity == Severity::Error ? "error" : "warning"},
                         {"file", fault.file},
                         {"path", fault.path},
                         {"line", fault.line ? Json(fault.line) : Json()},
                         {"column", fault.line ? Json(fault.column) : Json()},
                         {"message", fault.message}});
}

int runCheck(const Arguments &arguments)
{
    const Faults faults = faultsOf(arguments);
    std::vector<std::string> errors, warnings;
    for (const Fault &fault : faults)
        (fault.severity == Severity::Error ? errors : warnings).push_back(fault.describe());
    for (const std::string &error : errors)
        printMessage(tr("error: %1").arg(error));
    if (arguments.json()) {
        printJson(Json::object({{"errors", Json::listOf(errors)},
                                {"warnings", Json::listOf(warnings)},
                                {"faults", Json::listOf(faults, faultJson)}}));
    } else {
        for (const std::string &warning : warnings)
            printMessage(tr("warning: %1").arg(warning));
        print(tr("Errors: %1. Warnings: %2.").arg(errors.size(), warnings.size()) + '\n');
    }
    return errors.empty() ? Done : BadInput;
}

const CommandRegistration checkCommand(50, [] {
    return Command{"check", tr("List a machine's errors and design warnings"), "M", {jsonOption()}, runCheck};
});

} // namespace
} // namespace rw
