#pragma once

#include "core/analysis/balance/balance.h"
#include "core/analysis/balance/weight_lists.h"
#include "core/analysis/engine/round_position.h"
#include "core/features/game.h"

#include <mutex>

namespace rw::balancing {

/// Measures variants of one machine, working out no more than the request aims at. Threads may share it.
class Gauge
{
public:
    /// `before` holds the figures of `machine`, and must outlive this.
    Gauge(const Machine &machine, const GoalFigures &before, const BalanceRequest &request, Job &job);

    /// With any other, read() is a whole analysis, and sample() must not be called.
    static constexpr Mechanics supported = stackedRound;
    /// The most that read() spends on exact figures when only pays change, in modelled time.
    static constexpr double briefly = 0.4;

    /// The RTP, the combinations and, by strips, the other targets; nothing if the machine cannot be played. They are
    /// those of analyse(), or, where only pays change and exact work is slow, those of reprice(). The odds of a win are
    /// an estimate, which is true of the machine that the gauge was made with.
    std::optional<GoalFigures> read(const Machine &machine, int threads) const;
    /// What repriced() makes of the figures from before. Throws Error.
    std::optional<Figures> reprice(const Machine &machine) const;
    /// As read(), from a sample of `spins`, as far as exact means do not serve. Every variant is given the same luck,
    /// so the difference between two is known better than either.
    std::optional<GoalFigures> sample(const Machine &machine, std::int64_t spins) const;
    /// Whether read() takes no longer than this, in modelled time.
    bool readsWithin(const Machine &machine, double seconds) const;
    /// The same of sample().
    bool samplesWithin(const Machine &machine, std::int64_t spins, double seconds) const;

    /// Those that a search of strips aims at; none for another way.
    const std::vector<BalanceGoal> &goals() const { return m_goals; }
    /// The modelled time of all the readings so far. It does not depend on their order.
    double secondsSpent() const { return double(m_nanosSpent) / 1e9; }

private:
    Game compile(const Machine &machine, const std::string &mode) const;
    /// Calls `measureGame(game)` for the button and for each mode that is aimed at.
    GoalFigures measureAll(const Machine &machine, const std::function<Figures(const Game &)> &measureGame) const;
    /// Exact if `spins` is 0. Throws OutOfReach past `seconds`, or Error.
    Figures measure(const Game &game, std::int64_t spins, double seconds, int threads) const;
    Figures analysed(const Game &game, int threads) const;
    bool measuresWithin(const Machine &machine, std::int64_t spins, double seconds) const;

    const Wager m_wager;
    const Game m_original;
    const std::vector<BalanceGoal> m_goals;
    /// Those of bonuses that may be tuned.
    std::vector<WeightList> m_tuned;
    const GoalFigures &m_before;
    const BalanceRequest &m_request;
    Job &m_job;
    mutable std::atomic<std::int64_t> m_nanosSpent = 0;
    mutable std::mutex m_mutex;
    /// By mode, feature, trigger count and tuned weights. A bonus remembers its worth, on which strips and pays have no
    /// bearing.
    mutable std::map<std::tuple<std::string, int, int, std::vector<std::int64_t>>, BonusRulesRef> m_bonuses;
};

} // namespace rw::balancing
