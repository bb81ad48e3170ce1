#include "app/figure_text.h"
#include "app/progress.h"
#include "core/analysis/simulator.h"
#include "core/formats/machine_file.h"

namespace rw {
namespace {

/// A sum of wins may be too large for Money.
Decimal totalCredits(const BigInt &hundredths)
{
    return Decimal::parse(hundredths.get_str() + "e-2").value();
}

Json totalsJson(const Game &game, const SimulationOptions &options, const SimulationTotals &totals)
{
    Json json = Json::object({{"rounds", totals.rounds},
                              {"spins", totals.spins},
                              {"seed", options.seed},
                              {"total_win", totalCredits(totals.wins)},
                              {"rtp", totals.rtp(game.stake)},
                              {"rtp_error", totals.rtpError(game.stake)},
                              {"hit_frequency", totals.hitFrequency()},
                              {"std_dev", totals.stdDev(game.stake)},
                              {"max_win", toCredits(totals.maxWin)},
                              {"interrupted", totals.rounds < options.rounds}});
    addWager(json, game);
    return json;
}

std::string totalsText(const Machine &machine, const Game &game, const SimulationOptions &options,
                       const SimulationTotals &totals)
{
    Table table = summaryTable(machine, game);
    table.addRow({tr("Method"), tr("simulated, with seed %1").arg(options.seed)});
    table.addRow({tr("Rounds"), grouped(totals.rounds)});
    table.addRow({tr("Spins, free ones included"), grouped(totals.spins)});
    table.addRow({tr("Total win"),
                  totals.wins.fits_slong_p() ? creditsText(totals.wins.get_si()) : totalCredits(totals.wins).text()});
    table.addRow({tr("RTP"), estimateText(totals.rtp(game.stake), totals.rtpError(game.stake))});
    table.addRow({tr("Hit frequency"), percentText(totals.hitFrequency()) + ", " + oddsText(totals.hitFrequency())});
    table.addRow({tr("Standard deviation"), tr("%1 stakes").arg(fixedText(totals.stdDev(game.stake), 4))});
    table.addRow({tr("Largest round"), creditsText(totals.maxWin)});
    return table.text();
}

int run(const Arguments &arguments)
{
    SimulationOptions options{.threads = threadsFrom(arguments)};
    options.rounds = std::int64_t(arguments.whole("rounds", 0, 1, INT64_MAX));
    options.seed = arguments.whole("seed", options.seed);
    const Machine machine = loadMachine(arguments.operands[0]);
    const Game game = gameFrom(arguments, machine);

    Job job;
    SimulationTotals totals;
    {
        const Progress progress(job, tr("Simulating"));
        totals = simulate(game, options, job);
    }
    if (totals.rounds < options.rounds)
        printMessage(tr("Interrupted after %1 of %2 rounds.").arg(grouped(totals.rounds), grouped(options.rounds)));
    if (arguments.json())
        printJson(totalsJson(game, options, totals));
    else
        print(totalsText(machine, game, options, totals));
    return Done;
}

const CommandRegistration registration(80, [] {
    return Command{"simulate",
                   tr("Play whole rounds and report what they paid; Ctrl-C prints the rounds so far"),
                   "M",
                   {{"rounds", "N", tr("How many rounds to play"), true},
                    {"seed", "S", tr("The same seed plays the same rounds (default: 1)")},
                    threadsOption(),
                    linesOption(),
                    betOption(),
                    jsonOption()},
                   run};
});

} // namespace
} // namespace rw
