#include "qml/play/autoplay.h"

namespace rw {

void Autoplay::start()
{
    m_left = plan.rounds;
    m_net = 0;
}

QString Autoplay::count(Money stake, const RoundProgress &round)
{
    m_net += round.win - stake;
    QString reason;
    if (plan.stopsOnBonus && round.bonusHits > 0)
        reason = tr("Autoplay stopped after a bonus");
    else if (plan.singleWin > 0 && round.win / plan.singleWin >= stake)
        reason = tr("Autoplay stopped after a large win");
    else if (plan.gain > 0 && m_net / plan.gain >= stake)
        reason = tr("Autoplay stopped at your gain limit");
    // Before the next stake could pass the limit.
    else if (plan.loss > 0 && stake - m_net > plan.loss * stake)
        reason = tr("Autoplay stopped at your loss limit");
    else if (m_left == 1)
        reason = tr("Autoplay has finished");
    m_left = reason.isEmpty() ? m_left - 1 : 0;
    return reason;
}

} // namespace rw
