#include "app/export_forms.h"
#include "app/output.h"
#include "core/base/fault.h"
#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"

#include <algorithm>

#include <QFileInfo>

namespace rw {
namespace {

int writeBundle(const Arguments &arguments)
{
    const QString path = arguments.value("o");
    const PackageFile file = readPackage(arguments.operands[0], arguments.edition());
    requireNoErrors(file);
    if (QFileInfo(path).size() > 0 && QFileInfo(path).isFile() && !path.endsWith(".reel", Qt::CaseInsensitive))
        throw Error(tr("%1: this already exists; nothing was written").arg(path.toStdString()));
    const std::vector<std::string> leftOut =
        exportBundle(file.package, file.kind == FileSource::Kind::Bundled ? QString() : file.location, path);
    if (arguments.json())
        printJson(Json::object({{"path", path.toStdString()}, {"left_out", Json::listOf(leftOut)}}));
    else if (!leftOut.empty())
        print(printable(tr("Left out, as the machine does not name them:") + "\n  " + joined(leftOut, "\n  ")) + '\n');
    return Done;
}

const ExportFormRegistration bundleForm(10, [] { return ExportForm{"reel", {}, writeBundle}; });

bool hasOption(const std::vector<Option> &options, const std::string &name)
{
    return std::ranges::find(options, name, &Option::name) != options.end();
}

std::vector<std::string> formNames()
{
    std::vector<std::string> names;
    for (const ExportForm &form : allExportForms())
        names.push_back(form.name);
    return names;
}

int runExport(const Arguments &arguments)
{
    const std::string to = arguments.value("to").toStdString();
    const std::vector<ExportForm> forms = allExportForms();
    const auto chosen = std::ranges::find(forms, to, &ExportForm::name);
    if (chosen == forms.end())
        throw UsageError(tr("--to takes one of %1, not %2").arg(joined(formNames(), ", "), inQuotes(to)));
    if (arguments.operands.size() > 1 && !chosen->takesSeveralMachines)
        throw UsageError(tr("unexpected argument %1").arg(inQuotes(arguments.operands[1].toStdString())));
    for (const ExportForm &form : forms) {
        for (const Option &option : form.options) {
            if (arguments.has(option.name) && !hasOption(chosen->options, option.name))
                throw UsageError(tr("--%1 goes with --to %2, not with --to %3").arg(option.name, form.name, to));
        }
    }
    return chosen->run(arguments);
}

const CommandRegistration exportCommand(100, [] {
    std::vector<Option> options{{"to", joined(formNames(), "|"), tr("The form to write"), true},
                                {"o", "PATH", tr("The file or folder to write"), true}};
    for (const ExportForm &form : allExportForms()) {
        for (const Option &option : form.options) {
            if (!hasOption(options, option.name))
                options.push_back(option);
        }
    }
    options.push_back(jsonOption());
    return Command{"export", tr("Write a machine as a bundle, as a stand-alone game, or for another program"), "M...",
                   options, runExport};
});

} // namespace
} // namespace rw
