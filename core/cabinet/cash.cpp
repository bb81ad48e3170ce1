#include "core/cabinet/cash.h"

#include "core/base/text.h"
#include "core/machine/limits.h"

#include <QList>
#include <QString>

#include <algorithm>

namespace rw {
namespace {

constexpr Money usualMaxBalance = 1'000'000 * oneCredit;
constexpr int spinsInMaxBalance = 100;
constexpr int spinsInTopUp = 20;

Money amountOr(const std::optional<Decimal> &setting, Money fallback)
{
    const Money amount = setting && *setting <= limits::balance ? toMoney(*setting).value_or(0) : 0;
    return amount > 0 ? amount : fallback;
}

Money dearestStakeOf(const Machine &machine)
{
    try {
        Wager wager{std::ranges::max(machine.offeredLines()), std::ranges::max(machine.offeredBets())};
        Money dearest = std::max<Money>(1, machine.stake(wager));
        for (const BetMode &mode : machine.modes) {
            wager.mode = mode.id;
            dearest = std::max(dearest, machine.price(wager));
        }
        return dearest;
    } catch (const Error &) {
        return largestSpinWin;
    }
}

std::string abbreviated(const std::string &currency)
{
    const QList<uint> letters = QString::fromStdString(currency).toUpper().toUcs4().mid(0, 3);
    return QString::fromStdU32String({letters.begin(), letters.end()}).trimmed().toStdString();
}

} // namespace

CashRules cashRules(const Machine &machine, Money otherStake)
{
    const Cabinet &cabinet = machine.cabinet;
    CashRules rules{.currency = cabinet.currency.empty() ? usualCurrency : cabinet.currency,
                    .label = cabinet.currencyLabel,
                    .dearestStake = std::max(dearestStakeOf(machine), otherStake)};
    if (rules.label.empty())
        rules.label = rules.currency == usualCurrency ? "CR" : abbreviated(rules.currency);

    const std::vector<Money> &all = denominations();
    const auto first = std::ranges::lower_bound(all, amountOr(cabinet.leastNote, all.front()));
    const auto beyond = std::ranges::upper_bound(all, amountOr(cabinet.largestNote, all.back()));
    rules.leastNote = first < beyond ? *first : all.front();
    rules.largestNote = first < beyond ? *std::prev(beyond) : all.back();

    Money roomy = usualMaxBalance;
    while (roomy < spinsInMaxBalance * rules.dearestStake)
        roomy *= 10;
    rules.maxBalance = amountOr(cabinet.maxBalance, roomy);
    return rules;
}

std::string casinoName(const Machine &machine)
{
    return machine.cabinet.casino.empty() ? "Reelwright Casino" : machine.cabinet.casino;
}

std::string amountText(Money amount, const std::string &label)
{
    const Money cents = amount % oneCredit;
    return grouped(amount / oneCredit)
           + (cents == 0 ? "" : localDecimal('.' + std::to_string(oneCredit + cents).substr(1))) + ' ' + label;
}

std::string refusalOf(const CashRules &rules, Money balance, Money note, std::int64_t count)
{
    if (count < 1 || !std::ranges::binary_search(denominations(), note))
        return tr("There is no such note or coin.");
    if (note < rules.leastNote || note > rules.largestNote) {
        return tr("This machine takes only notes and coins from %1 to %2.")
            .arg(amountText(rules.leastNote, rules.label), amountText(rules.largestNote, rules.label));
    }
    if (count > (rules.maxBalance - balance) / note)
        return tr("This machine holds at most %1.").arg(amountText(rules.maxBalance, rules.label));
    return {};
}

Notes takenNotes(const Notes &purse, const CashRules &rules)
{
    Notes taken = purse;
    std::erase_if(taken, [&](const auto &held) { return !refusalOf(rules, 0, held.first).empty(); });
    return taken;
}

Money fullestBalance(const CashRules &rules)
{
    return valueOf(fullestHandful(rules.leastNote, rules.largestNote, rules.maxBalance));
}

bool isDry(const Notes &purse, const CashRules &rules)
{
    return valueOf(fullestHandful(takenNotes(purse, rules), rules.maxBalance))
           < std::min(rules.dearestStake, fullestBalance(rules));
}

Notes topUpNotes(const CashRules &rules)
{
    Notes notes{{1, 1},   {2, 2},   {5, 1},     {10, 3},    {20, 3},    {50, 2},     {100, 8},
                {200, 5}, {500, 6}, {1'000, 5}, {2'000, 5}, {5'000, 4}, {10'000, 4}, {20'000, 1}};
    const Money dearest = std::min(rules.dearestStake, rules.maxBalance);
    const Money wanted = std::max(spinsInTopUp * dearest, 1'000 * oneCredit);
    if (const Money missing = wanted - valueOf(takenNotes(notes, rules)); missing > 0) {
        Money handy = rules.leastNote;
        for (const Money note : denominations())
            handy = note <= wanted / 10 && refusalOf(rules, 0, note).empty() ? note : handy;
        notes[handy] += (missing + handy - 1) / handy;
    }
    // A tight maximum may be reached only by just the right notes.
    if (isDry(notes, rules))
        addNotes(notes, fullestHandful(rules.leastNote, rules.largestNote, rules.maxBalance));
    return notes;
}

void addNotes(Notes &purse, const Notes &notes, int sign)
{
    for (const auto &[note, count] : notes) {
        purse[note] = addMoney(purse[note], sign * count);
        if (purse[note] == 0)
            purse.erase(note);
    }
}

} // namespace rw
