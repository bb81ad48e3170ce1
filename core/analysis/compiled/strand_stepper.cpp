#include "core/analysis/compiled/strand_stepper.h"

#include "core/analysis/work/vectors.h"

#include <utility>

namespace rw {

StrandStepper::StrandStepper(const std::vector<StrandStep> &steps, size_t columns)
    : m_steps(steps)
    , m_known(256)
    , m_results(columns)
    , m_liveColumns(columns)
{
    Random random(0);
    std::vector<std::pair<std::uint64_t, std::uint64_t>> marks(1);
    for (const StrandStep &step : steps) {
        while (marks.size() <= step.next)
            marks.push_back({random.next(), random.next()});
    }
    m_anySurvive = marks.size() > 1;
    const size_t width = ((m_anySurvive ? 3 : 1) * columns + rowMultiple - 1) / rowMultiple * rowMultiple;
    m_sums.resize(width);
    m_rows.resize(steps.size() / columns * width);
    const StrandStep *step = steps.data();
    for (size_t row = 0; row < m_rows.size(); row += width) {
        for (size_t at = row; at < row + columns; ++at, ++step) {
            m_rows[at] = std::uint64_t(step->pay);
            if (step->next != 0)
                std::tie(m_rows[at + columns], m_rows[at + 2 * columns]) = marks[step->next];
        }
    }
}

const std::vector<StrandStep> &StrandStepper::step(std::span<const Strand> strands, StrandSets &survivors)
{
    const size_t columns = m_results.size();
    sumRows(m_rows.data(), strands, m_sums);
    for (size_t column = 0; column < columns; ++column)
        m_results[column] = {Money(std::min(m_sums[column], std::uint64_t(overLimit))), 0};
    if (!m_anySurvive)
        return m_results;

    const std::uint64_t *lows = &m_sums[columns], *highs = &m_sums[2 * columns];
    size_t live = 0;
    for (size_t column = 0; column < columns; ++column) {
        __builtin_prefetch(&m_known[lows[column] >> 20 & (m_known.size() - 1)]);
        m_liveColumns[live] = std::uint32_t(column);
        live += (lows[column] | highs[column]) != 0 ? 1 : 0;
    }
    for (const size_t column : std::span(m_liveColumns).first(live)) {
        const Strand known = slotFor(lows[column], highs[column]).set;
        m_results[column].next = known != 0 ? known : addSet(strands, column, survivors);
    }
    return m_results;
}

StrandStepper::KnownSet &StrandStepper::slotFor(std::uint64_t low, std::uint64_t high)
{
    size_t at = low >> 20 & (m_known.size() - 1);
    while ((m_known[at].low != low || m_known[at].high != high) && m_known[at].set != 0)
        at = (at + 1) & (m_known.size() - 1);
    return m_known[at];
}

Strand StrandStepper::addSet(std::span<const Strand> strands, size_t column, StrandSets &survivors)
{
    const size_t columns = m_results.size();
    m_alive.resize(strands.size());
    size_t count = 0;
    for (const Strand strand : strands) {
        m_alive[count] = m_steps[strand * columns + column].next;
        count += m_alive[count] != 0 ? 1 : 0;
    }
    m_alive.resize(count);
    std::ranges::sort(m_alive);
    const KnownSet added{m_sums[columns + column], m_sums[2 * columns + column], survivors.intern(m_alive)};

    if (2 * size_t(survivors.size()) > m_known.size()) {
        for (const KnownSet &known : std::exchange(m_known, std::vector<KnownSet>(2 * m_known.size()))) {
            if (known.set != 0)
                slotFor(known.low, known.high) = known;
        }
    }
    slotFor(added.low, added.high) = added;
    return added.set;
}

} // namespace rw
