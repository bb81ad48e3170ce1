#pragma once

#include "core/base/decimal.h"
#include "core/machine/rule_kinds.h"

#include <vector>

namespace rw {

struct Wild {
    std::vector<std::string> except;
    std::int64_t multiplier = 1;
    bool expands = false;
    bool operator==(const Wild &) const = default;
};

struct Symbol {
    std::string id;
    std::optional<Wild> wild;
    bool operator==(const Symbol &) const = default;
};

struct StripEntry {
    std::string symbol;
    std::int64_t weight = 1;
    bool operator==(const StripEntry &) const = default;
};
using Strip = std::vector<StripEntry>;

/// Any one of these symbols. As a pattern position, empty ignores the reel.
using SymbolSet = std::vector<std::string>;

enum class Per { Bet, Stake, Credit };
enum class RunStart { Left, Right, Adjacent, Anywhere };

/// One row of a count table.
struct CountRow {
    std::int64_t count = 1;
    Decimal value;
    bool operator==(const CountRow &) const = default;
};
using CountTable = std::vector<CountRow>;

/// The value under the highest count that `count` reaches; 0 if it reaches none.
Decimal valueAt(const CountTable &table, std::int64_t count);

struct Rule {
    RuleKind kind = RuleKind::Run;
    /// Patterns only.
    std::vector<SymbolSet> pattern;
    Decimal pay;
    /// Every kind but patterns.
    SymbolSet symbols;
    CountTable pays;
    /// Runs only.
    RunStart from = RunStart::Left;
    /// Scatters only.
    std::optional<std::string> feature;
    CountTable times;
    bool tumbles = false;

    Per per = Per::Bet;
    Decimal minBet;

    RuleTraits traits() const { return traitsOf(kind); }
    bool paysOnLines() const { return traits().onLines; }
    /// The pattern, or else the one set of symbols.
    std::vector<SymbolSet> positions() const { return traits().byPosition ? pattern : std::vector(1, symbols); }
    /// `pays`; for a pattern, its pay under its number of named positions.
    CountTable payRows() const;
    bool operator==(const Rule &) const = default;
};

enum class WildMultipliers { Product, Sum, Max };
enum class CountWilds { Helping, All };
enum class Choose { BestWin, BestPay, Last };

struct Matching {
    WildMultipliers wildMultipliers = WildMultipliers::Product;
    CountWilds countWilds = CountWilds::Helping;
    Choose choose = Choose::BestWin;
    bool needsNatural = false;
    bool bothWays = false;
    bool operator==(const Matching &) const = default;
};

struct Cascade {
    std::vector<Decimal> multipliers{1};
    bool operator==(const Cascade &) const = default;
};

/// The keys that a free spin may replace, in the order of forEachSpinKey().
enum class SpinKey { Symbols, Reels, HalfStop, IndependentCells, Pays, Matching, Multiplier, Cascade };

/// One kind of spin as its designer wrote it. Symbols are named by id, so it may be half finished.
struct SpinDesign {
    std::vector<Symbol> symbols;
    std::vector<Strip> reels;
    Decimal halfStop;
    bool independentCells = false;
    std::vector<Rule> pays;
    Matching matching;
    Decimal multiplier = 1;
    std::optional<Cascade> cascade;

    const Symbol *findSymbol(const std::string &id) const;
    std::vector<std::string> symbolIds() const;
    bool operator==(const SpinDesign &) const = default;
};

/// Calls `visit(key, pointerToMember)` for each member of SpinDesign.
template <typename Visit>
void forEachSpinKey(Visit visit)
{
    visit(SpinKey::Symbols, &SpinDesign::symbols);
    visit(SpinKey::Reels, &SpinDesign::reels);
    visit(SpinKey::HalfStop, &SpinDesign::halfStop);
    visit(SpinKey::IndependentCells, &SpinDesign::independentCells);
    visit(SpinKey::Pays, &SpinDesign::pays);
    visit(SpinKey::Matching, &SpinDesign::matching);
    visit(SpinKey::Multiplier, &SpinDesign::multiplier);
    visit(SpinKey::Cascade, &SpinDesign::cascade);
}

} // namespace rw
