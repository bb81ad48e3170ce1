#include "app/command.h"
#include "app/output.h"
#include "app/simulation_text.h"
#include "core/formats/shards.h"
#include "core/io/file_source.h"
#include "core/machine/limits.h"

namespace rw {
namespace {

int runMerge(const Arguments &arguments)
{
    std::vector<Shard> shards;
    for (const QString &file : arguments.operands) {
        std::string bytes;
        try {
            bytes = readFile(file, limits::fileBytes);
        } catch (const Error &error) {
            throw Error(file.toStdString() + ": " + error.what());
        }
        shards.push_back(parseShard(bytes, file.toStdString()));
    }
    const Shard whole = merged(shards);
    const Game game{whole.wager, whole.stake, whole.price};
    Machine named;
    named.name = whole.machineName;
    if (arguments.json())
        printJson(totalsJson(game, whole.options, whole.totals, whole.spread));
    else
        print(totalsText(named, game, whole.options, whole.totals, whole.spread));
    return Done;
}

const CommandRegistration mergeCommand(81, [] {
    return Command{"merge",
                   tr("Join the shards of a simulation into the result of the whole run"),
                   "FILE...",
                   {jsonOption()},
                   runMerge};
});

} // namespace
} // namespace rw
