#include "core/analysis/breakdown.h"
#include "core/analysis/compiled/combinations.h"
#include "core/base/text.h"
#include "core/machine/keywords.h"
#include "editor/exchange/report/par_tables.h"
#include "editor/exchange/report/part_words.h"
#include "qml/art/words.h"

#include <cmath>
#include <map>

namespace rw {
namespace {

ReportColumn nameColumn(const std::string &title)
{
    return {qs(title), ReportColumn::Name};
}

ReportColumn summedColumn(const std::string &title)
{
    return {qs(title), ReportColumn::Summed};
}

ReportCell shareCell(const ParFacts &facts, double rtp)
{
    return ReportCell::percent(facts.figures.rtp > 0 ? rtp / facts.figures.rtp : 0);
}

/// Rows of a name, a return, its share and whether it is exact.
ReportTable splitTable(const std::string &title, const std::string &note)
{
    return {qs(title),
            qs(note + ' ' + tr("RTP is a share of the stake, and Share is of the whole return.")),
            {nameColumn(tr("Part")), summedColumn(tr("RTP")), summedColumn(tr("Share")), nameColumn(tr("Basis"))}};
}

std::string groupName(RuleKind kind)
{
    switch (kind) {
    case RuleKind::Pattern:
    case RuleKind::Run:
        return tr("Lines");
    case RuleKind::Ways:
        return tr("Ways");
    case RuleKind::Cluster:
        return tr("Clusters");
    case RuleKind::Scatter:
        return tr("Scatter");
    case RuleKind::Special:
        return tr("Special symbol");
    case RuleKind::Collect:
        return tr("Collect");
    }
    return {};
}

ReportTable kindsTable(const ParFacts &facts)
{
    // By whether it is of features, and then by kind of rule, where all on lines count together.
    std::map<std::pair<bool, RuleKind>, double> sums;
    for (const RtpPart &part : facts.figures.parts) {
        if (part.isCap())
            continue;
        const RuleKind kind = part.rule < 0
                                  ? RuleKind()
                                  : facts.machine.rulesOf(facts.game.idOf(-1, part.variant))[size_t(part.rule)].kind;
        sums[{part.rule < 0, traitsOf(kind).onLines ? RuleKind::Run : kind}] += part.rtp;
    }
    ReportTable table =
        splitTable(tr("Split of the return"), tr("Bonus is all that features pay; the rest is won in the paid spin."));
    for (const auto &[group, rtp] : sums) {
        const auto [isBonus, kind] = group;
        table.rows.push_back({qs(isBonus ? std::string(tr("Bonus")) : groupName(kind)), ReportCell::percent(rtp),
                              shareCell(facts, rtp), basisText(isBonus ? facts.isRtpExact() : facts.areMeansExact())});
    }
    for (const RtpPart &part : facts.figures.parts) {
        if (part.isCap())
            table.rows.push_back({qs(tr("Taken by the cap")), ReportCell::percent(part.rtp), shareCell(facts, part.rtp),
                                  basisText(facts.isRtpExact())});
    }
    return table;
}

bool isFeatureExact(const ParFacts &facts, int feature)
{
    return facts.areMeansExact() && !facts.figures.features[size_t(feature)].simulated;
}

ReportTable sourcesTable(const ParFacts &facts)
{
    ReportTable table =
        splitTable(tr("Return by symbol and feature"),
                   tr("A symbol's part is from the paid spin; a feature's is its own pays, without what it starts."));
    for (const RtpSource &source : rtpSources(facts.machine, facts.figures, facts.game.mode)) {
        const bool isFeature = source.symbols.empty() && facts.machine.findFeature(source.name) >= 0;
        table.rows.push_back({qs(isFeature ? tr("Feature “%1”").arg(source.name) : source.name),
                              ReportCell::percent(source.rtp), shareCell(facts, source.rtp),
                              basisText(isFeature ? isFeatureExact(facts, facts.machine.findFeature(source.name))
                                                  : facts.areMeansExact())});
    }
    return table;
}

ReportTable featuresTable(const ParFacts &facts)
{
    ReportTable table{
        qs(tr("Features")),
        qs(tr("Starts is the odds that a paid spin starts the feature. Once it has, Mean length is its spins or "
              "plays with retriggers, and Mean win is all that follows. Win per play is of one play alone.")),
        {nameColumn(tr("Feature")),
         {qs(tr("Starts"))},
         {qs(tr("Mean length"))},
         {qs(tr("Mean win"))},
         {qs(tr("Win per play"))},
         nameColumn(tr("Basis"))}};
    for (int index = 0; const FeatureFigures &feature : facts.figures.features) {
        // A free spin may start a bonus that is simulated.
        const bool exact = facts.machine.freeSpin(index) ? facts.figures.exact : facts.spinsExact && !feature.simulated;
        table.rows.push_back({qs(facts.machine.features[size_t(index++)].name),
                              seenOddsCell(feature.startChance, facts.spinsExact),
                              ReportCell::number(feature.meanLength, 6), ReportCell::number(feature.meanWin, 4),
                              ReportCell::number(feature.meanWinPerPlay, 4), basisText(exact)});
    }
    return table;
}

ReportTable stylesTable(const ParFacts &facts)
{
    ReportTable table{
        qs(tr("Play styles")),
        qs(tr("The other figures assume good play. Here one bonus is played in another way, and RTP is then the "
              "whole machine's.")),
        {nameColumn(tr("Feature")),
         {qs(tr("If played so"))},
         {qs(tr("Win per play"))},
         {qs(tr("RTP"))},
         nameColumn(tr("Basis"))}};
    for (size_t index = 0; index < facts.figures.features.size(); ++index) {
        for (const StyleFigures &style : facts.figures.features[index].styles) {
            table.rows.push_back({qs(facts.machine.features[index].name), qs(style.label),
                                  ReportCell::number(style.meanWinPerPlay, 4), ReportCell::percent(style.rtp),
                                  basisText(style.exact && facts.isRtpExact())});
        }
    }
    return table;
}

/// Its "never" is a number, so that a formula can make it something else.
ReportCell hitOddsCell(double hitsPerSpin, bool exact)
{
    ReportCell cell = seenOddsCell(hitsPerSpin, exact);
    if (hitsPerSpin == 0 && exact) {
        cell.kind = ReportCell::Kind::Odds;
        cell.decimals = 2;
    }
    return cell;
}

ReportTable combinationsTable(const ParFacts &facts, const SpinId &id)
{
    constexpr int million = 1'000'000;
    const SpinRules &spin = facts.rulesOf(id);
    const std::vector<Rule> &rules = facts.machine.rulesOf(id);
    const Combinations all(spin);
    const bool inCycles = hasCycle(facts.game.spinOf(id.feature));
    const BigInt cycle = inCycles ? cycleOf(spin) : BigInt(million);
    const double outcomes = cycle < 1e300 ? cycle.get_d() : INFINITY;
    const Decimal &multiplier = facts.machine.storedSpin(facts.machine.ownerOf(id, SpinKey::Multiplier)).multiplier;
    const std::string note =
        tr("Pay is as the pay table has it. A win is Pay times what it is per, the spin's multiplier (×), the pay "
           "scale of %1, and any multipliers of wilds and other parts.")
            .arg(localDecimal(facts.machine.payScale.text()))
        + ' '
        + (inCycles ? tr("Hits counts such wins, on all lines in play, in one cycle of %1 spins of this kind.")
                    : tr("Hits counts such wins in %1 spins of this kind, of any variant."))
              .arg(cycleCell(cycle).text.toStdString())
        + ' '
        + std::string(
            tr("Odds is the spins for each. RTP is a share of the round's price, and Share is of the whole return."))
        + ' '
        + (facts.figures.round->areChancesExact || !facts.areMeansExact()
               ? tr("In a spin is the odds of a spin that has at least one.")
               : tr("In a spin is the odds of a spin that has at least one; unlike the rest, it may be simulated."));
    ReportTable table{facts.spinName(id),
                      noteWithBasis(note, facts.areMeansExact()),
                      {nameColumn(tr("Symbols")),
                       nameColumn(tr("Rule")),
                       {qs(tr("Count"))},
                       {qs(tr("Pay"))},
                       nameColumn(tr("Per")),
                       {"×"},
                       summedColumn(tr("Hits")),
                       {qs(tr("Odds"))},
                       {qs(tr("In a spin"))},
                       summedColumn(tr("RTP")),
                       summedColumn(tr("Share"))}};
    for (const CombinationFigures &figures : facts.figures.combinations) {
        if (figures.feature != id.feature || figures.variant != id.variant)
            continue;
        // A special rule has no rows of its own: it pays those of the symbol that is drawn.
        const auto position = std::ranges::find(spin.rules, figures.rule, &PayRule::index);
        const int row =
            position == spin.rules.end() ? -1 : all.reached(int(position - spin.rules.begin()), figures.count);
        const Combination combination = row < 0 ? Combination() : all[row];
        const Rule &rule = rules[size_t(figures.rule)];
        const std::string kind =
            combination.times > 0 ? tr("%1, starts %2 × %3").arg(keyword(rule.kind), combination.times, *rule.feature)
                                  : keyword(rule.kind);
        const auto name = [&](const char *what) { return cellName(what, id, figures.rule, figures.count); };
        table.rows.push_back(
            {qs(namedSymbols(rule)), qs(kind), ReportCell::number(double(figures.count)),
             rule.traits().hasPays ? decimalCell(valueAt(rule.payRows(), figures.count)).named(name("pay"))
                                   : ReportCell(),
             qs(perTitle(rule.per)), decimalCell(multiplier).named(name("multiplier")),
             ReportCell::number(std::round(figures.hitsPerSpin * outcomes)).named(name("hits")),
             hitOddsCell(figures.hitsPerSpin, facts.areMeansExact()).named(name("odds")),
             figures.chance ? seenOddsCell(*figures.chance, facts.areMeansExact()) : ReportCell("–"),
             ReportCell::percent(figures.rtp).named(name("rtp")), shareCell(facts, figures.rtp).named(name("share"))});
    }
    return table;
}

ReportSection sectionOf(const std::string &title, std::vector<ReportTable> tables)
{
    std::erase_if(tables, [](const ReportTable &table) { return table.rows.empty(); });
    return {qs(title), std::move(tables)};
}

} // namespace

ReportSection parReturn(const ParFacts &facts)
{
    std::vector<ReportTable> tables{kindsTable(facts), sourcesTable(facts), featuresTable(facts), stylesTable(facts)};
    std::ranges::move(parOddsTables(facts), std::back_inserter(tables));
    return sectionOf(tr("Return"), std::move(tables));
}

ReportSection parCombinations(const ParFacts &facts)
{
    std::vector<ReportTable> tables;
    for (const int feature : facts.machine.spins()) {
        for (int variant = -1; variant < std::ssize(facts.game.spinOf(feature).variants.values); ++variant)
            tables.push_back(combinationsTable(facts, facts.game.idOf(feature, variant)));
    }
    return sectionOf(tr("Combinations"), std::move(tables));
}

} // namespace rw
