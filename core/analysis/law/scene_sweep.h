#pragma once

#include "core/analysis/law/window_tally.h"
#include "core/analysis/spin/frontier.h"

namespace rw {

/// Sweeps a scene, with the awards of its lines and ways worth whatever the caller likes.
class SceneSweep
{
public:
    SceneSweep(const SceneSubject &subject, const ReelScene<double> &scene, TallyPlan plan, Budget &budget);

    template <typename Visit>
    void forEachAward(Visit visit)
    {
        if (m_lines)
            std::ranges::for_each(m_lines->awards, std::ref(visit));
        for (WaysAutomaton &ways : m_ways)
            std::ranges::for_each(ways.automaton.awards, std::ref(visit));
    }

    /// The most awards that one window can have.
    std::int64_t mostAwards() const { return 2 * std::ssize(m_spin.lines) + std::ssize(m_ways); }

    /// The chance of each sum of the awards' amounts, with each end of the tally.
    std::vector<PartialWin> run();

    const WindowTally tally;

private:
    std::array<Code, 256> alikeOnLines() const;
    void addColumns(const ReelScene<double> &scene, size_t reel);

    const SpinRules &m_spin;
    Budget &m_budget;
    std::optional<Automaton> m_lines;
    std::vector<WaysAutomaton> m_ways;
    SweepTables m_tables;
    /// By end.
    std::vector<double> m_weights;
};

} // namespace rw
