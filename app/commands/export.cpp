#include "app/command.h"
#include "app/output.h"
#include "core/base/fault.h"
#include "core/formats/package_file.h"

namespace rw {
namespace {

int run(const Arguments &arguments)
{
    if (const std::string to = arguments.value("to").toStdString(); to != "reel")
        throw UsageError(tr("--to takes reel, not %1").arg(inQuotes(to)));
    const QString path = arguments.value("o");
    saveBundle(loadPackage(arguments.operands[0]), path);
    if (arguments.json())
        printJson(Json::object({{"path", path.toStdString()}}));
    return Done;
}

const CommandRegistration registration(100, [] {
    return Command{
        "export",
        tr("Pack a machine and its themes into one file"),
        "M",
        {{"to", "reel", tr("The form to write"), true}, {"o", "PATH", tr("The file to write"), true}, jsonOption()},
        run};
});

} // namespace
} // namespace rw
