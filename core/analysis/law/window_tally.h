#pragma once

#include "core/analysis/compiled/scatter_table.h"
#include "core/analysis/law/scenes.h"

namespace rw {

/// What a WindowTally follows, beside the symbols that are thrown.
struct TallyPlan {
    /// The positions in SpinRules::rules of some scatter, special and collect rules.
    std::vector<int> rules;
    bool boosts = false;
    /// What the meter counts, and what sticks.
    bool carry = false;
};

/// All that is counted over a whole window, as one automaton over a scene's columns. It starts in state 0, and the
/// states after the last reel are its `ends`.
class WindowTally
{
public:
    WindowTally(const SceneSubject &subject, TallyPlan plan, const SceneReels &reels, Budget &budget);

    const TallyPlan &plan() const { return m_plan; }
    const std::vector<ScatterTable::Layer> &layers() const { return m_layers; }
    /// How many states there are before a reel.
    size_t statesAt(size_t reel) const
    {
        return reel < m_layers.size() ? m_layers[reel].next.size() / m_layers[reel].kinds : m_ends.size();
    }
    ScatterState ends() const { return m_ends.size(); }

    /// Takes weights by state across a reel. They may be for any number of things, each with a row of states.
    template <typename Number>
    std::vector<Number> crossed(const std::vector<Number> &before, size_t reel, const ReelScene<Number> &scene,
                                Budget &budget) const
    {
        const ScatterTable::Layer &layer = m_layers[reel];
        std::vector<Number> byKind(layer.kinds);
        for (size_t column = 0; column < layer.kindOfColumn.size(); ++column)
            byKind[layer.kindOfColumn[column]] += scene.weights[reel][column];
        const size_t from = statesAt(reel), to = statesAt(reel + 1);
        budget.spend(nanosPerTerm<Number> * double(before.size() * layer.kinds + layer.kindOfColumn.size()));
        std::vector<Number> after(before.size() / from * to);
        for (size_t at = 0; at < before.size(); ++at) {
            for (std::uint32_t kind = 0; before[at] != 0 && kind < layer.kinds; ++kind)
                after[at / from * to + layer.after(ScatterState(at % from), kind)] += before[at] * byKind[kind];
        }
        return after;
    }

    /// The chance of each end.
    template <typename Number>
    std::vector<Number> chances(const ReelScene<Number> &scene, Budget &budget) const
    {
        std::vector<Number> weights{scene.weight};
        for (size_t reel = 0; reel < m_layers.size(); ++reel)
            weights = crossed(weights, reel, scene, budget);
        for (ScatterState end = 0; !m_subject.compiled.throws.empty() && end < ends(); ++end)
            weights[end] *= numberFrom<Number>(thrownChance(end));
        return weights;
    }

    /// That the throws take just the cells that a window with this end shows them on.
    Rational thrownChance(ScatterState end) const;
    /// What the boosts and the meter multiply by.
    Rational factor(ScatterState end) const;
    /// These two are of the plan's rule at this index: the combination, or -1, and its pay before that factor.
    int combination(ScatterState end, size_t index) const;
    Rational pay(ScatterState end, size_t index) const;
    /// What the counter gains, unless it counts wins.
    std::int64_t gain(ScatterState end) const;
    void listStuck(ScatterState end, std::vector<StuckAt> &cells) const;

private:
    struct Gauge {
        CountRules count;
        std::optional<BoostValues> values;
        /// Higher counts are the same as this.
        int most = INT32_MAX;
    };

    void addGauges();
    Interner<int> kindsOf(size_t reel, const std::vector<SceneColumn> &columns, ScatterTable::Layer &layer);
    void describe(size_t reel, const SceneColumn &column, std::vector<int> &words);
    void step(size_t reel, std::span<const int> kind, std::vector<int> &words);
    /// Values are known by number, and 0 is that of no cells.
    int valueNumber(const Rational &value);
    int combined(BoostValues how, int one, int other);
    int countOf(ScatterState end, size_t gauge) const;
    const Rational &valueOf(ScatterState end, size_t gauge) const;
    const Tier<Rational> *specialPay(ScatterState end, size_t index) const;

    const SceneSubject &m_subject;
    const SpinRules &m_spin;
    TallyPlan m_plan;
    /// Those of the boosts, of the rules and of the meter, in that order.
    std::vector<Gauge> m_gauges;
    std::vector<size_t> m_gaugeOfRule;
    std::vector<int> m_mostThrown;
    std::vector<ScatterTable::Layer> m_layers;
    Interner<int> m_ends;
    StuckSets m_stuckOnReels;
    std::vector<Rational> m_values{0};
    std::map<Rational, int> m_valueNumbers;
    /// By symbol, once it has been met.
    std::array<int, 256> m_valueOfSymbol{};
    std::unordered_map<std::uint64_t, int> m_combined;
};

/// The rules that no automaton judges.
std::vector<int> countingRules(const SpinRules &spin);

} // namespace rw
