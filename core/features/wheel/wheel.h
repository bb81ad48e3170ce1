#pragma once

#include "core/base/weighted_draw.h"
#include "core/features/bonus.h"

namespace rw {

/// One prize, drawn by weight.
struct Wheel : BonusDesignOf<Wheel> {
    explicit Wheel(std::vector<Wedge> wedges = {}, Per unit = Per::Bet)
        : prizes(std::move(wedges))
        , per(unit)
    {
    }

    std::vector<Wedge> prizes;
    Per per;

    std::string keyword() const override { return "wheel"; }
    void check(Checker &checker, const std::string &path, const Machine &machine) const override;
    BonusRulesRef compile(const Machine &machine, const Wager &wager, int triggerCount) const override;
    bool operator==(const Wheel &) const = default;
};

/// What the one step of a play shows.
struct WheelSpun {
    int wedge = 0;
};

class WheelRules final : public BonusRules
{
public:
    WheelRules(std::vector<Money> wedgePrizes, std::vector<std::uint64_t> wedgeWeights);

    const std::vector<Money> prizes;
    const std::vector<std::uint64_t> weights;

    std::unique_ptr<BonusPlay> start(const Trigger &trigger) const override;
    Money simulate(Random &random) const override { return prizes[size_t(m_wedges.draw(random))]; }
    std::optional<BonusTerms> terms() const override { return BonusTerms{"wheel", weights, prizes}; }
    std::optional<BonusOdds> odds(const Job &job) const override;
    Money largestPrize() const override;
    std::vector<ForcibleWin> forcibleWins() const override;
    void explain(const std::string &name, const BonusStepped &stepped, std::vector<Reason> &reasons) const override;

private:
    BonusWorth computeWorth(const Job &job) const override;

    WeightedDraw m_wedges;
};

} // namespace rw
