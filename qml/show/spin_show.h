#pragma once

#include "qml/show/cell_show.h"
#include "qml/show/win_show.h"

namespace rw {

/// The show for a spin: the reels, its wins and its cascades.
class SpinShow
{
    Q_DECLARE_TR_FUNCTIONS(SpinShow)

public:
    SpinShow(Performance &performance, WinShow &wins)
        : m_performance(performance)
        , m_wins(wins)
    {
    }

    void show(const ReelsSpun &spun);
    /// After the round's last spin: its wins in turn, and then all together.
    void linger(const ReelsSpun &spun);
    /// The reels alone. Gives the time at which the last is the only one that still runs.
    double showReels(const SpinRules &spin, const SpinResult &result, bool mustHoldBreath = false);

private:
    /// Puts up what belongs to these rules: the variant's name, the meter, the special symbol and the values.
    void introduce(const ReelsSpun &spun);
    void announceStops(const std::vector<ReelMotion> &motions);
    void showWindow(const SpinRules &spin, const JudgedWindow &judged);
    void showWins(const SpinRules &spin, const JudgedWindow &judged);
    /// `owed` is what they add to the wins that have been shown.
    void showLastBoosts(const SpinRules &spin, const SpinResult &result, Money owed);
    void showMeter(const SpinRules &spin, std::int64_t counter);
    void showCascade(const SpinRules &spin, const JudgedWindow &judged, const Window &next);
    void showEachWin(const SpinRules &spin, const JudgedWindow &judged, double duration);

    Performance &m_performance;
    WinShow &m_wins;
    CellShow m_cells{m_performance};
    /// How far the latest spin's sticky cells walk.
    int m_walk = 0;
};

} // namespace rw
