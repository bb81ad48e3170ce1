#pragma once

#include "core/features/bonus.h"
#include "core/rules/spin_rules.h"

namespace rw {

struct FeatureRules {
    std::string name;
    /// In the order of Feature::kind; SpinRules is a free spin.
    std::variant<SpinRules, BonusRulesRef> kind;
    /// The machine's feature that it was compiled from.
    int origin = 0;
    /// In one round, for all the entries of that origin together.
    std::optional<std::int64_t> mostPlays;

    /// Each is null for the other kind.
    const SpinRules *spin() const { return std::get_if<SpinRules>(&kind); }
    const BonusRules *bonus() const
    {
        const auto *rules = std::get_if<BonusRulesRef>(&kind);
        return rules ? rules->get() : nullptr;
    }
};

/// A valid machine at one wager: all that play, analysis and simulation need.
struct Game {
    Wager wager;
    Money stake = 0;
    /// What a round costs. Every return is a share of this.
    Money price = 0;
    /// The paid spin, in the wager's mode.
    SpinRules base;
    /// The machine's features in their order. After them, a bonus that uses its trigger's count has an entry for each
    /// count, and those are the ones that get started.
    std::vector<FeatureRules> features;
    /// Those of the machine that have a part at this wager.
    Mechanics mechanics;
    /// Indexes the machine's modes, or -1.
    int mode = -1;
    /// How many times the mode starts a feature, in place of the paid spin; empty if it does not.
    std::map<int, std::int64_t> bought;
    /// The most that a round pays.
    std::optional<Money> cap;

    /// As Machine::spins().
    std::vector<int> spins() const;
    /// The paid spin, as -1, and then every feature, bonuses too. The machine's own come before their copies.
    std::vector<int> plays() const;
    /// The design of one of those, or of its variant.
    SpinId idOf(int spin, int variant = -1) const { return {spin, bought.empty() ? mode : -1, variant}; }
    /// How many features the machine has.
    int designedFeatures() const;

    /// The rules of free-spin feature `feature`, or of the paid spin for -1.
    const SpinRules &spinOf(int feature) const
    {
        return feature < 0 ? base : std::get<SpinRules>(features[size_t(feature)].kind);
    }
};

/// The fewest symbols that start the feature; 3 if nothing does.
int leastTriggerCount(const Machine &machine, int feature);
/// `machine` must be free of errors. Throws Error if it cannot take the wager.
Game compileGame(const Machine &machine, const Wager &wager);

} // namespace rw
