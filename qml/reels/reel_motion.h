#pragma once

#include <string>

namespace rw {

/// How one reel moves in a spin: it winds up, runs, slows down, arrives and settles. Times are in milliseconds and
/// distances in cells.
class ReelMotion
{
public:
    /// The whole `distance` is chosen to suit `cellsPerSecond`, is at least `leastDistance`, and has `fraction` added.
    ReelMotion(double arrival, double cellsPerSecond, const std::string &easing, int leastDistance, double fraction);

    int wholeDistance() const { return m_wholeDistance; }
    double arrival() const { return m_arrival; }
    double end() const { return m_arrival + m_settling; }
    double travelled(double time) const;
    /// 0 for sharp, up to 3 at full speed.
    int blur(double time) const;

private:
    double m_arrival;
    double m_windUp;
    double m_braking;
    double m_settling;
    /// The share of its speed that the reel arrives with.
    double m_lastSpeed;
    int m_wholeDistance;
    double m_distance;
    double m_speed;
};

} // namespace rw
