#pragma once

#include "core/features/bonus.h"

namespace rw {

/// A prize, and on top of it a pot that the books keep.
struct Jackpot : BonusDesignOf<Jackpot> {
    Decimal seed;
    Per per = Per::Bet;
    /// Of every round's price.
    Decimal share;

    std::string keyword() const override { return "jackpot"; }
    void check(Checker &checker, const std::string &path, const Machine &machine) const override;
    Mechanics mechanics() const override { return {Mechanic::Bonuses, Mechanic::Jackpots}; }
    BonusRulesRef compile(const Machine &machine, const Wager &wager, int triggerCount) const override;
    bool operator==(const Jackpot &) const = default;
};

/// A play is one step, which wins the seed and shows nothing else.
class JackpotRules final : public BonusRules
{
public:
    Money seed = 0;
    Rational share;

    std::unique_ptr<BonusPlay> start(const Trigger &trigger) const override;
    Money simulate(Random & /*random*/) const override { return seed; }
    std::optional<BonusOdds> odds(const Job & /*job*/) const override { return BonusOdds{{{seed, 1}}}; }
    std::optional<Rational> potShare() const override { return share; }
    std::optional<BonusTerms> terms() const override { return BonusTerms{"jackpot " + share.get_str(), {}, {seed}}; }
    Money largestPrize() const override { return seed; }
    void explain(const std::string &name, const BonusStepped &stepped, std::vector<Reason> &reasons) const override;

private:
    BonusWorth computeWorth(const Job & /*job*/) const override { return {seed}; }
};

} // namespace rw
