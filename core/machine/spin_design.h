#pragma once

#include "core/machine/rule_kinds.h"
#include "core/machine/spin_parts.h"

#include <set>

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
    /// For boosts and collect rules.
    Decimal value;
    bool operator==(const Symbol &) const = default;
};

enum class Per { Bet, Stake, Credit };
enum class RunStart { Left, Right, Adjacent, Anywhere };

struct Rule {
    RuleKind kind = RuleKind::Run;
    /// Patterns only.
    std::vector<SymbolSet> pattern;
    Decimal pay;
    /// Every kind but patterns and special rules.
    SymbolSet symbols;
    CountTable pays;
    /// Runs only.
    RunStart from = RunStart::Left;
    std::optional<std::string> feature;
    /// A pattern has one row, under the count 1.
    CountTable times;
    /// Scatters only.
    bool tumbles = false;

    Per per = Per::Bet;
    Decimal minBet;
    /// Boosts and the meter multiply its wins.
    bool boosted = true;

    /// Scatters only.
    Counting counting;
    /// Special rules only: what the round's special symbol is drawn from.
    Strip specials;
    /// Collect rules only: `symbols` are collected by these.
    SymbolSet collectors;

    const RuleTraits &traits() const { return traitsOf(kind); }
    bool paysOnLines() const { return traits().onLines; }
    /// The pattern, or else the one set of symbols.
    std::vector<SymbolSet> positions() const;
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

/// The keys that a free spin, a mode or a variant may replace, in the order of forEachSpinKey().
enum class SpinKey {
    Symbols,
    Reels,
    HalfStop,
    IndependentCells,
    Pays,
    Matching,
    Multiplier,
    Cascade,
    Heights,
    Modifiers,
    Sticky,
    Boosts,
    Meter,
    Variants
};

struct Variant;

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
    /// One list for each reel, or none.
    std::vector<WeightedNumbers> heights;
    std::vector<Modifier> modifiers;
    std::optional<Sticky> sticky;
    std::vector<Boost> boosts;
    std::optional<RoundMeter> meter;
    std::vector<Variant> variants;

    const Symbol *findSymbol(const std::string &id) const;
    std::vector<std::string> symbolIds() const;

    // All are defaulted out of line, since they take seconds to compile wherever they are used.
    SpinDesign();
    SpinDesign(const SpinDesign &);
    SpinDesign(SpinDesign &&) noexcept;
    SpinDesign &operator=(const SpinDesign &);
    SpinDesign &operator=(SpinDesign &&) noexcept;
    ~SpinDesign();
    bool operator==(const SpinDesign &) const;
};

/// The spin keys that a free spin, a mode or a variant gives itself. It inherits the others.
struct OwnKeys {
    std::set<SpinKey> ownKeys;
    /// Holds the values of `ownKeys`; its other members stay at their defaults.
    SpinDesign own;
    bool operator==(const OwnKeys &) const = default;
};

struct Variant {
    std::string name;
    std::int64_t weight = 1;
    OwnKeys keys;
    bool operator==(const Variant &) const = default;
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
    visit(SpinKey::Heights, &SpinDesign::heights);
    visit(SpinKey::Modifiers, &SpinDesign::modifiers);
    visit(SpinKey::Sticky, &SpinDesign::sticky);
    visit(SpinKey::Boosts, &SpinDesign::boosts);
    visit(SpinKey::Meter, &SpinDesign::meter);
    visit(SpinKey::Variants, &SpinDesign::variants);
}

} // namespace rw
