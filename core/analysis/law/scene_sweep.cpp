#include "core/analysis/law/scene_sweep.h"

namespace rw {

SceneSweep::SceneSweep(const SceneSubject &subject, const ReelScene<double> &scene, TallyPlan plan, Budget &budget)
    : tally(subject, std::move(plan), scene.reels, budget)
    , m_spin(subject.compiled.spin)
    , m_budget(budget)
    , m_lines(subject.compiled.lines)
    , m_ways(waysOver(subject.compiled, scene.reels, budget))
{
    m_tables.scatters.layers = tally.layers();
    for (size_t reel = 0; reel < scene.reels.size(); ++reel)
        addColumns(scene, reel);
    budget.spend(300.0 * tally.ends());
    for (ScatterState end = 0; end < tally.ends(); ++end)
        m_weights.push_back(scene.weight * (subject.compiled.throws.empty() ? 1 : toDouble(tally.thrownChance(end))));
}

std::vector<PartialWin> SceneSweep::run()
{
    m_tables.graph = strandGraph(m_spin, m_lines, m_ways, m_tables.columns, m_budget);
    std::vector<PartialWin> sums = sweepTables(m_tables, m_budget);
    std::erase_if(sums, [&](const PartialWin &sum) { return m_weights[sum.scatters] == 0; });
    for (PartialWin &sum : sums)
        sum.chance *= m_weights[sum.scatters];
    return sums;
}

/// By symbol: a number that it shares with those that the line rules cannot tell from it.
std::array<Code, 256> SceneSweep::alikeOnLines() const
{
    std::array<Code, 256> alike{};
    Interner<std::int64_t> behaviours;
    for (size_t symbol = 0; symbol < m_spin.symbols.size(); ++symbol) {
        std::vector<std::int64_t> behaviour{m_spin.symbols[symbol].wild, m_spin.symbols[symbol].multiplier};
        for (const PayRule &rule : m_spin.rules) {
            for (const Match &match : rule.traits().onLines ? std::span(rule.matches) : std::span<const Match>())
                behaviour.push_back(match.natural[symbol] ? 2 : int(match.helping[symbol]));
        }
        alike[symbol] = behaviours.intern(behaviour) + 1;
    }
    return alike;
}

/// Columns that nothing tells apart are one.
void SceneSweep::addColumns(const ReelScene<double> &scene, size_t reel)
{
    const int rows = m_spin.reels[reel].rows;
    const std::array<Code, 256> alike = alikeOnLines();
    unsigned crossed = 0;
    for (const Line &line : m_spin.lines)
        crossed |= unsigned(m_lines.has_value()) << line[reel];
    ReelColumns &merged = m_tables.columns.emplace_back(ReelColumns{rows});
    const std::vector<std::uint32_t> kinds = std::exchange(m_tables.scatters.layers[reel].kindOfColumn, {});
    m_budget.spend(double(kinds.size() * (80 + 10 * m_ways.size())));
    Interner<Code> seen;
    for (size_t column = 0; column < kinds.size(); ++column) {
        const Column cells = expandedCells(m_spin, reel, scene.reels[reel][column]);
        std::vector<Code> words{kinds[column]};
        for (unsigned left = crossed; left != 0; left &= left - 1)
            words.push_back(alike[cells[size_t(std::countr_zero(left))]]);
        for (const WaysAutomaton &ways : m_ways)
            words.push_back(ways.reading.of(cells, rows));
        const std::uint32_t index = seen.intern(words);
        if (index == merged.size()) {
            merged.expanded.push_back(cells);
            merged.chances.push_back(0);
            m_tables.scatters.layers[reel].kindOfColumn.push_back(kinds[column]);
        }
        merged.chances[index] += scene.weights[reel][column];
    }
}

} // namespace rw
