#include "core/interchange/luanti/luanti_fit.h"

#include "core/base/text.h"
#include "core/machine/mechanics_used.h"
#include "core/rules/spin_rules.h"

#include <algorithm>

namespace rw {
namespace {

template <typename Value>
std::vector<Value> withinARow(LuantiFitting &fitting, const std::string &path, const std::vector<Value> &buttons)
{
    if (buttons.size() <= luantiMostButtons)
        return buttons;
    fitting.differ(path, tr("a row has room for %1 buttons, not %2; an even spread of them is kept")
                             .arg(luantiMostButtons, buttons.size()));
    std::vector<Value> kept;
    for (size_t index = 0; index < luantiMostButtons; ++index)
        kept.push_back(buttons[index * (buttons.size() - 1) / (luantiMostButtons - 1)]);
    return kept;
}

/// The steps need not then know what else a rule may say.
Machine withFormatOneRules(Machine design)
{
    for (Rule &rule : design.spin.pays) {
        if (rule.kind == RuleKind::Scatter || !rule.feature)
            continue;
        rule.feature.reset();
        rule.times.clear();
        if (rule.pays.empty() && !rule.traits().byPosition)
            rule.pays = {{design.reelCount(), 0}};
    }
    return design;
}

} // namespace

LuantiFitting::LuantiFitting(const Machine &original)
    : design(original)
{
    const auto [fewest, most] = std::ranges::minmax(design.offeredLines());
    const auto [least, largest] = std::ranges::minmax(design.offeredBets());
    wagers = {{fewest, least}, {most, least}, {fewest, largest}, {most, largest}};
}

void LuantiFitting::differ(std::string path, std::string message)
{
    Fault fault{Severity::Warning, std::move(path), std::move(message)};
    if (std::ranges::find(differences, fault) == differences.end())
        differences.push_back(std::move(fault));
}

Rational LuantiFitting::credits(const Rule &rule, const Decimal &pay, const Wager &wager) const
{
    if (toCredits(wager.bet) < rule.minBet)
        return 0;
    return toRational(pay) * toRational(design.spin.multiplier) * payUnit(design, wager, rule.per) / oneCredit;
}

std::int64_t luantiAmount(const Rational &credits)
{
    if (credits >= luantiLargestAmount)
        return luantiLargestAmount;
    const BigInt rounded(credits + Rational(1, 2));
    return std::max<std::int64_t>(rounded.get_si(), credits > 0 ? 1 : 0);
}

Rational betCredits(const Wager &wager)
{
    return ratio(wager.bet, oneCredit);
}

std::string exactText(const Rational &credits)
{
    const BigInt millionths(credits * 1'000'000 + Rational(1, 2));
    return localDecimal(Decimal::parse(millionths.get_str() + "e-6").value_or(0).text());
}

void fitButtons(LuantiFitting &fitting)
{
    const Machine &design = fitting.design;
    LuantiMachine &machine = fitting.machine;
    machine.lineButtons = design.lines.empty() ? std::vector{int(machine.lines.size())}
                                               : withinARow(fitting, "bets.lines", design.offeredLines());
    for (const Money bet : withinARow(fitting, "bets.amounts", design.offeredBets())) {
        const std::int64_t whole = luantiAmount(ratio(bet, oneCredit));
        if (whole * oneCredit != bet) {
            fitting.differ("bets.amounts", tr("the engine takes only whole bets; %1 becomes %2")
                                               .arg(localDecimal(toCredits(bet).text()), grouped(whole)));
        }
        if (std::ranges::count(machine.betButtons, whole) == 0)
            machine.betButtons.push_back(whole);
    }
    const std::optional<std::int64_t> cost = design.bets.cost;
    if (cost && std::ranges::any_of(machine.lineButtons, [&](int lines) { return lines != *cost; })) {
        fitting.differ("bets.cost",
                       tr("a spin there costs the bet times the lines, not the bet times %1").arg(grouped(*cost)));
    }
}

LuantiFit fitToMinislots(const Machine &design)
{
    const Machine plain = withFormatOneRules(design);
    LuantiFitting fitting(plain);
    for (const auto step : {fitReels, fitButtons, fitWilds, fitLinePays, compareMatching, fitScatters})
        step(fitting);
    // The steps carry these over, or say what differs.
    constexpr Mechanics understood = formatOneRound;
    if (const Mechanics used = mechanicsOf(design); !used.areWithin(understood))
        fitting.differ(
            {}, tr("the engine does not have these, so they are left out: %1").arg(used.namesBeyond(understood)));
    return {std::move(fitting.machine), std::move(fitting.differences)};
}

} // namespace rw
