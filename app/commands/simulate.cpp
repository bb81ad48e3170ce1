#include "app/output.h"
#include "app/progress.h"
#include "app/simulation_text.h"
#include "core/analysis/analyser.h"
#include "core/formats/machine_file.h"
#include "core/formats/shards.h"
#include "core/interchange/books/round_log.h"

namespace rw {
namespace {

void readShard(const QString &typed, SimulationOptions &options)
{
    const QStringList parts = typed.split('/');
    options.shard = parts[0].toLongLong();
    options.shards = parts.value(1).toLongLong();
    if (parts.size() != 2 || options.shard < 1 || options.shard > options.shards)
        throw UsageError(
            tr("--shard takes I/N with I from 1 to N, such as 3/8, not %1").arg(inQuotes(typed.toStdString())));
}

int runSimulate(const Arguments &arguments)
{
    SimulationOptions options{.threads = threadsFrom(arguments)};
    options.rounds = std::int64_t(arguments.whole("rounds", 0, 1, INT64_MAX));
    options.seed = arguments.whole("seed", options.seed);
    if (arguments.has("shard"))
        readShard(arguments.value("shard"), options);
    const Machine machine = loadMachine(arguments.operands[0], arguments.edition());
    const Game game = gameFrom(arguments, machine);

    const QString log = arguments.value("log");
    if (arguments.has("log"))
        requireRoomForLog(log);

    Job job;
    SimulationTotals totals;
    std::optional<KnownSpread> spread;
    {
        const Progress progress(job, tr("Simulating"));
        spread = quickSpread(game, options.threads, job);
        job.setProgress(0);
        totals = arguments.has("log") ? writeRoundLog(game, options, log, job) : simulate(game, options, job);
    }
    const bool interrupted = totals.rounds < options.ownRounds();
    if (interrupted)
        printMessage(
            tr("Interrupted after %1 of %2 rounds.").arg(grouped(totals.rounds), grouped(options.ownRounds())));
    if (interrupted && arguments.has("log"))
        printMessage(tr("%1 was not written.").arg(log.toStdString()));
    Json json = totalsJson(game, options, totals, spread);
    if (arguments.has("shard"))
        json.add("shard", shardJson(shardOf(machine, game, options, totals, spread, REELWRIGHT_VERSION)));
    if (arguments.json())
        printJson(json);
    else
        print(totalsText(machine, game, options, totals, spread));
    // A scheduler must see that a shard has to be run again.
    return interrupted && (arguments.has("shard") || arguments.has("log")) ? BadInput : Done;
}

const CommandRegistration simulateCommand(80, [] {
    return Command{"simulate",
                   tr("Play whole rounds and report what they paid; Ctrl-C prints the rounds so far"),
                   "M",
                   {{"rounds", "N", tr("How many rounds to play"), true},
                    {"seed", "S", tr("The same seed plays the same rounds (default: 1)")},
                    {"shard", "I/N", tr("Play only part I of N of the run; with --json, for merge")},
                    {"log", "FILE.jsonl", tr("Also write every round as a line, with its events")},
                    threadsOption(),
                    linesOption(),
                    betOption(),
                    modeOption(),
                    jsonOption()},
                   runSimulate};
});

} // namespace
} // namespace rw
