#pragma once

#include "qml/show/performance.h"

#include <QCoreApplication>

namespace rw {

/// The show for money: naming a win, counting it up, and cheering it by its size.
class WinShow
{
    Q_DECLARE_TR_FUNCTIONS(WinShow)

public:
    explicit WinShow(Performance &performance)
        : m_performance(performance)
    {
    }

    /// Counts on from the scene's win.
    void reset();
    /// Counts no further than the cap. A `pot` comes on top of it.
    void countUp(Money amount, double duration, const QString &label = {}, Money pot = 0);
    /// As much of a further win as the cap leaves.
    Money withinCap(Money amount) const;
    /// For a round that has won enough, once all of it has been counted.
    void celebrate();

    /// 0 for a small win, up to 3.
    int gradeOf(Money win) const;
    QString outcomeOf(Money roundWin) const;
    /// For the display: "Line 3 win" or "Scatter win".
    static QString labelOf(const Win &win);
    /// One win in words, such as "Line 3: 3 × Cherry pays 10".
    QString describe(const Win &win, const SpinRules &spin, const Window &window) const;

private:
    bool isCheered(Money roundWin) const;

    Performance &m_performance;
    /// The win once all that is on the timeline has been shown.
    Money m_scheduledWin = 0;
    /// The part of it that came from pots.
    Money m_scheduledPots = 0;
};

} // namespace rw
