#pragma once

#include "core/base/decimal.h"

#include <variant>
#include <vector>

namespace rw {

struct StripEntry {
    std::string symbol;
    std::int64_t weight = 1;
    bool operator==(const StripEntry &) const = default;
};
/// Also any other weighted list of symbols.
using Strip = std::vector<StripEntry>;

/// Any one of these symbols. As a pattern position, empty ignores the reel.
using SymbolSet = std::vector<std::string>;

/// One row of a count table.
struct CountRow {
    std::int64_t count = 1;
    Decimal value;
    bool operator==(const CountRow &) const = default;
};
using CountTable = std::vector<CountRow>;

/// The value under the highest count that `count` reaches; 0 if it reaches none.
Decimal valueAt(const CountTable &table, std::int64_t count);

struct WeightedNumber {
    std::int64_t number = 0;
    std::int64_t weight = 1;
    bool operator==(const WeightedNumber &) const = default;
};
using WeightedNumbers = std::vector<WeightedNumber>;

enum class CountBy { Cells, Reels, FullReels };
enum class CountFrom { Anywhere, Left, Adjacent };

/// How a scatter rule, a boost or a meter counts its symbols.
struct Counting {
    CountBy by = CountBy::Cells;
    CountFrom from = CountFrom::Anywhere;
    /// Empty for all.
    std::vector<int> reels;
    /// Stuck cells count as empty.
    bool onlyNew = false;
    bool operator==(const Counting &) const = default;
};

enum class DrawEach { Spin, Reel, Cell };

struct Replacement {
    std::string symbol;
    Strip with;
    DrawEach each = DrawEach::Spin;
    bool operator==(const Replacement &) const = default;
};

struct Placement {
    std::string symbol;
    /// Whether `amounts` are of reels, or of cells.
    bool wholeReels = false;
    WeightedNumbers amounts;
    /// Empty for all.
    std::vector<int> reels;
    SymbolSet keep;
    bool operator==(const Placement &) const = default;
};

enum class SpreadTo { Reel, Row, Offsets };

struct CellOffset {
    int right = 0;
    int down = 0;
    bool operator==(const CellOffset &) const = default;
};

struct Spreading {
    std::string symbol;
    SpreadTo to = SpreadTo::Reel;
    std::vector<CellOffset> offsets;
    SymbolSet keep;
    bool operator==(const Spreading &) const = default;
};

using Modifier = std::variant<Replacement, Placement, Spreading>;

struct Sticky {
    SymbolSet symbols;
    /// In reels to the right, after each spin.
    int move = 0;
    bool operator==(const Sticky &) const = default;
};

enum class BoostValues { Sum, Product };
enum class BoostOn { Window, Last };

struct Boost {
    SymbolSet of;
    Counting counting;
    /// Used unless it reads `values`.
    CountTable multipliers;
    std::optional<BoostValues> values;
    BoostOn on = BoostOn::Window;
    bool operator==(const Boost &) const = default;
};

enum class MeterCounts { Spins, Wins, Symbols };

struct RoundMeter {
    MeterCounts counts = MeterCounts::Spins;
    /// These two are for counting symbols.
    SymbolSet of;
    Counting counting;
    CountTable multipliers;
    Decimal each;
    std::optional<std::string> feature;
    CountTable times;
    bool operator==(const RoundMeter &) const = default;
};

} // namespace rw
