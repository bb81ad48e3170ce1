#include "qml/play/autoplay.h"

namespace rw {

void Autoplay::start()
{
    m_left = plan.rounds;
    m_net = 0;
}

QString Autoplay::count(Money price, Money win, bool hadBonus)
{
    m_net += win - price;
    QString reason;
    if (plan.stopsOnBonus && hadBonus)
        reason = tr("Autoplay stopped after a bonus");
    else if (plan.singleWin > 0 && win / plan.singleWin >= price)
        reason = tr("Autoplay stopped after a large win");
    else if (plan.gain > 0 && m_net / plan.gain >= price)
        reason = tr("Autoplay stopped at your gain limit");
    // Before the next price could pass the limit.
    else if (plan.loss > 0 && price - m_net > plan.loss * price)
        reason = tr("Autoplay stopped at your loss limit");
    else if (m_left == 1)
        reason = tr("Autoplay has finished");
    m_left = reason.isEmpty() ? m_left - 1 : 0;
    return reason;
}

} // namespace rw
