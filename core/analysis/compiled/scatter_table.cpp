#include "core/analysis/compiled/scatter_table.h"

#include "core/analysis/work/interner.h"

namespace rw {
namespace {

/// One for each scatter rule. A window has at most 144 cells.
using Counts = std::vector<std::uint8_t>;

Interner<std::uint8_t> kindsOfColumns(const std::vector<Reading> &readings, const ReelColumns &columns,
                                      ScatterTable::Layer &layer, Budget &budget)
{
    Interner<std::uint8_t> kinds;
    Counts counts(readings.size());
    for (size_t column = 0; column < columns.size(); ++column) {
        budget.spend(20 + 10 * double(counts.size()));
        for (size_t rule = 0; rule < counts.size(); ++rule)
            counts[rule] = std::uint8_t(columns.read(readings[rule], column));
        layer.kindOfColumn.push_back(kinds.intern(counts));
    }
    layer.kinds = kinds.size();
    return kinds;
}

/// For each count, the least one that must end in the same combination when at most `more` cells are still to come.
Counts leastAlike(const Combinations &combinations, int rule, int more)
{
    Counts least(limits::reels * limits::rows + 1);
    for (int count = 0; count < std::ssize(least); ++count) {
        const int reached = combinations.reached(rule, count);
        const bool settled = reached == combinations.reached(rule, count + more);
        least[count] = std::uint8_t(!settled ? count : reached < 0 ? 0 : combinations[reached].count);
    }
    return least;
}

} // namespace

ScatterTable::Result scatterResult(const Combinations &combinations, const std::vector<int> &rules,
                                   const std::vector<ExactPay> &pays, std::span<const std::uint8_t> counts)
{
    ScatterTable::Result result;
    for (size_t rule = 0; rule < rules.size(); ++rule) {
        const int reached = combinations.reached(rules[rule], counts[rule]);
        if (reached < 0)
            continue;
        result.pay = std::min(result.pay + pays[reached].times(1), overLimit);
        if (const Combination &combination = combinations[reached]; combination.times > 0)
            addStart(result.starts, combination.rule->featureAt(combination.count), combination.times);
    }
    return result;
}

size_t ScatterTable::bytes() const
{
    size_t total = results.size() * sizeof(Result);
    for (const Layer &layer : layers)
        total += layer.next.capacity() * sizeof(ScatterState);
    return total;
}

ScatterTable scatterTable(const SpinRules &spin, const Combinations &combinations,
                          const std::vector<ReelColumns> &columns, Budget &budget)
{
    const std::vector<int> rules = rulesOfKind(spin, RuleKind::Scatter);
    std::vector<Reading> readings;
    for (const int rule : rules)
        readings.push_back(scatterReading(spin, spin.rules[rule]));

    ScatterTable table{std::vector<ScatterTable::Layer>(columns.size())};
    std::vector<Interner<std::uint8_t>> kinds;
    for (size_t reel = 0; reel < columns.size(); ++reel)
        kinds.push_back(kindsOfColumns(readings, columns[reel], table.layers[reel], budget));
    // By reel and rule: the most cells that the later reels can add.
    std::vector<std::vector<int>> more(columns.size(), std::vector<int>(rules.size()));
    for (size_t reel = columns.size() - 1; reel > 0; --reel) {
        for (std::uint32_t kind = 0; kind < kinds[reel].size(); ++kind) {
            for (size_t rule = 0; rule < rules.size(); ++rule)
                more[reel - 1][rule] = std::max(more[reel - 1][rule], more[reel][rule] + kinds[reel][kind][rule]);
        }
    }

    Counts counts(rules.size());
    Interner<std::uint8_t> states;
    states.intern(counts);
    for (size_t reel = 0; reel < columns.size(); ++reel) {
        std::vector<Counts> least;
        for (size_t rule = 0; rule < rules.size(); ++rule)
            least.push_back(leastAlike(combinations, rules[rule], more[reel][rule]));
        const double nanosPerStep = 60 + 3 * double(rules.size());
        const double nextKinds = reel + 1 < columns.size() ? kinds[reel + 1].size() : 0;
        Interner<std::uint8_t> following;
        for (ScatterState state = 0; state < states.size(); ++state) {
            budget.spend(nanosPerStep * kinds[reel].size());
            for (std::uint32_t kind = 0; kind < kinds[reel].size(); ++kind) {
                for (size_t rule = 0; rule < rules.size(); ++rule)
                    counts[rule] = least[rule][states[state][rule] + kinds[reel][kind][rule]];
                table.layers[reel].next.push_back(following.intern(counts));
            }
            budget.hold(states.bytes() + 2 * (following.bytes() + table.bytes()));
            budget.expect(nanosPerStep * nextKinds * following.size());
        }
        states = std::move(following);
    }

    const std::vector<ExactPay> pays = combinations.pays(1);
    for (ScatterState state = 0; state < states.size(); ++state) {
        budget.spend(20 * double(rules.size()));
        table.results.push_back(scatterResult(combinations, rules, pays, states[state]));
    }
    return table;
}

} // namespace rw
