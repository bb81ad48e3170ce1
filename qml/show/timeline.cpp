#include "qml/show/timeline.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace rw {
namespace {

/// Sums of durations that differ by less are the same moment.
constexpr double instant = 1e-6;

} // namespace

void Timeline::play(std::function<void()> script)
{
    clear();
    m_script = script;
    if (script)
        script();
}

void Timeline::clear()
{
    m_tracks.clear();
    m_script = {};
    m_time = 0;
    ++m_runs;
}

void Timeline::add(double duration, Tick tick, Track track)
{
    const double begins = endOf(track);
    m_tracks[track].push_back({begins, duration, m_stepsAdded++, std::move(tick)});
    if (state() == Stopped) {
        m_lastClock = 0;
        start();
    }
}

void Timeline::call(std::function<void()> action, Track track)
{
    add(0, [action = std::move(action)](double /*time*/) { action(); }, track);
}

void Timeline::wait(double duration, Track track)
{
    add(duration, [](double /*time*/) {}, track);
}

Timeline::Track Timeline::fork(Track from)
{
    const auto track = Track(++m_forks);
    join(from, track);
    return track;
}

void Timeline::join(Track track, Track into)
{
    // Even a wait of no time puts what follows behind the last step of `track`.
    const double until = std::max(endOf(track), endOf(into));
    wait(0, into);
    m_tracks[into].back().start = until;
}

void Timeline::seek(double time)
{
    const QScopedValueRollback seeking(m_seeking, true);
    if (time < m_time)
        play(m_script);
    runTo(std::max(time, 0.0));
}

void Timeline::skip()
{
    runTo(nextStop(), true);
}

void Timeline::updateCurrentTime(int now)
{
    const int passed = now - std::exchange(m_lastClock, now);
    if (passed <= 0)
        return;
    // Time left over is dropped, so that every step of the main track is on screen for at least a frame.
    if (!m_held)
        runTo(std::min(m_time + passed * pace(), nextStop()));
    if (m_tracks.empty())
        stop();
}

double Timeline::endOf(Track track) const
{
    const auto found = m_tracks.find(track);
    return found == m_tracks.end() ? m_time : found->second.back().end();
}

double Timeline::nextStop() const
{
    if (const auto main = m_tracks.find(Track::Main); main != m_tracks.end())
        return main->second.front().end();
    double last = m_time;
    for (const auto &[track, steps] : m_tracks)
        last = std::max(last, steps.back().end());
    return last;
}

void Timeline::advanceTo(double time, bool skipped)
{
    if (time <= m_time)
        return;
    const double passed = time - std::exchange(m_time, time);
    if (m_listener)
        m_listener(passed / m_haste, skipped);
}

void Timeline::runTo(double time, bool skipped)
{
    const std::uint64_t run = ++m_runs;
    while (!m_tracks.empty()) {
        const auto soonest = std::ranges::min_element(m_tracks, {}, [](const auto &track) {
            return std::pair(track.second.front().end(), track.second.front().serial);
        });
        if (soonest->second.front().end() > time + instant)
            break;
        const Step step = std::move(soonest->second.front());
        soonest->second.pop_front();
        if (soonest->second.empty())
            m_tracks.erase(soonest);
        advanceTo(step.end(), skipped);
        step.tick(step.duration);
        if (run != m_runs)
            return;
    }

    std::vector<Step> running;
    for (const auto &[track, steps] : m_tracks) {
        advanceTo(time, skipped);
        if (steps.front().start <= m_time)
            running.push_back(steps.front());
    }
    for (size_t index = 0; index < running.size() && run == m_runs; ++index)
        running[index].tick(m_time - running[index].start);
}

} // namespace rw
