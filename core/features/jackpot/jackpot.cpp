#include "core/features/jackpot/jackpot.h"

#include "core/features/bonus_kinds.h"
#include "core/machine/checker.h"

namespace rw {
namespace {

class JackpotPlay final : public BonusPlay
{
public:
    explicit JackpotPlay(Money seed)
        : m_seed(seed)
    {
    }

    std::unique_ptr<BonusPlay> clone() const override { return std::make_unique<JackpotPlay>(*this); }
    bool isOver() const override { return m_paid; }

    BonusStep step(Draws & /*draws*/, int /*choice*/) override
    {
        m_paid = true;
        return {m_seed};
    }

private:
    Money m_seed;
    bool m_paid = false;
};

} // namespace

template <>
BonusKind bonusKind<Jackpot>()
{
    Jackpot sample;
    sample.seed = 100;
    sample.per = Per::Stake;
    sample.share = Decimal::scaled(1, 2);
    return {tr("Jackpot"), Bonus(sample)};
}

void Jackpot::check(Checker &checker, const std::string &path, const Machine & /*machine*/) const
{
    checker.inRange(path + ".seed", tr("a prize"), seed, 0);
    if (share < 0 || share > 1)
        checker.fail(path + ".share", tr("the share must be from 0 to 1, but this is %1").arg(share.text()));
}

BonusRulesRef Jackpot::compile(const Machine &machine, const Wager &wager, int /*triggerCount*/) const
{
    auto rules = std::make_shared<JackpotRules>();
    rules->seed = roundedWin(toRational(seed) * payUnit(machine, wager, per));
    rules->share = toRational(share);
    return rules;
}

std::unique_ptr<BonusPlay> JackpotRules::start(const Trigger & /*trigger*/) const
{
    return std::make_unique<JackpotPlay>(seed);
}

void JackpotRules::explain(const std::string &name, const BonusStepped &stepped, std::vector<Reason> &reasons) const
{
    reasons.push_back({tr("The jackpot %1 pays its seed, and its pot on top").arg(name), stepped.step.win});
}

} // namespace rw
