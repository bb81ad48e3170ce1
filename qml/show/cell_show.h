#pragma once

#include "qml/show/performance.h"

#include <QCoreApplication>

namespace rw {

/// The show for what happens to single cells: symbols that stick, open, fly in and spread, and values that travel.
class CellShow
{
    Q_DECLARE_TR_FUNCTIONS(CellShow)

public:
    explicit CellShow(Performance &performance)
        : m_performance(performance)
    {
    }

    /// Holds the stuck cells over the reels that are about to spin, after a walk of `move` reels to their places.
    void holdStuck(const SpinRules &spin, const SpinResult &result, int move, double duration);
    /// Once the reels have stopped: each modifier in turn, and then the cells that stick.
    void modify(const SpinRules &spin, const SpinResult &result);
    void drawSpecial(const SpinRules &spin, SymbolIndex special);
    /// The symbol of a special win fills its reels.
    void expand(const SpinRules &spin, const Window &window, const Win &win);
    /// The values of a collect win travel to the win.
    void collect(const SpinRules &spin, const Window &window, const Win &win);
    /// So do the factors of boosts and of the meter.
    void boost(const SpinRules &spin, const Window &window, const std::vector<Boosting> &boosts);

private:
    enum class Change { Opens, FliesIn, Spreads };

    void change(const SpinRules &spin, const Window &before, const Window &after, Change how,
                const std::string &moment);
    Mark changing(const SpinRules &spin, const Window &before, const Window &after, Cell cell, Change how,
                  double share) const;
    /// `starts` is asked when the step runs, since the reels' heights may differ until then.
    void sendToWin(const std::function<std::vector<Mark>()> &starts);
    Mark valueAt(const SpinRules &spin, const Window &window, Cell cell) const;

    Performance &m_performance;
};

} // namespace rw
