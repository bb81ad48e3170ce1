#pragma once

#include "core/analysis/results/figures.h"
#include "core/features/game.h"
#include "core/review/machine_review.h"
#include "editor/exchange/report/report.h"

namespace rw {

/// All that a PAR sheet is made from.
struct ParFacts {
    const Machine &machine;
    Game game;
    QString checksum;
    /// The user's own, in stakes.
    std::vector<double> thresholds;
    /// With the odds of the whole round.
    Figures figures;
    /// Whether no spin was sampled; a bonus may have been.
    bool spinsExact = true;
    std::vector<ButtonReturn> buttons;
    /// At the sheet's bet and lines.
    std::vector<ButtonReturn> modes;

    bool isRtpExact() const { return figures.isRtpExact; }
    /// The hits and return of each combination stay exact even where a distribution had to be sampled.
    bool areMeansExact() const { return spinsExact || isRtpExact(); }
    QString spinName(const SpinId &id) const;
    const SpinRules &rulesOf(const SpinId &id) const { return game.spinOf(id.feature).variant(id.variant); }
    /// The paid spin, then each variant and free spin of the game that gives any of these keys itself.
    std::vector<SpinId> spinsOwning(std::initializer_list<SpinKey> keys) const;
};

/// "Exact" or "Simulated".
QString basisText(bool exact);
/// A table's note, with a sentence that says whether its figures are exact.
QString noteWithBasis(const std::string &note, bool exact);
ReportCell creditsCell(Money amount);
/// Odds, of which 0 is "never" only if they are exact.
ReportCell seenOddsCell(double chance, bool exact);
/// The odds of a win that can happen, however small its chance is told to be.
ReportCell rareOddsCell(double chance, bool exact);
/// Whether the stops alone decide its windows and wins.
bool hasCycle(const SpinRules &spin);
/// How many equally likely outcomes such a spin has.
BigInt cycleOf(const SpinRules &spin);
/// A number, or every digit as text where a spreadsheet could not keep them.
ReportCell cycleCell(const BigInt &cycle);

ReportSection parSummary(const ParFacts &facts);
ReportSection parReturn(const ParFacts &facts);
/// Of the whole round, the paid spin and each feature.
std::vector<ReportTable> parOddsTables(const ParFacts &facts);
ReportSection parCombinations(const ParFacts &facts);
ReportSection parSymbolCounts(const ParFacts &facts);
ReportSection parStrips(const ParFacts &facts);
/// It has no tables if the machine has no such parts.
ReportSection parMechanics(const ParFacts &facts);

} // namespace rw
