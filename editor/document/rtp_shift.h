#pragma once

#include "core/analysis/analyser.h"
#include "editor/document/analyst.h"

namespace rw {

/// An earlier state of the machine.
struct EarlierMachine {
    Machine machine;
    /// The returns that are known exactly.
    std::map<Wager, double> returns;
};

/// How far the RTP has moved from that of an earlier machine. Where both are exact it is their difference. Otherwise
/// the two are played on the same random numbers, off the UI thread, and the interval narrows.
class RtpShift : public QObject
{
    Q_OBJECT

public:
    explicit RtpShift(const Analyst &analyst);
    ~RtpShift() override;

    /// Call after each of the analyst's updates. With null there is nothing to compare.
    void follow(const std::shared_ptr<EarlierMachine> &before);
    /// Its error is 0 where it is exact.
    const std::optional<RtpChange> &change() const { return m_change; }
    /// Whether there is none yet, but may soon be.
    bool isAwaited() const { return m_awaited && !m_change; }

signals:
    void updated();

private:
    void measure(const Machine &machine, const Game &after, const std::shared_ptr<Job> &job);
    void post(const std::shared_ptr<Job> &job, const std::function<void()> &take);

    const Analyst &m_analyst;
    std::shared_ptr<EarlierMachine> m_before;
    std::shared_ptr<const Game> m_after;
    std::optional<RtpChange> m_change;
    bool m_awaited = false;
    std::shared_ptr<Job> m_job = std::make_shared<Job>();
    QThreadPool m_pool;
};

} // namespace rw
