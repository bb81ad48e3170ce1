#include "core/cabinet/pots.h"

#include "core/features/jackpot/jackpot.h"

#include <numeric>

namespace rw {

Money PotMoves::paidInAll() const
{
    return std::accumulate(paid.begin(), paid.end(), Money(0), addMoney);
}

std::map<std::string, Rational> potShares(const Machine &machine, Money price)
{
    std::map<std::string, Rational> shares;
    for (const Feature &feature : machine.features) {
        const auto *bonus = std::get_if<Bonus>(&feature.kind);
        if (const Jackpot *jackpot = bonus ? bonus->as<Jackpot>() : nullptr; jackpot && jackpot->share > 0)
            shares[feature.name] = toRational(jackpot->share) * price;
    }
    return shares;
}

Money potOf(const Pots &pots, const PotKey &key)
{
    const auto pot = pots.find(key);
    return pot == pots.end() ? 0 : BigInt(pot->second).get_si();
}

Money emptyPot(Pots &pots, const PotKey &key)
{
    const Money paid = potOf(pots, key);
    if (paid > 0)
        pots[key] -= paid;
    return paid;
}

} // namespace rw
