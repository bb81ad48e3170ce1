#include "core/formats/minislots/bonus_probe.h"

#include "core/base/text.h"
#include "core/formats/minislots/mod_maths.h"
#include "core/machine/limits.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace rw::minislots {
namespace {

/// A draw with more values is tried at `samples` of them, and the steps between those are found by halving.
constexpr std::int64_t mostValuesTried = 10'000;
constexpr std::int64_t samples = 2'000;
constexpr size_t mostPrizes = 1'000;
constexpr int windowsPerCount = 300;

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

    BonusTable run(const std::set<Decimal> &bets, Notes &notes)
    {
        BonusTable table;
        const double least = m_definition.setting("min_bonus").value_or(HUGE_VAL);
        for (const int count : m_reachable.back()) {
            if (count < least)
                continue;
            if (count == 0)
                throw Error(tr("min_bonus starts it without any bonus symbol"));
            m_tried.clear();
            land(count);
            for (const Decimal &bet : bets)
                table[count][bet] = sweep(bet.toDouble());
            checkOtherWindows(count);
        }
        if (!m_call.empty())
            notes.push_back(tr("initiate_bonus calls %1, which does nothing here.").arg(inQuotes(m_call)));
        if (m_sampled)
            notes.push_back(tr("The draw in initiate_bonus has too many values to try them all, so the chances of its "
                               "prizes may be slightly off."));
        return table;
    }

private:
    struct Trial {
        double bet = 0;
        std::int64_t draw = 0;
        Decimal pay;
    };

    template <typename Item>
    const Item &anyOf(const std::vector<Item> &items)
    {
        return items[m_random() % items.size()];
    }

    /// Stops the reels anywhere that shows `count` bonus symbols.
    void land(int count)
    {
        std::vector<double> arguments{double(m_definition.number)};
        for (size_t left = m_reachable.size() - 1; left-- > 0;) {
            std::vector<int> choices;
            for (const auto &[shown, stops] : m_stops) {
                if (m_reachable[left].contains(count - shown))
                    choices.push_back(shown);
            }
            const int shown = anyOf(choices);
            arguments.push_back(anyOf(m_stops[shown]));
            count -= shown;
        }
        m_sandbox.call("land", arguments);
    }

    Decimal payAt(double bet, std::int64_t draw)
    {
        m_last = m_sandbox.call("bonus", {bet, double(draw)});
        if (m_last["draws"].number > 1)
            throw Error(tr("it makes more than one random draw"));
        if (m_last["lineWins"].isTrue())
            throw Error(tr("it depends on the other wins of the spin"));
        if (m_call.empty())
            m_call = m_last["call"].text;
        const std::optional<double> pay = m_last["pay"].toNumber();
        if (!pay || *pay < 0 || *pay > limits::number)
            throw Error(tr("it does not always return a number from 0 to %1").arg(grouped(limits::number)));
        return decimalOf(*pay);
    }

    /// Counts the draws after `low` up to `high`, taking those between two equal pays to pay the same.
    void tally(const Trial &low, const Trial &high, std::map<Decimal, std::int64_t> &weights)
    {
        if (low.pay == high.pay || high.draw - low.draw == 1) {
            weights[high.pay] += high.draw - low.draw;
            if (weights.size() > mostPrizes)
                throw Error(tr("its draw has more than %1 different prizes").arg(grouped(mostPrizes)));
            return;
        }
        const std::int64_t draw = std::midpoint(low.draw, high.draw);
        const Trial middle{low.bet, draw, payAt(low.bet, draw)};
        tally(low, middle, weights);
        tally(middle, high, weights);
    }

    Prizes sweep(double bet)
    {
        m_tried.push_back({bet, 0, payAt(bet, 0)});
        const double values = m_last["range"].toNumber().value_or(1);
        const bool fractional = m_last["fractional"].isTrue();
        if (values > limits::number)
            throw Error(tr("its draw has more than %1 values").arg(grouped(limits::number)));
        const auto range = std::int64_t(values);
        const std::int64_t steps = range > mostValuesTried ? samples : range - 1;
        std::map<Decimal, std::int64_t> weights{{m_tried.back().pay, 1}};
        for (std::int64_t step = 1; step <= steps; ++step) {
            const std::int64_t draw = (range - 1) * step / steps;
            const Trial next{bet, draw, payAt(bet, draw)};
            tally(m_tried.back(), next, weights);
            m_tried.push_back(next);
        }
        std::int64_t common = 0;
        for (const auto &[pay, weight] : weights)
            common = std::gcd(common, weight);
        // Thresholds that fall on round fractions leave a large common factor; others were rounded to a step.
        m_sampled = m_sampled || (range > mostValuesTried && (!fractional || common < 100));
        Prizes prizes;
        for (const auto &[pay, weight] : weights)
            prizes.push_back({pay, weight / common});
        return prizes;
    }

    void checkOtherWindows(int count)
    {
        for (int window = 0; window < windowsPerCount; ++window) {
            land(count);
            if (const Trial &trial = anyOf(m_tried); payAt(trial.bet, trial.draw) != trial.pay)
                throw Error(tr("it depends on where the reels stop, or on earlier calls"));
        }
    }

    Sandbox &m_sandbox;
    const Definition &m_definition;
    /// The stops, from 1, by how many bonus symbols they show.
    std::map<int, std::vector<double>> m_stops;
    /// The counts that can be made on so many reels.
    std::vector<std::set<int>> m_reachable;
    std::mt19937 m_random{1};
    std::vector<Trial> m_tried;
    LuaValue m_last;
    std::string m_call;
    bool m_sampled = false;
};

} // namespace

BonusTable probeBonus(Sandbox &sandbox, const Definition &definition, const Machine &machine,
                      const std::set<Decimal> &bets, Notes &notes)
{
    return Prober(sandbox, definition, machine).run(bets, notes);
}

} // namespace rw::minislots
