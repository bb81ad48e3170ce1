// Each value of the model is taken apart here, so that a new member does not compile until the sheet states it.

#include "core/analysis/breakdown.h"
#include "core/base/text.h"
#include "editor/exchange/report/par_tables.h"
#include "editor/exchange/report/part_words.h"
#include "qml/art/words.h"

namespace rw {
namespace {

std::string ownKeyWords(const OwnKeys &keys)
{
    std::vector<std::string> titles;
    titles.reserve(keys.ownKeys.size());
    for (const SpinKey key : keys.ownKeys)
        titles.push_back(spinKeyTitle(key));
    return titles.empty() ? std::string() : ' ' + tr("Its own: %1.").arg(joined(titles, ", "));
}

/// Adds nothing for a part that is switched off.
void addSpinKey(ReportTable &table, const SpinDesign &spin, SpinKey key)
{
    const auto &[symbols, reels, halfStop, independentCells, pays, matching, multiplier, cascade, heights, modifiers,
                 sticky, boosts, meter, variants] = spin;
    const std::string title = spinKeyTitle(key);
    switch (key) {
    case SpinKey::Symbols:
        addParameter(table, title, joined(spin.symbolIds(), ", "));
        for (const Symbol &symbol : symbols)
            addParameter(table, tr("Symbol %1").arg(symbol.id), partWords(symbol));
        break;
    case SpinKey::Reels: {
        std::vector<Decimal> lengths;
        for (const Strip &strip : reels)
            lengths.emplace_back(std::ssize(strip));
        addParameter(table, title, tr("Stops on each reel: %1. Strips lists them.").arg(decimalsWords(lengths)));
        break;
    }
    case SpinKey::HalfStop:
        if (halfStop != 0)
            addParameter(table, title,
                         tr("With a chance of %1, a reel stops between two symbols, and nothing on it counts.")
                             .arg(localDecimal(halfStop.text())));
        break;
    case SpinKey::IndependentCells:
        if (independentCells)
            addParameter(table, title, tr("Every cell draws its own stop from its reel's strip."));
        break;
    case SpinKey::Pays:
        for (const Rule &rule : pays)
            addParameter(table, tr("Rule for %1").arg(namedSymbols(rule)), partWords(rule));
        break;
    case SpinKey::Matching:
        addParameter(table, title, partWords(matching));
        break;
    case SpinKey::Multiplier:
        addParameter(table, title,
                     tr("Every win of this spin's rules is multiplied by %1.").arg(localDecimal(multiplier.text())));
        break;
    case SpinKey::Cascade:
        if (cascade) {
            const auto &[ladder] = *cascade;
            addParameter(table, title,
                         tr("Winning symbols go, and the strip moves down to fill the gaps. The multipliers of the "
                            "windows in turn, of which the last repeats: %1.")
                             .arg(decimalsWords(ladder)));
        }
        break;
    case SpinKey::Heights:
        addParameter(table, title, heights.empty() ? std::string() : partWords(heights));
        break;
    case SpinKey::Modifiers:
        for (const Modifier &modifier : modifiers)
            addParameter(table, title, partWords(modifier));
        break;
    case SpinKey::Sticky:
        addParameter(table, title, sticky ? partWords(*sticky) : std::string());
        break;
    case SpinKey::Boosts:
        for (const Boost &boost : boosts)
            addParameter(table, title, partWords(boost));
        break;
    case SpinKey::Meter:
        addParameter(table, title, meter ? partWords(*meter) : std::string());
        break;
    case SpinKey::Variants:
        for (int index = 0; const auto &[name, weight, keys] : variants)
            addParameter(table, variantTitle(name, index++), tr("Weight: %1.").arg(weight) + ownKeyWords(keys));
        break;
    }
}

ReportTable spinParameters(const Machine &machine, const SpinId &id)
{
    ReportTable table = parameterTable(
        spinTitle(machine, id),
        id == SpinId() ? tr("In a list by count, the highest count that is reached applies. Of equal wins on a line, "
                            "the later rule takes it.")
                       : tr("Only what it does not inherit."));
    forEachSpinKey([&](SpinKey key, auto /*member*/) {
        if (!machine.gives(id, key))
            return;
        const size_t before = table.rows.size();
        addSpinKey(table, machine.storedSpin(id), key);
        if (table.rows.size() == before && id != SpinId())
            addParameter(table, spinKeyTitle(key), tr("Switched off."));
    });
    return table;
}

std::string wholesWords(const auto &numbers)
{
    return decimalsWords({numbers.begin(), numbers.end()});
}

ReportTable machineParameters(const Machine &machine)
{
    // The name, the cabinet, the targets and the constraints bear on no pay. The spin and the lines have their tables.
    const auto &[name, spin, rows, lines, bets, payScale, features, cabinet, modes, winCap, version, targets,
                 constraints] = machine;
    const auto &[lineCounts, amounts, cost] = bets;
    ReportTable table = parameterTable(
        tr("The whole round"), tr("Each win is worked out exactly, and then rounded once, half up, to a hundredth."));
    addParameter(table, tr("Version"), version);
    addParameter(table, tr("Rows on each reel"),
                 tr("%1. A stop puts its symbol on the middle row, or the upper of the two.").arg(wholesWords(rows)));
    if (!lines.empty())
        addParameter(table, tr("Line buttons"),
                     lineCounts.empty() ? std::to_string(lines.size()) : wholesWords(lineCounts));
    addParameter(table, tr("Bets"), decimalsWords(amounts));
    addParameter(table, tr("Stake"),
                 cost || lines.empty() ? tr("The bet times %1.").arg(cost.value_or(1))
                                       : tr("The bet times the lines in play."));
    addParameter(table, tr("Pay scale"),
                 tr("Every win and prize is multiplied by %1.").arg(localDecimal(payScale.text())));
    for (const auto &[featureName, kind, mostPlays] : features) {
        const auto *freeSpin = std::get_if<FreeSpin>(&kind);
        addParameter(table, tr("Feature “%1”").arg(featureName),
                     (freeSpin ? tr("Each play is a free spin at the same bet and lines.") + ownKeyWords(*freeSpin)
                               : tr("A bonus round, stated below."))
                         + (mostPlays ? ' ' + tr("Most plays in a round: %1.").arg(*mostPlays) : std::string()));
    }
    for (const BetMode &mode : modes) {
        const auto &[id, modeName, stakes, feature, times, keys] = mode;
        addParameter(table, modeTitle(mode),
                     tr("Its price is the stake times %1.").arg(localDecimal(stakes.text()))
                         + (feature ? ' ' + tr("It starts %1 × %2 in place of the paid spin.").arg(times, *feature)
                                    : ownKeyWords(keys)));
    }
    if (winCap)
        addParameter(table, tr("Win cap"),
                     tr("A round ends once it has won the stake times %1. Pots are paid on top.")
                         .arg(localDecimal(winCap->text())));
    return table;
}

} // namespace

ReportSection parParameters(const Machine &machine)
{
    ReportSection section{qs(tr("Parameters")), {machineParameters(machine)}};
    for (const SpinId &id : machine.storedSpins())
        section.tables.push_back(spinParameters(machine, id));
    for (int feature = 0; feature < std::ssize(machine.features); ++feature)
        std::ranges::move(parBonusTables(machine, feature), std::back_inserter(section.tables));
    std::erase_if(section.tables, [](const ReportTable &table) { return table.rows.empty(); });
    return section;
}

} // namespace rw
