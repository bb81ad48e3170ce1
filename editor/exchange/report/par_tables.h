#pragma once

#include "core/analysis/results/figures.h"
#include "core/features/game.h"
#include "core/review/machine_review.h"
#include "editor/exchange/report/par_sheet.h"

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

    bool isRtpExact() const { return figures.isRtpExact; }
    /// The hits and return of each combination stay exact even where a distribution had to be sampled.
    bool areMeansExact() const { return spinsExact || isRtpExact(); }
    QString spinName(const SpinId &id) const;
    const SpinRules &rulesOf(const SpinId &id) const { return game.spinOf(id.feature).variant(id.variant); }
    /// What a pay of 1 is worth, with the pay scale.
    double creditsOf(Per per) const;
};

/// The name by which formulas find a cell: what it is, of which spin or feature, and which one.
QString cellName(const char *what, const SpinId &of, int index = 0, std::int64_t count = 0);

/// "Exact" or "Simulated".
QString basisText(bool exact);
/// A table's note, with a sentence that says whether its figures are exact.
QString noteWithBasis(const std::string &note, bool exact);
ReportCell creditsCell(Money amount);
/// With all its decimals.
ReportCell decimalCell(const Decimal &number);
/// A table of parameters by name, each told in words.
ReportTable parameterTable(const std::string &title, const std::string &note = {});
/// Adds nothing for empty words, and several rows for more than a cell can show.
void addParameter(ReportTable &table, const std::string &name, const std::string &words);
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
/// The next three state the maths, and need no analysis. `machine` must be free of errors.
ReportSection parParameters(const Machine &machine);
ReportSection parSymbolCounts(const Machine &machine);
ReportSection parStrips(const Machine &machine);
/// The part of parParameters() for a feature that is not a free spin.
std::vector<ReportTable> parBonusTables(const Machine &machine, int feature);
/// Each mode's figures; it has no rows if there are none.
ReportTable parModes(const ParFacts &facts, Job &job);
/// Each edition's figures, and the tables in which it differs from the sheet's.
ReportSection parEditions(const ParFacts &facts, const ParEditions &editions, Job &job);
/// Makes the book's hits and RTP live, and adds a section with the working, or with the cause if they cannot be.
void addFormulas(const ParFacts &facts, ReportBook &book, const Job &job);

} // namespace rw
