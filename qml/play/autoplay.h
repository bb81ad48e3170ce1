#pragma once

#include "core/features/round_tape.h"

#include <QCoreApplication>

namespace rw {

/// The limits are in prices of a round; 0 sets none.
struct AutoplayPlan {
    int rounds = 25;
    bool stopsOnBonus = false;
    int singleWin = 0;
    int loss = 0;
    int gain = 0;
};

/// Counts the rounds of an autoplay, and knows when it must stop.
class Autoplay
{
    Q_DECLARE_TR_FUNCTIONS(Autoplay)

public:
    AutoplayPlan plan;

    void start();
    void stop() { m_left = 0; }
    bool isRunning() const { return m_left > 0; }
    /// With the round in play.
    int roundsLeft() const { return m_left; }
    /// Gives the reason if this round has stopped it.
    QString count(Money price, Money win, bool hadBonus);

private:
    int m_left = 0;
    Money m_net = 0;
};

} // namespace rw
