// Scatter rules and features, of which the engine has room for one scatter and one bonus.

#include "core/analysis/button_returns.h"
#include "core/base/text.h"
#include "core/features/wheel/wheel.h"
#include "core/interchange/luanti/luanti_fit.h"
#include "core/rules/spin_rules.h"

#include <algorithm>

namespace rw {
namespace {

/// All that is paid for one symbol, wherever it shows.
struct Anywhere {
    std::string symbol;
    /// Of its first rule.
    std::string path;
    std::vector<const Rule *> rules;
    /// The counts above 0 that the engine's window can show.
    std::set<int> counts;
    /// The one of its rules whose wheel is kept, if any.
    const Rule *wheelRule = nullptr;
};

/// A symbol in one of the engine's two roles, and what is then different.
template <typename Role>
struct Attempt {
    std::optional<Role> role;
    Faults differences;

    void differ(const std::string &path, const std::string &message)
    {
        differences.push_back({Severity::Warning, path, message});
    }
};

std::set<int> possibleCounts(const LuantiMachine &machine, const std::string &symbol)
{
    const std::vector<std::string> &strip = machine.strip;
    std::set<int> onAReel, counts{0};
    if (machine.halfStopsWeight > 1)
        onAReel.insert(0);
    for (size_t stop = 0; stop < strip.size(); ++stop) {
        const auto isAt = [&](size_t row) { return int(strip[(stop + row) % strip.size()] == symbol); };
        onAReel.insert(isAt(0) + isAt(1) + isAt(2));
    }
    for (int reel = 0; reel < machine.reelCount(); ++reel) {
        for (const int before : std::exchange(counts, {})) {
            for (const int more : onAReel)
                counts.insert(before + more);
        }
    }
    counts.erase(0);
    return counts;
}

Rational payAt(const LuantiFitting &fitting, const Anywhere &paid, int count, const Wager &wager)
{
    Rational total;
    for (const Rule *rule : paid.rules)
        total += fitting.credits(*rule, valueAt(rule->pays, count), wager);
    return total;
}

void takeFeature(LuantiFitting &fitting, Anywhere &paid, const Rule &rule, const std::string &path)
{
    const Bonus *bonus = fitting.design.bonus(fitting.design.findFeature(*rule.feature));
    if (!bonus || !bonus->as<Wheel>()) {
        fitting.differ(keyPath("features", *rule.feature),
                       tr("the engine can play no feature but a wheel; %1 is left out").arg(inQuotes(*rule.feature)));
    } else if (rule.minBet > toCredits(fitting.cheapest().bet)) {
        fitting.differ(path, tr("the engine has no least bet for a rule; this one, from a bet of %1, is left out")
                                 .arg(localDecimal(rule.minBet.text())));
    } else if (paid.wheelRule) {
        fitting.differ(path, tr("one rule of a symbol can start a wheel there; this one does not"));
    } else {
        paid.wheelRule = &rule;
    }
}

std::vector<Anywhere> gather(LuantiFitting &fitting)
{
    const LuantiMachine &machine = fitting.machine;
    std::vector<Anywhere> all;
    for (const Rule &rule : fitting.design.spin.pays) {
        SymbolSet shown = rule.symbols;
        std::erase_if(shown, [&](const std::string &id) { return !machine.shows(id); });
        if (rule.kind != RuleKind::Scatter || shown.empty() || rule.minBet > toCredits(fitting.wagers.back().bet))
            continue;
        const std::string path = indexPath("pays", size_t(&rule - fitting.design.spin.pays.data()));
        const std::string &symbol = shown.front();
        if (std::ranges::count(shown, symbol) < std::ssize(shown))
            fitting.differ(path, tr("the engine counts one symbol, not a mix; only %1 counts").arg(inQuotes(symbol)));
        if (machine.wild && machine.wild->id == symbol) {
            fitting.differ(path, tr("the engine's wild cannot also pay anywhere; this rule is left out"));
            continue;
        }
        auto paid = std::ranges::find(all, symbol, &Anywhere::symbol);
        if (paid == all.end())
            paid = all.insert(paid, {symbol, path, {}, possibleCounts(machine, symbol)});
        paid->rules.push_back(&rule);
        if (rule.feature)
            takeFeature(fitting, *paid, rule, path);
    }
    std::erase_if(all, [&](const Anywhere &paid) {
        return std::ranges::none_of(paid.counts, [&](int count) {
            return payAt(fitting, paid, count, fitting.wagers.back()) > 0
                   || (paid.wheelRule && valueAt(paid.wheelRule->times, count) > 0);
        });
    });
    return all;
}

/// Says where `there`, which gives the engine's pay for a count and a wager, first departs from the design.
template <typename Pay>
std::optional<std::string> firstMismatch(const LuantiFitting &fitting, const Anywhere &paid, Pay there)
{
    for (const Wager &wager : fitting.wagers) {
        for (const int count : paid.counts) {
            const Rational here = payAt(fitting, paid, count, wager);
            if (here != there(count, wager)) {
                return tr("%1 × %2 pays %3 here and %4 there (%5)")
                    .arg(count, inQuotes(paid.symbol), exactText(here), exactText(there(count, wager)),
                         describeButton(wager));
            }
        }
    }
    return std::nullopt;
}

Attempt<LuantiScatter> asScatter(const LuantiFitting &fitting, const Anywhere &paid)
{
    Attempt<LuantiScatter> attempt;
    for (const int count : paid.counts) {
        if (const Rational pay = payAt(fitting, paid, count, fitting.cheapest()); pay > 0 && !attempt.role)
            attempt.role = {paid.symbol, count, luantiAmount(pay / count / betCredits(fitting.cheapest()))};
    }
    const LuantiScatter scatter = attempt.role.value_or(LuantiScatter());
    const auto there = [&](int count, const Wager &wager) -> Rational {
        return count < scatter.least ? Rational() : Rational(betCredits(wager) * count * scatter.value);
    };
    if (const std::optional<std::string> mismatch = firstMismatch(fitting, paid, there)) {
        attempt.differ(
            paid.path,
            tr("the engine's scatter pays the count times one whole number times the bet: %1").arg(*mismatch));
    }
    if (paid.wheelRule) {
        attempt.differ(paid.path,
                       tr("only the engine's bonus symbol can start a wheel; %1 does not").arg(inQuotes(paid.symbol)));
    }
    return attempt;
}

void addWheel(const LuantiFitting &fitting, const std::string &name, Attempt<LuantiBonus> &attempt)
{
    const Machine &design = fitting.design;
    const Wheel &wheel = *design.bonus(design.findFeature(name))->as<Wheel>();
    std::int64_t total = 0;
    for (const Wedge &wedge : wheel.prizes)
        total += wedge.weight;
    // Lua's generator draws up to this.
    const std::int64_t divisor = total <= luantiLargestAmount ? 1 : 2 * total / luantiLargestAmount + 1;
    if (divisor > 1)
        attempt.differ(keyPath("features", name), tr("the wheel's weights are too large there, and are rounded"));
    std::optional<std::string> mismatch;
    for (const Wedge &wedge : wheel.prizes) {
        if (wedge.weight == 0)
            continue;
        const auto prizeAt = [&](const Wager &wager) -> Rational {
            return toRational(wedge.pay) * payUnit(design, wager, wheel.per) / oneCredit;
        };
        const std::int64_t flat = luantiAmount(prizeAt(fitting.cheapest()));
        attempt.role->wheel.push_back({flat, (wedge.weight + divisor - 1) / divisor});
        for (const Wager &wager : fitting.wagers) {
            if (!mismatch && prizeAt(wager) != flat) {
                mismatch = tr("a prize of %1 here is %2 there (%3)")
                               .arg(exactText(prizeAt(wager)), flat, describeButton(wager));
            }
        }
    }
    if (mismatch) {
        attempt.differ(keyPath("features", name),
                       tr("the engine's bonus pays a whole, flat amount, whatever the bet: %1").arg(*mismatch));
    }
}

Attempt<LuantiBonus> asBonus(const LuantiFitting &fitting, const Anywhere &paid)
{
    Attempt<LuantiBonus> attempt{LuantiBonus{paid.symbol}};
    const auto there = [&](int count, const Wager & /*wager*/) -> Rational {
        return luantiAmount(payAt(fitting, paid, count, fitting.cheapest()));
    };
    LuantiBonus::Step last;
    for (const int count : paid.counts) {
        const std::int64_t spins = paid.wheelRule ? valueAt(paid.wheelRule->times, count).toWhole().value_or(0) : 0;
        const LuantiBonus::Step step{count, luantiAmount(there(count, {})), spins};
        if (step.pay != last.pay || step.spins != last.spins)
            attempt.role->steps.push_back(last = step);
    }
    if (const std::optional<std::string> mismatch = firstMismatch(fitting, paid, there))
        attempt.differ(paid.path,
                       tr("the engine's bonus pays a whole, flat amount, whatever the bet: %1").arg(*mismatch));
    if (last.spins > 0)
        addWheel(fitting, *paid.wheelRule->feature, attempt);
    if (attempt.role->steps.empty())
        attempt.role.reset();
    return attempt;
}

/// Of the symbols as the scatter and as the bonus, the pair that keeps the most. The index past the last is nobody.
std::pair<size_t, size_t> bestRoles(const LuantiFitting &fitting, const std::vector<Anywhere> &all)
{
    constexpr int forARole = 8, forBeingExact = 16, forAWheel = 4, forItsUnit = 2, forItsName = 1;
    std::vector<int> scatterScores(all.size() + 1), bonusScores(all.size() + 1);
    for (size_t index = 0; index < all.size(); ++index) {
        const Anywhere &paid = all[index];
        const auto score = [&](const auto &attempt, bool hasItsUnit, const char *name) {
            return (attempt.role ? forARole : 0) + (attempt.differences.empty() ? forBeingExact : 0)
                   + (hasItsUnit ? forItsUnit : 0) + (paid.symbol == name ? forItsName : 0);
        };
        const bool isFlat = paid.rules.front()->per == Per::Credit;
        scatterScores[index] = score(asScatter(fitting, paid), !isFlat, "scatter");
        bonusScores[index] = score(asBonus(fitting, paid), isFlat, "bonus") + (paid.wheelRule ? forAWheel : 0);
    }
    std::pair best{all.size(), all.size()};
    for (size_t scatter = 0; scatter <= all.size(); ++scatter) {
        for (size_t bonus = 0; bonus <= all.size(); ++bonus) {
            if (scatter != bonus
                && scatterScores[scatter] + bonusScores[bonus] > scatterScores[best.first] + bonusScores[best.second])
                best = {scatter, bonus};
        }
    }
    return best;
}

} // namespace

void fitScatters(LuantiFitting &fitting)
{
    const std::vector<Anywhere> all = gather(fitting);
    const auto [scatter, bonus] = bestRoles(fitting, all);
    const auto adopt = [&](const auto &attempt, auto &role) {
        role = attempt.role;
        for (const Fault &fault : attempt.differences)
            fitting.differ(fault.path, fault.message);
    };
    for (size_t index = 0; index < all.size(); ++index) {
        if (index == scatter) {
            adopt(asScatter(fitting, all[index]), fitting.machine.scatter);
        } else if (index == bonus) {
            adopt(asBonus(fitting, all[index]), fitting.machine.bonus);
        } else {
            fitting.differ(all[index].path,
                           tr("the engine has one scatter and one bonus symbol; %1 does not pay anywhere")
                               .arg(inQuotes(all[index].symbol)));
        }
    }
}

} // namespace rw
