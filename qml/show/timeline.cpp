#include "qml/show/timeline.h"

namespace rw {

void Timeline::add(double duration, std::function<void(double)> tick)
{
    m_steps.push_back({duration, std::move(tick)});
    if (state() == Stopped) {
        m_lastTime = 0;
        start();
    }
}

void Timeline::call(std::function<void()> action)
{
    add(0, [action = std::move(action)](double /*time*/) { action(); });
}

void Timeline::wait(double duration)
{
    add(duration, [](double /*time*/) {});
}

void Timeline::clear()
{
    m_steps.clear();
    m_elapsed = 0;
    ++m_generation;
}

void Timeline::skip()
{
    if (!m_steps.empty())
        advance(m_steps.front().duration - m_elapsed);
}

void Timeline::updateCurrentTime(int now)
{
    const int passed = now - std::exchange(m_lastTime, now);
    if (passed <= 0)
        return;
    if (!m_held)
        advance(passed * pace());
    if (m_steps.empty())
        stop();
}

void Timeline::advance(double milliseconds)
{
    // Time left over is dropped, so that every step is on screen for at least a frame.
    m_elapsed += milliseconds;
    const int generation = m_generation;
    while (!m_steps.empty()) {
        const Step step = m_steps.front();
        const bool ends = m_elapsed >= step.duration - 1e-6;
        const double time = ends ? step.duration : m_elapsed;
        if (ends) {
            m_steps.pop_front();
            m_elapsed = 0;
        }
        step.tick(time);
        if (!ends || generation != m_generation)
            return;
    }
}

} // namespace rw
