#include "app/export_forms.h"
#include "app/figure_text.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/formats/machine_file.h"
#include "core/interchange/books/stake_engine.h"

namespace rw {
namespace {

Json stakeModeJson(const StakeMode &mode)
{
    return Json::object({{"name", mode.name},
                         {"cost", mode.cost},
                         {"rtp", mode.rtp},
                         {"game_rtp", mode.gameRtp},
                         {"game_rtp_error", mode.gameRtpError},
                         {"hit_rate", mode.hitRate},
                         {"max_win", mode.largestWin},
                         {"max_win_chance", mode.largestWinChance},
                         {"notes", Json::listOf(mode.notes)}});
}

std::string stakeModesText(const std::vector<StakeMode> &modes)
{
    Table table("lrrrrrr");
    table.addRow(
        {tr("Mode"), tr("Cost"), tr("Table's RTP"), tr("Game's RTP"), tr("Hit rate"), tr("Top win"), tr("Its odds")});
    std::string notes;
    for (const StakeMode &mode : modes) {
        table.addRow({mode.name, Json(mode.cost).text, percentText(mode.rtp),
                      mode.gameRtpError > 0 ? estimateText(mode.gameRtp, mode.gameRtpError) : percentText(mode.gameRtp),
                      percentText(mode.hitRate), fixedText(mode.largestWin, 1) + "×", oddsText(mode.largestWinChance)});
        for (const std::string &note : mode.notes)
            notes += mode.name + ": " + note + '\n';
    }
    return table.text() + (notes.empty() ? "" : '\n' + notes);
}

int runExportStakeEngine(const Arguments &arguments)
{
    StakeRequest request{.threads = threadsFrom(arguments)};
    request.rounds =
        std::int64_t(arguments.whole("rounds", request.rounds, StakeRequest::fewestRounds, StakeRequest::mostRounds));
    request.seed = arguments.whole("seed", request.seed);
    const QString folder = arguments.value("o");
    const Machine machine = loadMachine(arguments.operands[0], arguments.edition());
    request.wager = gameFrom(arguments, machine).wager;

    Job job;
    std::vector<StakeMode> modes;
    try {
        const Progress progress(job, tr("Writing the books"));
        modes = exportToStakeEngine(machine, request, folder, job);
    } catch (const FaultsError &refusal) {
        MachineFile file = readMachine(*openSource(arguments.operands[0]));
        file.useEdition(arguments.edition());
        throw Error(tr("Stake Engine's format cannot hold this machine; nothing was written.") + '\n'
                    + FaultsError(file.placed(refusal.faults)).what());
    } catch (const Cancelled &) {
        throw Error(tr("the export was interrupted, and nothing was written"));
    }
    if (arguments.json())
        printJson(Json::object({{"path", folder.toStdString()},
                                {"rounds", request.rounds},
                                {"seed", request.seed},
                                {"modes", Json::listOf(modes, stakeModeJson)}}));
    else
        print(stakeModesText(modes));
    return Done;
}

const ExportFormRegistration stakeEngineForm(60, [] {
    return ExportForm{"stake-engine",
                      {{"rounds", "N", tr("For stake-engine: how many books each mode has (default: 100000)")},
                       {"seed", "S", tr("For stake-engine: the same seed gives the same books (default: 1)")},
                       linesOption(),
                       betOption(),
                       threadsOption()},
                      runExportStakeEngine};
});

} // namespace
} // namespace rw
