#include "app/command.h"
#include "app/output.h"
#include "core/base/fault.h"
#include "core/formats/theme_schema.h"
#include "core/io/file_source.h"

namespace rw {
namespace {

int runSchema(const Arguments &arguments)
{
    const std::vector<std::string> names{"machine", "theme", "round"};
    const std::string name = arguments.operands[0].toStdString();
    if (std::ranges::count(names, name) == 0)
        throw UsageError(tr("schema takes one of %1, not %2").arg(joined(names, ", "), inQuotes(name)));
    if (name == "theme")
        printJson(themeJsonSchema());
    else
        print(readFile(":/schemas/" + arguments.operands[0] + ".schema.json", limits::fileBytes));
    return Done;
}

const CommandRegistration schemaCommand(110, [] {
    return Command{"schema",
                   tr("Print the JSON Schema of a machine, a theme or a logged round"),
                   "machine|theme|round",
                   {},
                   runSchema};
});

} // namespace
} // namespace rw
