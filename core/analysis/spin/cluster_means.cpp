#include "core/analysis/spin/cluster_means.h"

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/compiled/reading.h"
#include "core/analysis/work/interner.h"

#include <utility>

namespace rw {
namespace {

/// Fitting cells that are joined.
struct Patch {
    /// A bit for each row that it has on the latest reel.
    unsigned rows = 0;
    std::int64_t size = 0;
    bool natural = false;
    Factor tally = 1;
    auto operator<=>(const Patch &) const = default;
};

using Patches = std::vector<Patch>;

/// Goes reel by reel with the weight of each set of patches that reach the latest reel. One that the next reel does not
/// touch is a whole cluster.
class ClusterSum
{
public:
    ClusterSum(const SpinRules &spin, Budget &budget)
        : m_spin(spin)
        , m_match(spin.rules[0].matches[0])
        , m_combinations(spin)
        , m_pays(m_combinations.pays(1))
        , m_wilds(spin)
        , m_budget(budget)
    {
        m_sums.hits.resize(m_pays.size());
        m_sums.wins.resize(m_pays.size());
        m_states.intern({});
    }

    SpinSums sum()
    {
        for (const ReelRules &reel : m_spin.reels)
            cross(patchesOf(reel));
        cross({{Patches(), 1}});
        return std::move(m_sums);
    }

private:
    /// Sizes above the rule's highest count are alike.
    void join(Patch &patch, const Patch &other) const
    {
        patch.size = std::min(patch.size + other.size, m_spin.rules[0].pays.back().count);
        patch.natural = patch.natural || other.natural;
        if (other.tally != m_wilds.start())
            patch.tally = m_wilds.add(patch.tally, std::int64_t(other.tally));
    }

    Patch cellPatch(SymbolIndex symbol) const
    {
        const bool multiplies = !m_match.natural[symbol] && !m_wilds.isNeutral();
        return {0, 1, m_match.natural[symbol],
                multiplies ? m_wilds.add(m_wilds.start(), m_spin.symbols[symbol].multiplier) : m_wilds.start()};
    }

    Patches patchesIn(Column column, int rows) const
    {
        expandWilds(m_spin, column, rows);
        Patches patches;
        for (int row = 0; row < rows; ++row) {
            if (!m_match.fits(column[row]))
                continue;
            if (row == 0 || !m_match.fits(column[row - 1]))
                patches.push_back({.tally = m_wilds.start()});
            patches.back().rows |= 1U << row;
            join(patches.back(), cellPatch(column[row]));
        }
        return patches;
    }

    /// The weight of each thing that the reel can show.
    std::map<Patches, BigInt> patchesOf(const ReelRules &reel) const
    {
        std::map<Patches, BigInt> shown;
        if (m_spin.independentCells) {
            Column column{};
            addCells(shown, cellKinds(reel), column, 0, reel.rows, 1);
            return shown;
        }
        const Rational &half = m_spin.halfStop;
        m_budget.spend(400.0 * reel.length());
        for (int stop = 0; stop < reel.length(); ++stop) {
            if (reel.weights[stop] > 0)
                shown[patchesIn(landedColumn(reel, stop), reel.rows)] +=
                    (half.get_den() - half.get_num()) * reel.weights[stop];
        }
        if (half != 0)
            shown[{}] += half.get_num() * reel.totalWeight;
        return shown;
    }

    /// One symbol, with the weight of them all, for each set that the rule cannot tell apart.
    std::map<SymbolIndex, std::uint64_t> cellKinds(const ReelRules &reel) const
    {
        std::map<std::pair<bool, Patch>, SymbolIndex> firstAlike;
        std::map<SymbolIndex, std::uint64_t> kinds;
        for (int stop = 0; stop < reel.length(); ++stop) {
            const SymbolIndex symbol = reel.symbols[stop];
            const std::pair look(m_spin.symbols[symbol].expands, m_match.fits(symbol) ? cellPatch(symbol) : Patch());
            if (reel.weights[stop] > 0)
                kinds[firstAlike.try_emplace(look, symbol).first->second] += reel.weights[stop];
        }
        m_budget.expect(500 * std::pow(kinds.size(), reel.rows));
        return kinds;
    }

    void addCells(std::map<Patches, BigInt> &shown, const std::map<SymbolIndex, std::uint64_t> &kinds, Column &column,
                  int row, int rows, const BigInt &weight) const
    {
        if (row == rows) {
            m_budget.spend(500);
            m_budget.hold(shown.size() * 256);
            shown[patchesIn(column, rows)] += weight;
            return;
        }
        for (const auto &[symbol, own] : kinds) {
            column[row] = symbol;
            addCells(shown, kinds, column, row + 1, rows, weight * own);
        }
    }

    void cross(const std::map<Patches, BigInt> &columns)
    {
        constexpr double nanosPerStep = 170;
        m_budget.spend(nanosPerStep * double(m_states.size()) * double(columns.size()));
        BigInt total = 0;
        for (const auto &[patches, weight] : columns)
            total += weight;
        m_sums.total *= total;
        for (size_t combination = 0; combination < m_pays.size(); ++combination) {
            m_sums.hits[combination] *= total;
            m_sums.wins[combination] *= total;
        }

        const Interner<std::uint64_t> states = std::exchange(m_states, {});
        const std::vector<BigInt> weights = std::exchange(m_weights, {});
        BigInt both;
        for (std::uint32_t state = 0; state < states.size(); ++state) {
            m_budget.job().throwIfCancelled();
            m_budget.hold(states.bytes() + 2 * m_states.bytes() + 96 * (weights.size() + m_weights.size()));
            for (const auto &[patches, weight] : columns) {
                both = weights[state] * weight;
                step(states[state], patches, both);
            }
        }
    }

    /// A state has two words for each patch.
    void step(std::span<const std::uint64_t> state, const Patches &column, const BigInt &weight)
    {
        m_open = column;
        for (size_t at = 0; at < state.size(); at += 2) {
            const Patch earlier{unsigned(state[at] & UINT16_MAX), std::int64_t(state[at] >> 17),
                                (state[at] >> 16 & 1) != 0, state[at + 1]};
            const auto touches = [&](const Patch &patch) { return (patch.rows & earlier.rows) != 0; };
            const auto first = std::ranges::find_if(m_open, touches);
            if (first == m_open.end()) {
                pay(earlier, weight);
                continue;
            }
            join(*first, earlier);
            for (auto other = first + 1; other != m_open.end(); ++other) {
                if (touches(*other)) {
                    join(*first, *other);
                    first->rows |= std::exchange(other->rows, 0);
                }
            }
        }
        m_words.clear();
        for (const Patch &patch : m_open) {
            if (patch.rows != 0) {
                m_words.push_back(patch.rows | std::uint64_t(patch.natural) << 16 | std::uint64_t(patch.size) << 17);
                m_words.push_back(patch.tally);
            }
        }
        const std::uint32_t next = m_states.intern(m_words);
        m_weights.resize(m_states.size());
        m_weights[next] += weight;
    }

    void pay(const Patch &cluster, const BigInt &weight)
    {
        const int combination = cluster.natural ? m_combinations.reached(0, cluster.size) : -1;
        const Money amount = combination < 0 ? 0 : m_pays[combination].times(WildCombiner::value(cluster.tally));
        if (amount >= overLimit)
            throwSpinTooLarge();
        if (amount > 0) {
            m_sums.hits[combination] += weight;
            addProduct(m_sums.wins[combination], weight, amount);
        }
    }

    const SpinRules &m_spin;
    const Match &m_match;
    Combinations m_combinations;
    std::vector<ExactPay> m_pays;
    WildCombiner m_wilds;
    Budget &m_budget;
    SpinSums m_sums;
    Interner<std::uint64_t> m_states;
    /// By state.
    std::vector<BigInt> m_weights{1};
    Patches m_open;
    std::vector<std::uint64_t> m_words;
};

} // namespace

SpinSums clusterMeans(const SpinRules &spin, Budget &budget)
{
    if (!factorsMayStopGrowing(spin))
        throw OutOfReach();
    return ClusterSum(spin, budget).sum();
}

} // namespace rw
