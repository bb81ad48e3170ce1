#include "app/export_forms.h"
#include "app/output.h"
#include "core/formats/machine_file.h"
#include "core/interchange/tables/table_export.h"

namespace rw {
namespace {

int runExportCsv(const Arguments &arguments)
{
    const QString folder = arguments.value("o");
    const QStringList names =
        exportTables(loadMachine(arguments.operands[0], arguments.edition()), folder, arguments.has("force"));
    if (arguments.json())
        printJson(Json::object({{"path", folder.toStdString()}, {"files", Json::listOf(names, [](const QString &name) {
                                                                     return name.toStdString();
                                                                 })}}));
    return Done;
}

const ExportFormRegistration csvForm(40, [] {
    return ExportForm{
        "csv", {{"force", "", tr("For csv: replace files that are in the folder already")}}, runExportCsv};
});

} // namespace
} // namespace rw
