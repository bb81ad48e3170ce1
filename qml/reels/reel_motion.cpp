#include "qml/reels/reel_motion.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rw {

ReelMotion::ReelMotion(double arrival, double cellsPerSecond, const std::string &easing, int leastDistance,
                       double fraction)
    : m_arrival(arrival)
    , m_windUp(std::min(170.0, arrival / 4))
    , m_braking(std::min(easing == "sharp" ? 90.0 : 420.0, arrival / 2))
    , m_settling(easing == "bounce" ? 240 : 0)
    , m_lastSpeed(easing == "smooth" ? 0 : 0.18)
{
    const double timeAtFullSpeed = arrival - m_windUp - m_braking * (1 - m_lastSpeed) / 2;
    m_wholeDistance = std::max(leastDistance, int(std::lround(timeAtFullSpeed * cellsPerSecond / 1000)));
    m_distance = m_wholeDistance + fraction;
    m_speed = m_distance / timeAtFullSpeed;
}

double ReelMotion::travelled(double time) const
{
    if (time < m_windUp)
        return -0.2 * std::sin(std::numbers::pi * std::pow(time / m_windUp, 1.6));
    if (time < m_arrival) {
        const double braked = std::max(0.0, time - (m_arrival - m_braking));
        return m_speed * (time - m_windUp - (1 - m_lastSpeed) * braked * braked / (2 * m_braking));
    }
    if (time >= end())
        return m_distance;
    const double settled = (time - m_arrival) / m_settling;
    return m_distance + 0.26 * std::sin(std::numbers::pi * settled) * (1 - settled);
}

int ReelMotion::blur(double time) const
{
    if (time < m_windUp || time >= m_arrival)
        return 0;
    const double cellsPerSecond = (travelled(time) - travelled(time - 1)) * 1000;
    return cellsPerSecond > 16 ? 3 : cellsPerSecond > 10 ? 2 : cellsPerSecond > 5 ? 1 : 0;
}

} // namespace rw
