#include "qml/stage/motion_clock.h"

#include <algorithm>

namespace rw {
namespace {

constexpr int ambientFrameTime = 33, fullFrameTime = 16;
/// A window that has been hidden goes on where it was.
constexpr qint64 longestTick = 100;

} // namespace

MotionClock::MotionClock()
{
    m_ticker.setSingleShot(true);
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.callOnTimeout([this] { advance(double(std::min(m_sinceTick.restart(), longestTick))); });
}

void MotionClock::add(Occurrence occurrence)
{
    m_time.occurrences.push_back(occurrence);
    emit began(occurrence);
    emit logged();
    emit changed();
}

void MotionClock::begin(const std::string &moment, std::vector<CellPlace> cells)
{
    add({moment, m_time.now, Occurrence::unending, std::move(cells)});
}

void MotionClock::mark(const std::string &moment, std::vector<CellPlace> cells)
{
    add({moment, m_time.now, m_time.now, std::move(cells)});
}

void MotionClock::end(const std::string &binding)
{
    for (Occurrence &occurrence : m_time.occurrences) {
        if (binding.empty() || occurrence.answers(binding))
            occurrence.end = std::min(occurrence.end, m_time.now);
    }
    emit logged();
    emit changed();
}

void MotionClock::forget(const std::function<bool(const Occurrence &)> &isSpent)
{
    std::erase_if(m_time.occurrences, isSpent);
}

void MotionClock::restart(MotionTime time)
{
    time.still = m_time.still;
    m_time = std::move(time);
    emit restarted();
    emit logged();
    emit changed();
}

void MotionClock::advance(double milliseconds, bool skipped)
{
    m_time.now += milliseconds;
    m_time.ambient += skipped ? 0 : milliseconds;
    emit advanced(skipped);
    emit changed();
}

void MotionClock::setReduced(bool reduced)
{
    m_reduced = reduced;
    applyModes();
}

void MotionClock::setPosed(bool held, bool still)
{
    m_held = held;
    m_still = still;
    applyModes();
}

void MotionClock::setDriven(bool driven)
{
    m_driven = driven;
    applyModes();
}

void MotionClock::setDozing(bool dozing)
{
    if (std::exchange(m_dozing, dozing) != dozing)
        applyModes();
}

void MotionClock::applyModes()
{
    m_time.still = m_reduced || m_still;
    keepPace(Pace::Rest);
    emit changed();
}

void MotionClock::keepPace(Pace pace)
{
    if (pace == Pace::Rest || m_held || m_driven || m_dozing) {
        m_ticker.stop();
        m_sinceTick.invalidate();
    } else if (!m_ticker.isActive()) {
        if (!m_sinceTick.isValid())
            m_sinceTick.start();
        const qint64 due = (pace == Pace::Full ? fullFrameTime : ambientFrameTime) - m_sinceTick.elapsed();
        m_ticker.start(int(std::max<qint64>(due, 1)));
    }
}

} // namespace rw
