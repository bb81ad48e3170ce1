#include "core/interchange/minislots/bonus_probe.h"

#include "core/base/text.h"
#include "core/interchange/minislots/mod_maths.h"
#include "core/machine/limits.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace rw::minislots {
namespace {

constexpr int windowsPerCount = 300;

/// Throws the reason if lua/scripts/bonus.lua gave up.
LuaValue withoutProblem(LuaValue result)
{
    const std::string &problem = result["problem"].text, &generator = result["drawn_by"].text;
    if (problem == "draws")
        throw Error(tr("its draws from %1 have too many outcomes to try them all").arg(generator));
    if (problem == "prizes")
        throw Error(tr("its draw has more than %1 different prizes").arg(grouped(1'000)));
    if (problem == "number")
        throw Error(tr("it does not always return a number from 0 to %1").arg(grouped(limits::number)));
    if (problem == "wins")
        throw Error(tr("it depends on the other wins of the spin"));
    if (problem == "window")
        throw Error(tr("it depends on where the reels stop, on earlier calls or on the clock"));
    return result;
}

class Prober
{
public:
    Prober(Sandbox &sandbox, const Definition &definition, const Machine &machine)
        : m_sandbox(sandbox)
        , m_definition(definition)
        , m_reachable(size_t(machine.reelCount()) + 1)
    {
        const std::vector<int> counts = countsInWindow(machine.spin.reels[0], "bonus");
        for (size_t stop = 0; stop < counts.size(); ++stop) {
            m_stops[counts[stop]].push_back(double(stop) + 1);
            if (machine.spin.halfStop > 0)
                m_stops[0].push_back(double(stop) + 1.5);
        }
        m_reachable[0] = {0};
        for (size_t reels = 1; reels < m_reachable.size(); ++reels) {
            for (const int before : m_reachable[reels - 1]) {
                for (const auto &[count, stops] : m_stops)
                    m_reachable[reels].insert(before + count);
            }
        }
    }

    ProbedBonus run(const std::set<Decimal> &bets, Notes &notes)
    {
        ProbedBonus found;
        const double least = m_definition.setting("min_bonus").value_or(HUGE_VAL);
        for (const int count : m_reachable.back()) {
            if (count < least)
                continue;
            if (count == 0)
                throw Error(tr("min_bonus starts it without any bonus symbol"));
            std::vector<double> machineAndStops{double(m_definition.number)};
            addWindow(count, machineAndStops);
            m_sandbox.call("land", machineAndStops);
            for (const Decimal &bet : bets)
                found.table[count][bet] = sweep(bet);
            std::vector<double> otherStops;
            for (int window = 0; window < windowsPerCount; ++window)
                addWindow(count, otherStops);
            found.needsFork |= withoutProblem(m_sandbox.call("compare", otherStops))["needs_fork"].isTrue();
        }
        if (m_isInexact)
            notes.push_back(tr("The draw in initiate_bonus has too many values to try them all, so the chances of its "
                               "prizes may be slightly off."));
        if (m_paysFractions)
            notes.push_back(tr("initiate_bonus does not always return a whole number. Luanti drops the fractions of a "
                               "balance, but here they are kept to the hundredth."));
        return found;
    }

private:
    template <typename Item>
    const Item &anyOf(const std::vector<Item> &items)
    {
        return items[m_random() % items.size()];
    }

    /// Adds a stop for each reel, anywhere that shows `count` bonus symbols in all.
    void addWindow(int count, std::vector<double> &chosenStops)
    {
        for (size_t left = m_reachable.size() - 1; left-- > 0;) {
            std::vector<int> choices;
            for (const auto &[shown, stops] : m_stops) {
                if (m_reachable[left].contains(count - shown))
                    choices.push_back(shown);
            }
            const int shown = anyOf(choices);
            chosenStops.push_back(anyOf(m_stops[shown]));
            count -= shown;
        }
    }

    Prizes sweep(const Decimal &bet)
    {
        const LuaValue result = withoutProblem(m_sandbox.call("sweep", {bet.toDouble()}));
        m_isInexact |= result["is_inexact"].isTrue();
        std::map<Decimal, std::int64_t> weights;
        for (const LuaValue &prize : result["prizes"].items) {
            const double weight = std::clamp<double>(prize["weight"].toNumber().value_or(1), 1, limits::number);
            weights[decimalOf(prize["pay"].toNumber().value_or(0))] += std::int64_t(weight);
        }
        if (weights.empty())
            throw Error(tr("it does not always return a number from 0 to %1").arg(grouped(limits::number)));
        std::int64_t common = 0;
        for (const auto &[pay, weight] : weights)
            common = std::gcd(common, weight);
        Prizes prizes;
        for (const auto &[pay, weight] : weights) {
            prizes.push_back({pay, weight / common});
            m_paysFractions |= !pay.isWhole();
        }
        return prizes;
    }

    Sandbox &m_sandbox;
    const Definition &m_definition;
    /// The stops, from 1, by how many bonus symbols they show.
    std::map<int, std::vector<double>> m_stops;
    /// The counts that can be made on so many reels.
    std::vector<std::set<int>> m_reachable;
    std::mt19937 m_random{1};
    bool m_isInexact = false;
    bool m_paysFractions = false;
};

} // namespace

ProbedBonus probeBonus(Sandbox &sandbox, const Definition &definition, const Machine &machine,
                       const std::set<Decimal> &bets, Notes &notes)
{
    return Prober(sandbox, definition, machine).run(bets, notes);
}

} // namespace rw::minislots
