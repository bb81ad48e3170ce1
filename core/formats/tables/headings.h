#pragma once

#include "core/formats/tables/worksheet.h"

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
        Code,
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
        Tumbles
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
/// From "one" to "seven", in any letter case.
std::optional<int> numberInWords(const QString &word);

} // namespace rw
