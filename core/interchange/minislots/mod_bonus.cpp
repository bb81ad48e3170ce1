#include "core/interchange/minislots/mod_bonus.h"

#include "core/base/text.h"
#include "core/features/wheel/wheel.h"
#include "core/interchange/minislots/bonus_probe.h"
#include "core/interchange/minislots/bonus_script.h"
#include "core/interchange/minislots/mod_maths.h"

#include <algorithm>
#include <cmath>

namespace rw::minislots {
namespace {

constexpr const char *bonusName = "bonus";

/// By count, and then by bet.
using Amounts = std::map<int, std::map<Decimal, double>>;

/// Without the noise that adding and dividing leave in a double.
Decimal tidy(double amount)
{
    return decimalOf(std::round(amount * 1e6) / 1e6);
}

/// Adds a rule unless it pays nothing. Rows that repeat the one before are left out.
void addRule(std::vector<Rule> &rules, const std::map<int, Decimal> &pays, Per per, const Decimal &minBet = 0)
{
    Rule rule{.kind = RuleKind::Scatter, .symbols = {bonusName}, .per = per, .minBet = minBet};
    for (const auto &[count, pay] : pays) {
        if (pay != (rule.pays.empty() ? Decimal(0) : rule.pays.back().value))
            rule.pays.push_back({count, pay});
    }
    if (!rule.pays.empty())
        rules.push_back(rule);
}

/// A flat part and a multiple of the bet, which hold at any bet.
std::optional<std::vector<Rule>> linearRules(const Amounts &amounts)
{
    std::map<int, Decimal> flat, perBet;
    for (const auto &[count, byBet] : amounts) {
        const double slope = byBet.at(2) - byBet.at(1), base = byBet.at(1) - slope;
        flat[count] = tidy(base);
        perBet[count] = tidy(slope);
        for (const auto &[bet, amount] : byBet) {
            if (flat[count] < 0 || perBet[count] < 0 || tidy(base + slope * bet.toDouble()) != tidy(amount))
                return std::nullopt;
        }
    }
    std::vector<Rule> rules;
    addRule(rules, flat, Per::Credit);
    addRule(rules, perBet, Per::Bet);
    return rules;
}

/// A rule for what each bet on offer adds to the one below it.
std::optional<std::vector<Rule>> steppedRules(const Amounts &amounts, const std::set<Decimal> &bets)
{
    std::vector<Rule> rules;
    std::map<int, double> paid;
    for (const Decimal &bet : bets) {
        std::map<int, Decimal> more;
        for (const auto &[count, byBet] : amounts) {
            more[count] = tidy(byBet.at(bet) - paid[count]);
            paid[count] = byBet.at(bet);
            if (more[count] < 0)
                return std::nullopt;
        }
        addRule(rules, more, Per::Credit, bet == *bets.begin() ? Decimal(0) : bet);
    }
    return rules;
}

/// The wheel that gives the prizes at every count and bet, once `certain` has been paid apart from it.
std::optional<Wheel> commonWheel(const BonusTable &table, const Amounts &certain)
{
    for (const Per per : {Per::Credit, Per::Bet}) {
        std::optional<Wheel> wheel;
        bool fits = true;
        for (const auto &[count, byBet] : table) {
            for (const auto &[bet, prizes] : byBet) {
                Wheel here{prizes, per};
                const double apart = certain.empty() ? 0 : certain.at(count).at(bet);
                for (Wedge &wedge : here.prizes)
                    wedge.pay = tidy((wedge.pay.toDouble() - apart) / (per == Per::Bet ? bet.toDouble() : 1));
                fits = fits && here == wheel.value_or(here);
                wheel = here;
            }
        }
        if (fits)
            return wheel;
    }
    return std::nullopt;
}

void addFeature(Machine &machine, int count, const decltype(Feature::kind) &kind)
{
    machine.features.push_back({bonusName, kind});
    machine.spin.pays.push_back(
        {.kind = RuleKind::Scatter, .symbols = {bonusName}, .feature = bonusName, .times = {{count, 1}}});
}

/// The plainest form that pays the same: rules, a wheel, both, or failing those a scripted round.
void addTable(Machine &machine, const BonusTable &table, const std::set<Decimal> &offered)
{
    Amounts least;
    bool draws = false;
    for (const auto &[count, byBet] : table) {
        for (const auto &[bet, prizes] : byBet) {
            least[count][bet] = prizes.front().pay.toDouble();
            draws = draws || prizes.size() > 1;
        }
    }
    const int firstCount = table.begin()->first;
    if (const std::optional<Wheel> wheel = draws ? commonWheel(table, {}) : std::nullopt) {
        addFeature(machine, firstCount, Bonus(*wheel));
        return;
    }
    std::optional<std::vector<Rule>> rules = linearRules(least);
    if (!rules)
        rules = steppedRules(least, offered);
    const std::optional<Wheel> rest = commonWheel(table, least);
    if (!rules || !rest) {
        addFeature(machine, firstCount, scriptedBonus(table, offered));
        return;
    }
    machine.spin.pays.insert(machine.spin.pays.end(), rules->begin(), rules->end());
    if (draws)
        addFeature(machine, firstCount, Bonus(*rest));
}

} // namespace

BonusOutcome addBonus(Machine &machine, Sandbox &sandbox, const Definition &definition, Notes &notes)
{
    const int most = std::ranges::max(countsInWindow(machine.spin.reels[0], bonusName)) * machine.reelCount();
    if (definition.setting("min_bonus").value_or(HUGE_VAL) > most)
        return BonusOutcome::Carried;
    const std::set<Decimal> offered(machine.bets.amounts.begin(), machine.bets.amounts.end());
    // Two more bets tell a flat pay from a multiple, even where there is a single button.
    std::set<Decimal> bets = offered;
    bets.insert({1, 2});
    try {
        if (definition["initiate_bonus"].type != LuaValue::Type::Function)
            throw Error(tr("it is not a function"));
        const ProbedBonus bonus = probeBonus(sandbox, definition, machine, bets, notes);
        addTable(machine, bonus.table, offered);
        return bonus.needsFork ? BonusOutcome::CarriedFromFork : BonusOutcome::Carried;
    } catch (const Error &error) {
        notes.push_back(
            tr("The bonus pays nothing, because initiate_bonus could not be carried over: %1.").arg(error.what()));
        return BonusOutcome::Lost;
    }
}

} // namespace rw::minislots
