#pragma once

#include "core/interchange/tables/worksheet.h"

namespace rw {

/// What the heading of a column says that it holds.
struct ColumnHeading {
    /// Where several rows of headings disagree, the later kind holds.
    enum Kind {
        None,
        Other,
        Pay,
        /// Pays for a bet of `number` coins, or for the highest.
        Bet,
        Count,
        Reel,
        Name,
        SymbolCode,
        Index,
        Weight,
        Total,
        Note,
        Pattern,
        RuleWord,
        From,
        PerWord,
        MinBet,
        FeatureWord,
        Times,
        Tumbles,
        Boosted,
        CountedBy,
        CountedFrom,
        CountedReels,
        OnlyNew,
        CollectedBy,
        DrawShares
    };

    Kind kind = None;
    /// The reel, line or count that it names.
    std::optional<int> number;
    /// False for such as "W1" and "5", which could as well be data.
    bool isCertain = false;
    SheetCell cell;
};

ColumnHeading headingOf(const SheetCell &cell);
/// Whether a row's label speaks of the table, as "Total", "Line RTP" and "Max win" do.
bool namesSummary(const SheetCell &label);
/// Whether it says "Wild", "Scatter" or the like: a symbol whose row may well be unlike the others.
bool namesSpecialSymbol(const SheetCell &label);
/// Whether it speaks of several symbols, as "Any bar", "K/Q" and "Seven + Wild" do.
bool namesGroup(const SheetCell &label);
/// Whether it says "Free spins", "Multiplier" or the like, so that its numbers may be something other than pays.
bool namesAward(const SheetCell &label);
/// The heading without what gives its place in a series, as "2", "B", "III" and "left" do.
QString seriesName(const SheetCell &heading);
/// From "one" to "seven", in any letter case.
std::optional<int> numberInWords(const QString &word);

} // namespace rw
