#pragma once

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

private:
    void showReels(const SpinRules &spin, const SpinResult &result);
    void showWindow(const SpinRules &spin, const JudgedWindow &judged);
    void showCascade(const SpinRules &spin, const JudgedWindow &judged, const Window &next);
    void showEachWin(const SpinRules &spin, const JudgedWindow &judged, double duration);

    Performance &m_performance;
    WinShow &m_wins;
};

} // namespace rw
