#pragma once

#include "core/features/bonus.h"

namespace rw {

/// Boxes are shuffled once, and the player opens them one by one.
struct Pick : BonusDesignOf<Pick> {
    explicit Pick(std::vector<std::optional<Decimal>> boxes = {}, std::optional<std::int64_t> mostPicks = {},
                  Per unit = Per::Bet)
        : prizes(std::move(boxes))
        , picks(mostPicks)
        , per(unit)
    {
    }

    /// A box without a prize ends the round.
    std::vector<std::optional<Decimal>> prizes;
    /// Without it, every box may be opened.
    std::optional<std::int64_t> picks;
    Per per;

    std::string keyword() const override { return "pick"; }
    void check(Checker &checker, const std::string &path, const Machine &machine) const override;
    BonusRulesRef compile(const Machine &machine, const Wager &wager, int triggerCount) const override;
    bool operator==(const Pick &) const = default;
};

/// What a box holds: a prize, or nothing for the box that ends the round.
using Box = std::optional<Money>;

/// What the first step of a play shows.
struct BoxesOffered {
    int boxes = 0;
    int picks = 0;
};

/// What each later step shows. Its choice is the box.
struct BoxOpened {
    int box = 0;
    Box held;
    int picksLeft = 0;
    /// What every box held; given only once the last one is open.
    std::vector<Box> revealed;
};

class PickRules final : public BonusRules
{
public:
    std::vector<Box> prizes;
    /// From 1 to the number of boxes.
    int picks = 1;

    std::unique_ptr<BonusPlay> start(const Trigger &trigger) const override;
    Money simulate(Random &random) const override;
    std::optional<BonusOdds> odds(const Job &job) const override;
    std::optional<BonusTerms> terms() const override;
    Money largestPrize() const override;
    void explain(const std::string &name, const BonusStepped &stepped, std::vector<Reason> &reasons) const override;

private:
    BonusWorth computeWorth(const Job &job) const override;
};

} // namespace rw
