#pragma once

#include "core/analysis/balance/gauge.h"
#include "core/analysis/balance/move_pool.h"
#include "core/analysis/balance/strip_editor.h"

#include <span>

namespace rw::balancing {

/// One way of measuring, and how much of it can be afforded. Work is counted and never timed, so that the result is the
/// same on any computer.
struct Precision {
    /// The size of the sample; 0 for the true figures.
    std::int64_t spins = 0;
    /// How many moves are priced at a time.
    size_t batch = 0;
    /// How many more machines may be measured.
    std::int64_t allowance = 0;
    /// If it is above 0: the modelled time of one reading. Those that have come to take longer count as several.
    double seconds = 0;
    /// The modelled time that each reading of the latest batch took.
    std::optional<double> price;

    bool isDear() const { return batch < 32; }
};

/// What the figures lack of the targets, as a Yardstick takes it.
Measures gapOf(const std::vector<BalanceGoal> &goals, const GoalFigures &figures);

/// Walks a machine towards its targets. It prices moves one by one, finishes with as few as will close the gap, and
/// until there are such takes the step that gains most.
class StripSearch
{
public:
    /// `ladder` goes from rough to true. The rougher rungs sift the moves for the finer ones.
    StripSearch(Machine &machine, StripEditor &editor, const Gauge &gauge, std::vector<Precision> ladder,
                const BalanceRequest &request, Job &job);

    /// Nothing if the machine cannot be played.
    std::optional<GoalFigures> read(size_t rung) const { return read(rung, m_machine, m_request.threads); }
    /// Edits the machine until its gap, measured on that rung, is within `slack`; false if it cannot. `trueGap`, if it
    /// is known, corrects the bias of the rung's sample.
    bool run(size_t rung, const Measures &slack, const std::optional<Measures> &trueGap, bool mayTakeFreedom = true);
    /// Whether the last run ended less than a usual move from its targets.
    bool endedNear() const { return m_yardstick.distance(m_gap) < 0.5; }
    bool ranOutOfTime() const { return m_gauge.secondsSpent() >= m_request.searchSeconds; }
    bool ranOutOfWork() const { return m_ladder[m_rung].allowance <= 0 || ranOutOfTime(); }

private:
    using Gaps = std::vector<std::optional<Measures>>;

    std::optional<GoalFigures> read(size_t rung, const Machine &machine, int threads) const;
    /// The gap on that rung, without correction, after each plan that there is time for.
    Gaps measure(size_t rung, const std::vector<Plan> &plans);
    void measureTogether(size_t rung, std::span<const Plan> plans, std::span<std::optional<Measures>> gaps) const;
    /// The corrected gap on the present rung. No plan is measured twice.
    Gaps tryOut(const std::vector<Plan> &plans);
    void sift(size_t rung, std::vector<Plan> &plans, size_t keep);
    void priceMoves();
    bool finish();
    /// Takes steps for as long as the prices hold, or until it can finish.
    void descend();
    void accept(const Plan &plan, const Measures &gap);

    Machine &m_machine;
    StripEditor &m_editor;
    const Gauge &m_gauge;
    std::vector<Precision> m_ladder;
    const BalanceRequest &m_request;
    Job &m_job;

    size_t m_rung = 0;
    /// What one reading takes from the allowance.
    std::int64_t m_charge = 1;
    Yardstick m_yardstick;
    Measures m_bias;
    Measures m_gap;
    std::vector<Move> m_moves;
    MovePool m_pool;
    /// The moves made since the pool was last emptied.
    size_t m_staleness = 0;
    /// Since the last move was made.
    std::map<Plan, std::optional<Measures>> m_tried;
};

} // namespace rw::balancing
