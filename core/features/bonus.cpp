#include "core/features/bonus.h"

#include "core/base/text.h"

namespace rw {

void BonusRules::explain(const std::string &name, const BonusStepped &stepped, std::vector<Reason> &reasons) const
{
    if (stepped.first)
        reasons.push_back({tr("The bonus %1").arg(name), 0});
    *reasons.back().amount += stepped.step.win;
}

BonusOdds bonusOdds(const std::unordered_map<Money, double> &chances)
{
    BonusOdds odds;
    for (const auto &[win, chance] : chances)
        odds.wins.push_back({win, chance});
    std::ranges::sort(odds.wins, {}, &WinChance::win);
    return odds;
}

} // namespace rw
