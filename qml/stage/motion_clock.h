#pragma once

#include "core/theme/moments.h"

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace rw {

/// The time of the stage's motion, and the moments that have come. A show's timeline drives it; between shows it runs
/// by itself, for as long as frames ask it to.
class MotionClock : public QObject
{
    Q_OBJECT

public:
    enum class Pace { Rest, Ambient, Full };

    MotionClock();

    const MotionTime &time() const { return m_time; }
    /// Each takes a moment with its subject. One that lasts goes on until end().
    void begin(const std::string &moment, std::vector<CellPlace> cells = {});
    void mark(const std::string &moment, std::vector<CellPlace> cells = {});
    /// Ends all that answer to `binding` or, without one, all.
    void end(const std::string &binding = {});
    void forget(const std::function<bool(const Occurrence &)> &isSpent);
    /// Goes back to what time() gave, or to the very start.
    void restart(MotionTime time = {});
    /// Idle motion does not leap with what is `skipped`.
    void advance(double milliseconds, bool skipped = false);

    void setReduced(bool reduced);
    /// A pose holds the clock, and a still one shows no motion at all.
    void setPosed(bool held, bool still);
    void setDriven(bool driven);
    /// Nobody is there, so it does not run by itself.
    void setDozing(bool dozing);
    bool isDozing() const { return m_dozing; }
    /// A frame has been made: the next is due at that pace.
    void keepPace(Pace pace);
    bool isTicking() const { return m_ticker.isActive(); }

signals:
    void changed();
    void began(const rw::Occurrence &occurrence);
    /// The list of occurrences has changed.
    void logged();
    void advanced(bool skipped);
    void restarted();

private:
    void add(Occurrence occurrence);
    void applyModes();

    MotionTime m_time;
    QTimer m_ticker;
    /// Invalid unless it is running by itself.
    QElapsedTimer m_sinceTick;
    bool m_reduced = false;
    bool m_held = false;
    bool m_still = false;
    bool m_driven = false;
    bool m_dozing = false;
};

} // namespace rw
