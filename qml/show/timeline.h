#pragma once

#include <QAbstractAnimation>

#include <deque>

namespace rw {

/// Runs steps one after another on the animation clock, and sleeps when there are none.
class Timeline : public QAbstractAnimation
{
public:
    /// `tick` gets the milliseconds since the step began: first 0 and last `duration`.
    void add(double duration, std::function<void(double)> tick);
    void call(std::function<void()> action);
    void wait(double duration);
    void clear();
    /// Ends the step that is running.
    void skip();
    /// 2 plays twice as fast.
    void setSpeed(double speed) { m_speed = speed; }
    double speed() const { return m_speed; }
    /// While it is held, only skip() moves it on.
    void setHeld(bool held) { m_held = held; }
    /// The player's fast mode, on top of the speed.
    void setHaste(double haste) { m_haste = haste; }
    double pace() const { return m_speed * m_haste; }

private:
    struct Step {
        double duration;
        std::function<void(double)> tick;
    };

    int duration() const override { return -1; }
    void updateCurrentTime(int now) override;
    void advance(double milliseconds);

    std::deque<Step> m_steps;
    double m_elapsed = 0;
    double m_speed = 1;
    double m_haste = 1;
    bool m_held = false;
    int m_lastTime = 0;
    /// Counts calls of clear(), so that a step can clear the timeline from within.
    int m_generation = 0;
};

} // namespace rw
