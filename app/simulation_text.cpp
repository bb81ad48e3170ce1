#include "app/simulation_text.h"

#include "app/figure_text.h"
#include "core/base/text.h"

namespace rw {
namespace {

/// A sum of wins may be too large for Money.
Decimal totalCredits(const BigInt &hundredths)
{
    return Decimal::parse(hundredths.get_str() + "e-2").value();
}

} // namespace

Json totalsJson(const Game &game, const SimulationOptions &options, const SimulationTotals &totals,
                const std::optional<KnownSpread> &spread)
{
    const RtpInterval interval = rtpInterval(totals.shape(game.price), spread);
    Json json = Json::object({{"rounds", totals.rounds},
                              {"spins", totals.spins},
                              {"seed", options.seed},
                              {"total_win", totalCredits(totals.wins)},
                              {"rtp", totals.rtp(game.price)},
                              {"rtp_error", interval.error},
                              {"rtp_error_reliable", interval.reliable},
                              {"hit_frequency", totals.hitFrequency()},
                              {"std_dev", totals.stdDev(game.price)},
                              {"max_win", toCredits(totals.maxWin)},
                              {"interrupted", totals.rounds < options.ownRounds()}});
    addWager(json, game);
    json.add("jackpot_share", totals.jackpotShare);
    json.add("capped_rounds", totals.capped);
    json.add("rounds_cut_short", totals.cutShort);
    return json;
}

std::string totalsText(const Machine &machine, const Game &game, const SimulationOptions &options,
                       const SimulationTotals &totals, const std::optional<KnownSpread> &spread)
{
    const RtpInterval interval = rtpInterval(totals.shape(game.price), spread);
    Table table = summaryTable(machine, game);
    table.addRow({tr("Method"), tr("simulated, with seed %1").arg(options.seed)});
    if (options.shards > 1)
        table.addRow({tr("Shard"), tr("%1 of %2").arg(options.shard, options.shards)});
    table.addRow({tr("Rounds"), grouped(totals.rounds)});
    table.addRow({tr("Spins, free ones included"), grouped(totals.spins)});
    table.addRow({tr("Total win"),
                  totals.wins.fits_slong_p() ? creditsText(totals.wins.get_si()) : totalCredits(totals.wins).text()});
    table.addRow({tr("RTP"), estimateText(totals.rtp(game.price), interval.error)});
    table.addRow({tr("Hit frequency"), percentText(totals.hitFrequency()) + ", " + oddsText(totals.hitFrequency())});
    table.addRow({tr("Standard deviation"), deviationText(game, totals.stdDev(game.price))});
    table.addRow({tr("Largest round"), creditsText(totals.maxWin)});
    if (totals.jackpotShare > 0)
        table.addRow({tr("Of the RTP, through pots"), percentText(totals.jackpotShare)});
    if (totals.capped > 0)
        table.addRow({tr("Rounds that reached the cap"), grouped(totals.capped)});
    std::string text = table.text();
    if (!interval.reliable)
        text += '\n'
                + std::string(
                    tr("The interval is not reliable: the sample is too small for this machine's rare, large wins."))
                + '\n';
    return totals.cutShort > 0 ? text + '\n' + cutShortText() + '\n' : text;
}

} // namespace rw
