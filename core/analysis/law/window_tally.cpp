#include "core/analysis/law/window_tally.h"

#include <numeric>

namespace rw {
namespace {

// A state's words are those of SceneColumn::thrown; four for each gauge; and for each reel so far, what sticks on it.
// A kind of column has the same, but with two for each gauge: its count and its value.
constexpr size_t thrownWords = 2 * SceneColumn::mostThrows;
enum GaugeWord { BestCount, BestValue, RunCount, RunValue, GaugeWords };

template <typename Value>
int highestKey(const std::vector<Tier<Value>> &tiers)
{
    return tiers.empty() ? 0 : int(std::min<std::int64_t>(tiers.back().count, INT32_MAX));
}

} // namespace

WindowTally::WindowTally(const SceneSubject &subject, TallyPlan plan, const SceneReels &reels, Budget &budget)
    : m_subject(subject)
    , m_spin(subject.compiled.spin)
    , m_plan(std::move(plan))
    , m_layers(reels.size())
{
    addGauges();
    for (const PlacementRules *rules : subject.compiled.throws)
        m_mostThrown.push_back(std::ranges::max(rules->amounts.values));
    std::vector<int> words(thrownWords + GaugeWords * m_gauges.size());
    m_ends.intern(words);
    const double nanosPerStep = 30 + 12 * double(m_gauges.size());
    for (size_t reel = 0; reel < reels.size(); ++reel) {
        budget.spend(nanosPerStep * double(reels[reel].size()));
        const Interner<int> kinds = kindsOf(reel, reels[reel], m_layers[reel]);
        const Interner<int> states = std::exchange(m_ends, {});
        budget.spend(nanosPerStep * kinds.size() * states.size());
        for (ScatterState state = 0; state < states.size(); ++state) {
            budget.job().throwIfCancelled();
            for (std::uint32_t kind = 0; kind < kinds.size(); ++kind) {
                words.assign(states[state].begin(), states[state].end());
                step(reel, kinds[kind], words);
                m_layers[reel].next.push_back(m_ends.intern(words));
            }
            budget.hold(states.bytes() + 2 * m_ends.bytes() + 4 * sizeof(ScatterState) * m_layers[reel].next.size());
        }
    }
}

void WindowTally::addGauges()
{
    for (const BoostRules &boost : m_plan.boosts ? std::span(m_spin.parts.boosts) : std::span<const BoostRules>()) {
        const int withValues = boost.count.from == CountFrom::Adjacent ? INT32_MAX : 1;
        m_gauges.push_back({boost.count, boost.values, boost.values ? withValues : highestKey(boost.multipliers)});
    }
    for (const int position : m_plan.rules) {
        const PayRule &rule = m_spin.rules[size_t(position)];
        m_gaugeOfRule.push_back(m_gauges.size());
        if (rule.kind == RuleKind::Special) {
            m_gauges.push_back({{SymbolMask().set(m_subject.special, m_subject.special != emptyCell), CountBy::Reels}});
        } else if (rule.kind == RuleKind::Collect) {
            m_gauges.push_back({rule.counted});
            m_gauges.push_back({{rule.matches[0].natural}, BoostValues::Sum, 1});
        } else {
            m_gauges.push_back({rule.counted, {}, std::max(highestKey(rule.pays), highestKey(rule.times))});
        }
    }
    if (m_plan.carry && m_spin.parts.meter && m_spin.parts.meter->counts == MeterCounts::Symbols)
        m_gauges.push_back({m_spin.parts.meter->count});
}

Interner<int> WindowTally::kindsOf(size_t reel, const std::vector<SceneColumn> &columns, ScatterTable::Layer &layer)
{
    Interner<int> kinds;
    std::vector<int> words;
    for (const SceneColumn &column : columns) {
        describe(reel, column, words);
        layer.kindOfColumn.push_back(kinds.intern(words));
    }
    layer.kinds = kinds.size();
    return kinds;
}

void WindowTally::describe(size_t reel, const SceneColumn &column, std::vector<int> &words)
{
    const std::span cells(column.cells.begin(), std::ranges::find(column.cells, emptyCell));
    words.assign(column.thrown.begin(), column.thrown.end());
    for (const auto &[rules, values, most] : m_gauges) {
        int count = 0, value = 0;
        for (size_t row = 0; row < cells.size() && (rules.reels >> reel & 1) != 0; ++row) {
            if (!rules.symbols[cells[row]] || (rules.onlyNew && (column.stuck >> row & 1) != 0))
                continue;
            ++count;
            if (int &own = m_valueOfSymbol[cells[row]]; values) {
                own = own > 0 ? own : valueNumber(toRational(m_spin.symbols[cells[row]].value));
                value = combined(*values, value, own);
            }
        }
        if (rules.by != CountBy::Cells)
            count = count > 0 && (rules.by == CountBy::Reels || count == std::ssize(cells)) ? 1 : 0;
        words.insert(words.end(), {count, count > 0 ? value : 0});
    }
    if (!m_plan.carry || !m_spin.parts.sticky)
        return;
    std::vector<StuckAt> stuck;
    const size_t target = reel + size_t(std::int64_t(m_spin.parts.sticky->move));
    for (size_t row = 0; target < m_spin.reels.size() && row < cells.size(); ++row) {
        if (m_spin.parts.sticky->symbols[cells[row]] && int(row) < m_spin.reels[target].rows)
            stuck.push_back({std::uint8_t(target), std::uint8_t(row), m_subject.compiled.numbers[cells[row]]});
    }
    words.push_back(stuck.empty() ? 0 : int(m_stuckOnReels.numberOf(stuck)));
}

void WindowTally::step(size_t reel, std::span<const int> kind, std::vector<int> &words)
{
    for (size_t index = 0; index < m_mostThrown.size(); ++index) {
        int &open = words[2 * index], &taken = words[2 * index + 1];
        // All the windows that would need too many cells, and so cannot happen, are one.
        taken += kind[2 * index + 1];
        open = taken > m_mostThrown[index] ? 0 : open + kind[2 * index];
        taken = taken > m_mostThrown[index] ? m_mostThrown[index] + 1 : taken;
    }
    for (size_t index = 0; index < m_gauges.size(); ++index) {
        const Gauge &gauge = m_gauges[index];
        const int count = kind[thrownWords + 2 * index], value = kind[thrownWords + 2 * index + 1];
        int *own = &words[thrownWords + GaugeWords * index];
        const auto addTo = [&](int *pair) {
            pair[0] = std::min(pair[0] + count, gauge.most);
            pair[1] = gauge.values ? combined(*gauge.values, pair[1], value) : 0;
        };
        if ((gauge.count.reels >> reel & 1) == 0)
            continue;
        if (gauge.count.from == CountFrom::Adjacent) {
            if (count == 0)
                own[RunCount] = own[RunValue] = 0;
            addTo(own + RunCount);
            if (own[RunCount] > own[BestCount])
                std::copy_n(own + RunCount, 2, own + BestCount);
        } else if (own[RunCount] == 0) {
            // Here that word marks a row from the left that has been broken.
            own[RunCount] = gauge.count.from == CountFrom::Left && count == 0 ? 1 : 0;
            addTo(own + BestCount);
        }
    }
    if (kind.size() > thrownWords + 2 * m_gauges.size() && kind.back() != 0)
        words.push_back(kind.back());
}

int WindowTally::valueNumber(const Rational &value)
{
    const auto [entry, isNew] = m_valueNumbers.try_emplace(value, int(m_values.size()));
    if (isNew)
        m_values.push_back(value);
    return entry->second;
}

int WindowTally::combined(BoostValues how, int one, int other)
{
    if (one == 0 || other == 0)
        return one + other;
    int &known = m_combined[std::uint64_t(one) << 33 | std::uint64_t(other) << 1 | (how == BoostValues::Sum ? 1 : 0)];
    if (known == 0) {
        const Rational &a = m_values[size_t(one)], &b = m_values[size_t(other)];
        known = valueNumber(how == BoostValues::Sum ? Rational(a + b) : Rational(a * b));
    }
    return known;
}

int WindowTally::countOf(ScatterState end, size_t gauge) const
{
    return m_ends[end][thrownWords + GaugeWords * gauge + BestCount];
}

const Rational &WindowTally::valueOf(ScatterState end, size_t gauge) const
{
    return m_values[size_t(m_ends[end][thrownWords + GaugeWords * gauge + BestValue])];
}

Rational WindowTally::thrownChance(ScatterState end) const
{
    Rational chance = 1;
    for (size_t index = 0; const PlacementRules *rules : m_subject.compiled.throws) {
        const int open = m_ends[end][index++], taken = m_ends[end][index++];
        BigInt fitting = 0, total = 0, sets;
        for (size_t entry = 0; entry < rules->amounts.values.size(); ++entry) {
            total += rules->amounts.weights[entry];
            fitting += std::min(rules->amounts.values[entry], open) == taken ? rules->amounts.weights[entry] : 0;
        }
        if (fitting == 0)
            return 0;
        mpz_bin_uiui(sets.get_mpz_t(), unsigned(open), unsigned(taken));
        chance *= ratio(fitting, total * sets);
    }
    return chance;
}

Rational WindowTally::factor(ScatterState end) const
{
    Rational factor = m_subject.meter;
    for (size_t index = 0; m_plan.boosts && index < m_spin.parts.boosts.size(); ++index) {
        const BoostRules &boost = m_spin.parts.boosts[index];
        if (boost.values && countOf(end, index) > 0)
            factor *= valueOf(end, index);
        else if (const Tier<Rational> *tier = tierFor(boost.multipliers, countOf(end, index)))
            factor *= tier->value;
    }
    return factor;
}

const Tier<Rational> *WindowTally::specialPay(ScatterState end, size_t index) const
{
    const PayRule *run = m_spin.runOfOnly(m_subject.special);
    return run ? tierFor(run->pays, countOf(end, m_gaugeOfRule[index])) : nullptr;
}

int WindowTally::combination(ScatterState end, size_t index) const
{
    const int position = m_plan.rules[index];
    const Combinations &combinations = m_subject.compiled.combinations;
    if (m_spin.rules[size_t(position)].kind != RuleKind::Special)
        return combinations.reached(position, countOf(end, m_gaugeOfRule[index]));
    const Tier<Rational> *tier = specialPay(end, index);
    return tier ? combinations.reached(position, tier->count) : -1;
}

Rational WindowTally::pay(ScatterState end, size_t index) const
{
    const Combination &reached = m_subject.compiled.combinations[combination(end, index)];
    if (reached.rule->kind == RuleKind::Special)
        return specialPay(end, index)->value * m_spin.lines.size();
    if (reached.rule->kind == RuleKind::Collect)
        return *reached.pay * countOf(end, m_gaugeOfRule[index]) * valueOf(end, m_gaugeOfRule[index] + 1);
    return reached.pay ? *reached.pay : Rational(0);
}

std::int64_t WindowTally::gain(ScatterState end) const
{
    if (!m_spin.parts.meter || m_spin.parts.meter->counts == MeterCounts::Wins)
        return 0;
    return m_spin.parts.meter->counts == MeterCounts::Spins ? 1 : countOf(end, m_gauges.size() - 1);
}

void WindowTally::listStuck(ScatterState end, std::vector<StuckAt> &cells) const
{
    cells.clear();
    for (const int number : m_ends[end].subspan(thrownWords + GaugeWords * m_gauges.size()))
        std::ranges::copy(m_stuckOnReels.cellsOf(std::uint32_t(number)), std::back_inserter(cells));
}

std::vector<int> countingRules(const SpinRules &spin)
{
    std::vector<int> positions;
    for (int position = 0; position < std::ssize(spin.rules); ++position) {
        if (!spin.rules[size_t(position)].traits().takesWilds)
            positions.push_back(position);
    }
    return positions;
}

} // namespace rw
