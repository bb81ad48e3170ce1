#pragma once

#include <QAbstractAnimation>

#include <deque>
#include <map>

namespace rw {

/// Runs steps on the animation clock, and sleeps when there are none. The steps of a track follow one another, and
/// tracks run side by side. Times are in milliseconds since play() or clear(), and stand still while it sleeps.
class Timeline : public QAbstractAnimation
{
public:
    enum class Track { Main };
    /// It gets the time since its step began, and last of all the step's duration. It may be given any of the times
    /// before that or none, so what it shows must follow from the time alone.
    using Tick = std::function<void(double)>;

    /// Starts afresh with the steps that `script` adds, which may add more as they run. To go back, seek() runs the
    /// script again, so it must first put back all that those steps change.
    void play(std::function<void()> script);
    /// Drops the steps and the script.
    void clear();

    void add(double duration, Tick tick, Track track = Track::Main);
    void call(std::function<void()> action, Track track = Track::Main);
    void wait(double duration, Track track = Track::Main);
    /// A new track, which begins when the steps that are now on `from` have run.
    Track fork(Track from = Track::Main);
    /// What is added to `into` from now on waits for the steps that are now on `track`.
    void join(Track track, Track into = Track::Main);

    /// `listener` is told of each stretch of time, at the normal haste, before the steps show it.
    void onAdvance(std::function<void(double milliseconds, bool skipped)> listener)
    {
        m_listener = std::move(listener);
    }

    /// When the steps that are now on the main track will have run.
    double plannedEnd() const { return endOf(Track::Main); }
    double time() const { return m_time; }
    /// Shows what playing would have shown at `time`, earlier or later, or else the end.
    void seek(double time);
    bool isSeeking() const { return m_seeking; }
    /// Ends the main track's step, and takes the other tracks as far. With no such step, it ends them all.
    void skip();

    /// 2 plays twice as fast.
    void setSpeed(double speed) { m_speed = speed; }
    double speed() const { return m_speed; }
    /// While it is held, only skip() and seek() move it.
    void setHeld(bool held) { m_held = held; }
    /// The player's fast mode, on top of the speed.
    void setHaste(double haste) { m_haste = haste; }
    double pace() const { return m_speed * m_haste; }

private:
    struct Step {
        double start;
        double duration;
        /// Of steps that end together, the one that was added first runs first.
        std::uint64_t serial;
        Tick tick;
        double end() const { return start + duration; }
    };

    int duration() const override { return -1; }
    void updateCurrentTime(int now) override;
    double endOf(Track track) const;
    double nextStop() const;
    void runTo(double time, bool skipped = false);
    void advanceTo(double time, bool skipped);

    /// None is empty.
    std::map<Track, std::deque<Step>> m_tracks;
    std::function<void()> m_script;
    std::function<void(double, bool)> m_listener;
    double m_time = 0;
    std::uint64_t m_stepsAdded = 0;
    int m_forks = 0;
    /// Counts runs and clearings, so that a run gives way to one that a step has started.
    std::uint64_t m_runs = 0;
    double m_speed = 1;
    double m_haste = 1;
    bool m_held = false;
    bool m_seeking = false;
    int m_lastClock = 0;
};

} // namespace rw
