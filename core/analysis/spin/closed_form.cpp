#include "core/analysis/spin/closed_form.h"

#include "core/analysis/compiled/automaton.h"
#include "core/analysis/spin/run_sum.h"

#include <bit>
#include <numeric>

namespace rw {
namespace {

bool isPlain(const SpinRules &spin)
{
    constexpr Mechanics supported{Mechanic::Runs, Mechanic::Ways, Mechanic::Scatters};
    if (!spin.mechanics().areWithin(supported) || spin.rules.size() > StripCounts::mostRules
        || spin.symbols.size() > StripCounts::mostSymbols)
        return false;
    double cycle = 1;
    for (const ReelRules &reel : spin.reels) {
        if (!std::equal(reel.weights.begin() + 1, reel.weights.end(), reel.weights.begin()))
            return false;
        cycle *= reel.length();
    }
    return cycle < 0x1p62;
}

/// Calls `visit` with the sum of `values` over each window of the strip.
template <typename Values, typename Visit>
void forEachWindow(const ReelRules &reel, const Values &values, Visit visit)
{
    const SymbolIndex *symbols = reel.symbols.data();
    const size_t length = reel.symbols.size();
    typename Values::value_type sum = 0;
    size_t entering = 0;
    const auto enter = [&] {
        sum += values[symbols[entering]];
        entering = entering + 1 < length ? entering + 1 : 0;
    };
    for (int row = 1; row < reel.rows; ++row)
        enter();
    for (size_t leaving = 0; leaving < length; ++leaving) {
        enter();
        visit(sum);
        sum -= values[symbols[leaving]];
    }
}

/// Sums of wins in hundredths over the whole cycle. Each step says whether it could serve its rules.
class ClosedForm
{
public:
    explicit ClosedForm(const SpinRules &spin)
        : m_spin(spin)
        , m_counts(spin)
    {
    }

    std::optional<SpinSums> means()
    {
        for (size_t rule = 0; rule < m_spin.rules.size(); ++rule) {
            const PayRule &own = m_spin.rules[rule];
            if (own.kind == RuleKind::Scatter ? !addScatter(rule) : own.kind == RuleKind::Ways && !addWays(rule))
                return std::nullopt;
        }
        BigInt &wins = m_sums.wins.emplace_back(toBig(m_wins));
        if (hasLineWins(m_spin)) {
            const std::optional<Wide> line = sumOfRuns(m_spin, m_counts);
            if (!line)
                return std::nullopt;
            addProduct(wins, toBig(*line), std::ssize(m_spin.lines));
        }
        m_sums.total = m_counts.stopsFrom[0];
        return std::move(m_sums);
    }

private:
    bool addScatter(size_t index)
    {
        const PayRule &rule = m_spin.rules[index];
        std::array<std::uint32_t, StripCounts::mostSymbols> isScatter{};
        for (size_t symbol = 0; symbol < m_spin.symbols.size(); ++symbol)
            isScatter[symbol] = std::uint32_t(m_counts.naturalIn[symbol] >> index & 1);
        std::array<std::uint64_t, limits::reels * limits::rows + 1> stops{1};
        int most = 0;
        for (const ReelRules &reel : m_spin.reels) {
            std::array<std::uint32_t, limits::rows + 1> showing{};
            // Windows without a scatter are the most, and are counted last to spare a chain of stores.
            forEachWindow(reel, isScatter, [&](std::uint32_t count) { count > 0 ? ++showing[count] : 0; });
            showing[0] = std::uint32_t(reel.length()) - std::reduce(showing.begin(), showing.end());
            int widest = reel.rows;
            while (showing[widest] == 0)
                --widest;
            most += widest;
            for (int count = most; count >= 0; --count) {
                stops[count] *= showing[0];
                for (int own = 1; own <= std::min(count, widest); ++own)
                    stops[count] += stops[count - own] * showing[own];
            }
        }
        for (int count = 0; count <= most; ++count) {
            const Tier<Rational> *pay = tierFor(rule.pays, count);
            const Money amount = pay ? ExactPay(pay->value).times(1) : 0;
            if (amount >= overLimit)
                return false;
            m_wins += Wide(stops[count]) * std::uint64_t(amount);
            if (const Tier<std::int64_t> *start = tierFor(rule.times, count); start && stops[count] != 0)
                addProduct(m_sums.starts[rule.featureAt(count)], BigInt(stops[count]), start->value);
        }
        return true;
    }

    /// By reel and rule: the stops that show none of the rule's symbols. A count takes four bits, so one pass over a
    /// strip serves sixteen rules.
    void countBlankWindows()
    {
        constexpr std::uint64_t lowBits = 0x1111'1111'1111'1111;
        m_blank.resize(m_spin.reels.size());
        for (size_t first = 0; first < m_spin.rules.size(); first += 16) {
            std::array<std::uint64_t, StripCounts::mostSymbols> fits{};
            for (size_t symbol = 0; symbol < m_spin.symbols.size(); ++symbol) {
                for (std::uint64_t rules = m_counts.fitsIn(symbol) >> first & 0xFFFF; rules != 0; rules &= rules - 1)
                    fits[symbol] |= std::uint64_t(1) << 4 * std::countr_zero(rules);
            }
            for (size_t reel = 0; reel < m_spin.reels.size(); ++reel) {
                std::uint64_t blank = 0;
                int windows = 0;
                const auto spill = [&] {
                    for (size_t rule = first; blank != 0; blank >>= 4)
                        m_blank[reel][rule++] += std::uint32_t(blank & 15);
                    windows = 0;
                };
                forEachWindow(m_spin.reels[reel], fits, [&](std::uint64_t counts) {
                    counts |= counts >> 2;
                    blank += ~(counts | counts >> 1) & lowBits;
                    if (++windows == 15)
                        spill();
                });
                spill();
            }
        }
    }

    /// A key pays for its ways, less those of wilds alone, whenever the run falls short of the next key.
    bool addWays(size_t index)
    {
        if (m_blank.empty()) {
            if (m_spin.matching.wildMultipliers != WildMultipliers::Product && !WildCombiner(m_spin).isNeutral())
                return false;
            countBlankWindows();
        }
        const std::vector<Tier<Rational>> &pays = m_spin.rules[index].pays;
        Wide ways = 1, wildWays = 1;
        double mostWays = 1;
        size_t reel = 0;
        for (size_t tier = 0; tier < pays.size(); ++tier) {
            const auto key = size_t(pays[tier].count);
            if (key > m_spin.reels.size())
                return false;
            for (; reel < key; ++reel) {
                Wide wilds = 0;
                double largest = 1;
                for (const size_t wild : m_counts.wilds) {
                    if ((m_counts.helpingIn[wild] >> index & 1) != 0) {
                        wilds += Wide(m_counts.ofSymbol[reel][wild]) * Factor(m_spin.symbols[wild].multiplier);
                        largest = std::max(largest, double(m_spin.symbols[wild].multiplier));
                    }
                }
                const auto rows = unsigned(m_spin.reels[reel].rows);
                ways *= rows * (m_counts.ofRule[reel][index] + wilds);
                wildWays *= rows * wilds;
                mostWays *= rows * largest;
            }
            const Rational &pay = pays[tier].value;
            if (pay.get_den() != 1 || mostWays * std::max(pay.get_num().get_d(), 1.0) > double(largestSpinWin))
                return false;
            std::uint64_t goingOn = 0;
            if (tier + 1 < pays.size()) {
                const size_t next = std::min(size_t(pays[tier + 1].count), m_spin.reels.size());
                goingOn = m_counts.stopsFrom[next];
                for (size_t later = key; later < next; ++later)
                    goingOn *= m_spin.reels[later].symbols.size() - m_blank[later][index];
            }
            m_wins += (ways - wildWays) * pay.get_num().get_ui() * (m_counts.stopsFrom[key] - goingOn);
        }
        return true;
    }

    const SpinRules &m_spin;
    StripCounts m_counts;
    std::vector<std::array<std::uint32_t, StripCounts::mostRules>> m_blank;
    /// A rule adds less than 2^62 stops times 2^50, so this cannot overflow.
    Wide m_wins = 0;
    SpinSums m_sums;
};

} // namespace

std::optional<SpinSums> closedFormMeans(const SpinRules &spin)
{
    return isPlain(spin) ? ClosedForm(spin).means() : std::nullopt;
}

} // namespace rw
