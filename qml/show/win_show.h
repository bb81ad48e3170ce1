#pragma once

#include "qml/show/performance.h"

#include <QCoreApplication>

namespace rw {

/// The show for money: naming a win, counting it up, and cheering it by its size.
class WinShow
{
    Q_DECLARE_TR_FUNCTIONS(WinShow)

public:
    using Reveal = std::function<void(Scene &)>;

    explicit WinShow(Performance &performance)
        : m_performance(performance)
    {
    }

    /// Counts on from the scene's win.
    void reset();
    /// Counts no further than the cap. A `pot` comes on top of it. `reveal` shows what would give the amount away, and
    /// is called once the count has got there.
    void countUp(Money amount, double duration, const QString &label = {}, Money pot = 0, const Reveal &reveal = {});
    /// The counts that follow are of one spin, which wins this in all. If that reaches a tier, the last of them is
    /// made on the banner.
    void expectSpin(Money win);
    /// Counts on the banner, where each tier grows into the next. The banner shows the scene's win less `base`.
    void countThroughTiers(Money base, Money from, Money to);
    /// As much of a further win as the cap leaves.
    Money withinCap(Money amount) const;
    /// Once the whole round has been counted: shows the tier that it adds up to, unless one spin has shown that.
    void celebrate();

    /// Whether the round will have paid its price, once this much more has been counted.
    bool willCheer(Money amount) const { return isCheered(m_scheduledWin + withinCap(amount)); }
    Money thresholdOf(const Animated &tier) const;
    /// How many tiers it reaches.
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
    /// The round's win before and after the spin that is being counted.
    std::optional<std::pair<Money, Money>> m_spin;
    int m_gradeShown = 0;
};

} // namespace rw
