#pragma once

#include "core/machine/machine.h"
#include "core/rules/part_rules.h"

namespace rw {

/// The cells that fit where a rule names symbols.
struct Match {
    SymbolMask natural;
    SymbolMask helping;
    bool fits(SymbolIndex symbol) const { return natural[symbol] || helping[symbol]; }
};

struct SymbolRules {
    std::string id;
    bool wild = false;
    bool expands = false;
    std::int64_t multiplier = 1;
    Decimal value;
};

struct ReelRules {
    int rows = 3;
    std::vector<SymbolIndex> symbols;
    std::vector<std::uint64_t> weights;
    std::uint64_t totalWeight = 0;
    /// By stop: the sum of the weights up to it, and its own.
    std::vector<std::uint64_t> ends;

    int length() const { return int(symbols.size()); }
    /// The entry at any position, wrapping either way.
    SymbolIndex at(int position) const
    {
        return symbols[size_t(position >= 0 && position < length() ? position
                                                                   : (position % length() + length()) % length())];
    }
    /// The position that `stop` puts on row 0; it may be negative.
    int topOf(int stop) const { return stop - (rows - 1) / 2; }
};

struct PayRule {
    /// Its place in the file's `pays`.
    int index = 0;
    RuleKind kind = RuleKind::Run;
    /// One for each reel in a pattern; a single one otherwise.
    std::vector<Match> matches;
    /// Exact hundredths, with `per`, `multiplier` and `pay_scale` applied. A pattern has one tier, and a collect rule
    /// one for a value of 1. A rule that takes wilds has a tier for each key of `times` too.
    std::vector<Tier<Rational>> pays;
    /// Indexes the machine's features, or -1.
    int feature = -1;
    std::vector<Tier<std::int64_t>> times;
    bool tumbles = false;
    /// By count, where each count starts an entry of the game's features of its own; otherwise empty.
    std::vector<int> featureByCount;
    bool boosted = true;
    /// What a scatter counts, or the cells that collect.
    CountRules counted;
    Lottery<SymbolIndex> specials;

    int featureAt(std::int64_t count) const
    {
        return featureByCount.empty() ? feature : featureByCount[std::min(size_t(count), featureByCount.size() - 1)];
    }

    const RuleTraits &traits() const { return traitsOf(kind); }
    /// It is judged on every window of a cascade.
    bool cascades() const { return tumbles || !traits().waitsForLastWindow; }
    const Match &matchAt(int reel) const { return matches[traits().byPosition ? size_t(reel) : 0]; }
};

/// A pattern rule, or one count and placement of a run rule.
struct LinePattern {
    /// Indexes SpinRules::rules.
    std::uint16_t rule = 0;
    /// Indexes that rule's `pays`.
    std::uint16_t tier = 0;
    /// The positions that are not ignored.
    ReelMask used = 0;
};

/// One kind of spin of a valid machine at one wager, with ids resolved and pays worked out.
struct SpinRules {
    std::vector<SymbolRules> symbols;
    std::vector<ReelRules> reels;
    Rational halfStop;
    bool independentCells = false;
    /// The lines in play.
    std::vector<Line> lines;
    /// The rules that exist at this bet, in file order.
    std::vector<PayRule> rules;
    /// In the order in which the later one takes a tie.
    std::vector<LinePattern> patterns;
    Matching matching;
    /// Empty without cascades.
    std::vector<Rational> cascadeMultipliers;
    SpinPartRules parts;
    /// If there are any, one of them is played in its place.
    Lottery<SpinRules> variants;
    /// Of a variant, for the player.
    std::string name;
    /// It is a variant with rules of its own.
    bool hasOwnRules = false;

    /// Those of the design, less what the wager leaves out.
    Mechanics mechanics() const;
    /// Itself for -1.
    const SpinRules &variant(int index) const { return index < 0 ? *this : variants.values[size_t(index)]; }
    /// The spins that may be played for it: its variants that can be drawn, or else itself.
    std::vector<const SpinRules *> playedSpins() const;
    /// `emptyCell` if it has no such symbol.
    SymbolIndex indexOf(const std::string &id) const;
    /// The first run rule that names that symbol alone, or null.
    const PayRule *runOfOnly(SymbolIndex symbol) const;
    int reelCount() const { return int(reels.size()); }
    bool cascades() const { return !cascadeMultipliers.empty(); }
    const Rational &payOf(const LinePattern &pattern) const { return rules[pattern.rule].pays[pattern.tier].value; }
};

/// What a pay of 1 is worth in exact hundredths under `per`, with the machine's `pay_scale`.
Rational payUnit(const Machine &machine, const Wager &wager, Per per);
/// Without the design's variants. `machine` and `design` must be free of errors.
SpinRules compileSpin(const Machine &machine, const SpinDesign &design, const Wager &wager);

/// With its variants. Throws Error if the wager leaves a special symbol without pays.
SpinRules compileSpin(const Machine &machine, const SpinId &id, const Wager &wager);

} // namespace rw
