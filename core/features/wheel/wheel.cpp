#include "core/features/wheel/wheel.h"

#include "core/features/bonus_kinds.h"
#include "core/machine/checker.h"

#include <numeric>

namespace rw {
namespace {

class WheelPlay final : public BonusPlay
{
public:
    explicit WheelPlay(const WheelRules &rules)
        : m_rules(rules)
    {
    }

    std::unique_ptr<BonusPlay> clone() const override { return std::make_unique<WheelPlay>(*this); }
    bool isOver() const override { return m_spun; }

    BonusStep step(Draws &draws, int /*choice*/) override
    {
        const int wedge = drawWeighted(m_rules.weights, draws);
        m_spun = true;
        return {m_rules.prizes[size_t(wedge)], WheelSpun{wedge}};
    }

private:
    const WheelRules &m_rules;
    bool m_spun = false;
};

} // namespace

template <>
BonusKind bonusKind<Wheel>()
{
    return {tr("Prize wheel"), Bonus(Wheel({{2, 4}, {10, 2}, {3, 4}, {25, 1}, {5, 3}, {8, 2}}, Per::Stake))};
}

void Wheel::check(Checker &checker, const std::string &path, const Machine & /*machine*/) const
{
    checkWedges(checker, path + ".prizes", prizes);
}

BonusRulesRef Wheel::compile(const Machine &machine, const Wager &wager, int /*triggerCount*/) const
{
    const Rational unit = payUnit(machine, wager, per);
    std::vector<Money> amounts;
    std::vector<std::uint64_t> weights;
    for (const Wedge &wedge : prizes) {
        amounts.push_back(roundedWin(toRational(wedge.pay) * unit));
        weights.push_back(std::uint64_t(wedge.weight));
    }
    return std::make_shared<WheelRules>(std::move(amounts), std::move(weights));
}

WheelRules::WheelRules(std::vector<Money> wedgePrizes, std::vector<std::uint64_t> wedgeWeights)
    : prizes(std::move(wedgePrizes))
    , weights(std::move(wedgeWeights))
    , m_wedges(weights)
{
}

std::unique_ptr<BonusPlay> WheelRules::start(const Trigger & /*trigger*/) const
{
    return std::make_unique<WheelPlay>(*this);
}

std::optional<BonusOdds> WheelRules::odds(const Job & /*job*/) const
{
    const auto total = double(std::accumulate(weights.begin(), weights.end(), std::uint64_t(0)));
    std::unordered_map<Money, double> chances;
    for (size_t wedge = 0; wedge < prizes.size(); ++wedge) {
        if (weights[wedge] > 0)
            chances[prizes[wedge]] += double(weights[wedge]) / total;
    }
    return bonusOdds(chances);
}

Money WheelRules::largestPrize() const
{
    return std::ranges::max(forcibleWins(), {}, &ForcibleWin::win).win;
}

std::vector<ForcibleWin> WheelRules::forcibleWins() const
{
    std::vector<ForcibleWin> wins;
    std::uint64_t before = 0;
    for (size_t wedge = 0; wedge < prizes.size(); before += weights[wedge++]) {
        if (weights[wedge] > 0)
            wins.push_back({prizes[wedge], {before}});
    }
    return wins;
}

void WheelRules::explain(const std::string &name, const BonusStepped &stepped, std::vector<Reason> &reasons) const
{
    const int wedge = std::any_cast<WheelSpun>(stepped.step.shown).wedge;
    reasons.push_back({tr("%1 stops on wedge %2").arg(name, wedge + 1), stepped.step.win});
}

BonusWorth WheelRules::computeWorth(const Job & /*job*/) const
{
    BigInt total = 0;
    BigInt sum = 0;
    BigInt squares = 0;
    for (size_t wedge = 0; wedge < prizes.size(); ++wedge) {
        const BigInt weighted = BigInt(prizes[wedge]) * weights[wedge];
        total += weights[wedge];
        sum += weighted;
        squares += weighted * prizes[wedge];
    }
    const Rational mean = ratio(sum, total);
    return {mean, ratio(squares, total) - mean * mean};
}

} // namespace rw
