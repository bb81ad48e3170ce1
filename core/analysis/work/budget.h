#pragma once

#include "core/base/job.h"

#include <cmath>
#include <cstddef>

namespace rw {

/// Thrown where a method would pass its Budget, or cannot serve a machine; the caller tries another.
struct OutOfReach {
    bool forMemory = false;
};

/// The time and memory that some work may take. Time is counted in modelled nanoseconds of one core and never read
/// from a clock, so the same machine gets the same method on every computer.
class Budget
{
public:
    Budget(Job &job, double seconds, size_t bytes)
        : m_job(job)
        , m_nanosLeft(seconds * 1e9)
        , m_bytes(bytes)
    {
    }

    Job &job() const { return m_job; }
    size_t bytes() const { return m_bytes; }
    bool isPatient() const { return std::isinf(m_nanosLeft); }
    double nanosLeft() const { return m_nanosLeft; }
    double spent() const { return m_spent; }
    bool allows(double nanos) const { return nanos <= m_nanosLeft; }

    /// Gives up now over work that is still to come.
    void expect(double nanos) const
    {
        if (!allows(nanos))
            throw OutOfReach();
    }

    /// Also the point at which work is cancelled.
    void spend(double nanos)
    {
        m_job.throwIfCancelled();
        expect(nanos);
        m_nanosLeft -= nanos;
        m_spent += nanos;
    }

    /// States how much memory the work holds now.
    void hold(size_t bytes) const
    {
        if (bytes > m_bytes)
            throw OutOfReach{.forMemory = true};
    }

    /// The part of the job's progress that report() fills.
    void setProgressRange(double from, double to)
    {
        m_from = from;
        m_to = to;
    }

    /// A budget of its own with so many seconds, whose report() fills the same range.
    Budget part(double seconds) const
    {
        Budget own(m_job, seconds, m_bytes);
        own.setProgressRange(m_from, m_to);
        return own;
    }

    /// A copy whose report() fills only that stretch of this one's range.
    Budget stretch(double from, double to) const
    {
        Budget part = *this;
        part.setProgressRange(m_from + from * (m_to - m_from), m_from + to * (m_to - m_from));
        return part;
    }

    void report(double share) const
    {
        if (const double progress = m_from + share * (m_to - m_from); progress > m_job.progress())
            m_job.setProgress(progress);
    }

private:
    Job &m_job;
    double m_nanosLeft;
    double m_spent = 0;
    size_t m_bytes;
    double m_from = 0;
    double m_to = 0;
};

} // namespace rw
