#pragma once

#include "core/base/fault.h"
#include "core/machine/machine.h"

#include <map>

namespace rw {

/// One piece of a line of a custom help page.
struct MarkupItem {
    enum class Kind {
        Text,
        /// @cherry, or @{any id}
        Symbol,
        /// @X: a gap as wide as a symbol.
        Blank,
        /// @pay(3) or @pay(3,5): the live pay of rule 3, for its highest count or for 5.
        Pay,
        /// @1 5 alone on a line: a picture of pay lines 1 to 5.
        Lines,
        /// @wrap alone on a line: go on in the next column.
        Wrap,
    };
    Kind kind = Kind::Text;
    /// The text, or the symbol's id.
    std::string text;
    /// The rule and the count (0 for the highest), or the first and last line.
    int first = 0;
    int second = 0;
    bool operator==(const MarkupItem &) const = default;
};
using MarkupLine = std::vector<MarkupItem>;

/// "@@" is a plain "@".
std::vector<MarkupLine> parseMarkup(const std::string &markup);
/// How to write the symbol in markup.
std::string symbolToken(const std::string &id);
std::string withSymbolsRenamed(const std::string &markup, const std::map<std::string, std::string> &newIds);

/// What a rule of the paid spin pays for `count` (0 for its highest), with `multiplier` and `pay_scale`.
std::optional<Decimal> livePay(const Machine &machine, int rule, int count);
/// `pay` times both factors, exactly.
Decimal scaledPay(const Decimal &pay, const Decimal &multiplier, const Decimal &payScale);

/// A sentence for each unknown symbol, rule or line, and for each typed pay that disagrees with the maths.
std::vector<std::string> markupWarnings(const std::string &markup, const Machine &machine);

} // namespace rw
