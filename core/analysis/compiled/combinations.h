#pragma once

#include "core/analysis/compiled/amounts.h"
#include "core/rules/win.h"

namespace rw {

/// A pattern, or one key of a rule's count tables.
struct Combination {
    const PayRule *rule = nullptr;
    /// As Win::count.
    std::int64_t count = 0;
    /// Null where a scatter only starts a feature, and for a special rule.
    const Rational *pay = nullptr;
    /// How many times it starts the rule's feature.
    std::int64_t times = 0;

    /// The entry of the game's features that it starts.
    int feature() const { return rule->featureAt(count); }
};

/// Numbers the combinations of a spin by rule, then rising count. It points into the spin.
class Combinations
{
public:
    explicit Combinations(const SpinRules &spin);

    int size() const { return int(m_all.size()); }
    const Combination &operator[](int index) const { return m_all[size_t(index)]; }
    /// The first of the rule at this position in SpinRules::rules.
    int firstOf(int rule) const { return m_first[size_t(rule)]; }
    /// The one that `count` reaches under that rule, or -1.
    int reached(int rule, std::int64_t count) const;
    /// The one that made this win.
    int of(const Win &win) const;
    /// What each pays under a cascade multiplier.
    std::vector<ExactPay> pays(const Rational &multiplier) const;

private:
    std::vector<Combination> m_all;
    std::vector<int> m_first;
};

/// The positions in SpinRules::rules of the rules of one kind.
std::vector<int> rulesOfKind(const SpinRules &spin, RuleKind kind);

} // namespace rw
