#pragma once

#include <atomic>

namespace rw {

/// Thrown by long work once its Job is cancelled.
struct Cancelled {
};

/// Shared between long work and whoever waits for it. Safe to use from any thread, and cancel() from a signal handler.
class Job
{
public:
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled.load(std::memory_order_relaxed); }
    void throwIfCancelled() const
    {
        if (isCancelled())
            throw Cancelled();
    }

    /// From 0 to 1.
    double progress() const { return m_progress; }
    void setProgress(double share) { m_progress = share; }

    /// Set as soon as exact work is known to be out of reach.
    bool isSimulating() const { return m_simulating; }
    void setSimulating() { m_simulating = true; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<bool> m_simulating = false;
    std::atomic<double> m_progress = 0;
};

} // namespace rw
