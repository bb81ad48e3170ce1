#include "core/machine/machine.h"

#include "core/base/fault.h"
#include "core/base/rational.h"
#include "core/base/text.h"

#include <algorithm>

namespace rw {

Machine::Machine() = default;
Machine::Machine(const Machine &) = default;
Machine::Machine(Machine &&) noexcept = default;
Machine &Machine::operator=(const Machine &) = default;
Machine &Machine::operator=(Machine &&) noexcept = default;
Machine::~Machine() = default;
bool Machine::operator==(const Machine &) const = default;

int Machine::findFeature(const std::string &featureName) const
{
    const auto found = std::ranges::find(features, featureName, &Feature::name);
    return found == features.end() ? -1 : int(found - features.begin());
}

std::vector<std::string> Machine::featureNames() const
{
    std::vector<std::string> names(features.size());
    std::ranges::transform(features, names.begin(), &Feature::name);
    return names;
}

const FreeSpin *Machine::freeSpin(int index) const
{
    return index >= 0 && index < int(features.size()) ? std::get_if<FreeSpin>(&features[index].kind) : nullptr;
}

const Bonus *Machine::bonus(int index) const
{
    return index >= 0 && index < std::ssize(features) ? std::get_if<Bonus>(&features[size_t(index)].kind) : nullptr;
}

int Machine::firstBonus(const std::string &keyword) const
{
    for (int index = 0; index < std::ssize(features); ++index) {
        if (bonus(index) && (*bonus(index))->keyword() == keyword)
            return index;
    }
    return -1;
}

int Machine::findMode(const std::string &id) const
{
    const auto found = std::ranges::find(modes, id, &BetMode::id);
    return found == modes.end() ? -1 : int(found - modes.begin());
}

std::vector<std::string> Machine::allSymbolIds() const
{
    std::vector<std::string> ids = spin.symbolIds();
    for (const SpinId &index : storedSpins()) {
        for (const Symbol &symbol : storedSpin(index).symbols) {
            if (std::ranges::find(ids, symbol.id) == ids.end())
                ids.push_back(symbol.id);
        }
    }
    return ids;
}

std::vector<int> Machine::offeredLines() const
{
    std::vector<int> counts;
    for (const std::int64_t count : bets.lines) {
        if (count >= 1 && count <= std::ssize(lines) && std::ranges::find(counts, count) == counts.end())
            counts.push_back(int(count));
    }
    return counts.empty() ? std::vector{int(lines.size())} : counts;
}

std::vector<Money> Machine::offeredBets() const
{
    std::vector<Money> amounts;
    for (const Decimal &amount : bets.amounts) {
        const Money bet = toMoney(amount).value_or(0);
        if (bet > 0 && std::ranges::find(amounts, bet) == amounts.end())
            amounts.push_back(bet);
    }
    return amounts.empty() ? std::vector{oneCredit} : amounts;
}

Wager Machine::defaultWager() const
{
    return {std::ranges::max(offeredLines()), std::ranges::min(offeredBets())};
}

Money Machine::stake(const Wager &wager) const
{
    if (lines.empty() && wager.lines != 0)
        throw Error(tr("cannot play %n line(s): the machine has no lines", nullptr, std::max(wager.lines, 0)));
    if (!lines.empty() && (wager.lines < 1 || wager.lines > int(lines.size())))
        throw Error(tr("cannot play %1 lines: the machine takes 1 to %2").arg(wager.lines, lines.size()));
    if (wager.bet <= 0)
        throw Error(tr("the bet must be at least 0.01"));
    Money total = 0;
    if (__builtin_mul_overflow(wager.bet, bets.cost.value_or(std::max(wager.lines, 1)), &total)
        || total > largestSpinWin)
        throw Error(tr("the stake is more than the limit of %1 credits").arg(grouped(largestSpinWin / oneCredit)));
    return total;
}

Money Machine::price(const Wager &wager) const
{
    const Money whole = stake(wager);
    if (wager.mode.empty())
        return whole;
    const int mode = findMode(wager.mode);
    if (mode < 0) {
        std::vector<std::string> ids;
        std::ranges::transform(modes, std::back_inserter(ids), &BetMode::id);
        throw Error(tr("unknown mode %1").arg(inQuotes(wager.mode)) + didYouMean(wager.mode, ids));
    }
    const Rational exact = toRational(modes[size_t(mode)].cost) * whole;
    if (exact > largestSpinWin)
        throw Error(tr("the price of the mode %1 is more than the limit of %2 credits")
                        .arg(inQuotes(wager.mode), grouped(largestSpinWin / oneCredit)));
    if (roundedWin(exact) == 0)
        throw Error(tr("the price of the mode %1 is less than 0.01 at this bet").arg(inQuotes(wager.mode)));
    return roundedWin(exact);
}

} // namespace rw
