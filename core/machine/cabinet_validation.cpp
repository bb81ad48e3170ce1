#include "core/machine/checker.h"
#include "core/machine/denominations.h"

namespace rw {
namespace {

void checkName(Checker &check, const std::string &path, const std::string &name, int limit)
{
    const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
    check.atMost(path, size_t(std::ranges::count_if(name, startsCharacter)), limit,
                 tr("%1 characters is over the limit of %2"));
    if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; }))
        check.fail(path, tr("this must be one line of plain text"));
    else if (name.starts_with(' ') || name.ends_with(' '))
        check.fail(path, tr("this must not begin or end with a space"));
}

/// Nothing if the amount is faulty.
std::optional<Money> checkAmount(Checker &check, const std::string &path, const Decimal &amount)
{
    if (amount <= 0)
        check.fail(path, tr("the amount must be above 0, but this is %1").arg(amount.text()));
    else if (amount > limits::balance)
        check.fail(path, tr("%1 is over the limit of %2 (10^15)").arg(amount.text(), grouped(limits::balance)));
    else if (!toMoney(amount))
        check.fail(path, tr("the amount %1 is not in whole hundredths").arg(amount.text()));
    else
        return toMoney(amount);
    return std::nullopt;
}

/// 0 where the bets are faulty, which is reported elsewhere.
Money cheapestStake(const Machine &machine)
{
    try {
        return machine.stake({std::ranges::min(machine.offeredLines()), std::ranges::min(machine.offeredBets())});
    } catch (const Error &) {
        return 0;
    }
}

} // namespace

void checkCabinet(Checker &check, const Machine &machine)
{
    const Cabinet &cabinet = machine.cabinet;
    checkName(check, "cabinet.casino", cabinet.casino, limits::casinoName);
    checkName(check, "cabinet.currency", cabinet.currency, limits::currencyName);
    checkName(check, "cabinet.currency_label", cabinet.currencyLabel, limits::currencyLabel);
    if (!cabinet.target.empty() && cabinet.target != "minislots") {
        check.fail("cabinet.target",
                   tr("unknown target %1").arg(inQuotes(cabinet.target)) + didYouMean(cabinet.target, {"minislots"}));
    }

    const std::vector<Money> &all = denominations();
    const auto least = checkAmount(check, "cabinet.least_note", cabinet.leastNote.value_or(toCredits(all.front())));
    const auto largest =
        checkAmount(check, "cabinet.largest_note", cabinet.largestNote.value_or(toCredits(all.back())));
    const auto most =
        cabinet.maxBalance ? checkAmount(check, "cabinet.max_balance", *cabinet.maxBalance) : std::nullopt;
    if (!least || !largest)
        return;
    if (std::ranges::none_of(all, [&](Money note) { return note >= *least && note <= *largest; })) {
        check.fail("cabinet.least_note",
                   tr("there is no note or coin from %1 to %2; they run 0.01, 0.02, 0.05 and so on to 1,000")
                       .arg(localDecimal(toCredits(*least).text()), localDecimal(toCredits(*largest).text())));
    } else if (most) {
        if (const Money fullest = valueOf(fullestHandful(*least, *largest, *most)); fullest < cheapestStake(machine)) {
            check.fail("cabinet.max_balance",
                       tr("the notes that the machine takes can fill it to %1 at most, but its cheapest spin costs %2")
                           .arg(localDecimal(toCredits(fullest).text()),
                                localDecimal(toCredits(cheapestStake(machine)).text())));
        }
    }
}

} // namespace rw
