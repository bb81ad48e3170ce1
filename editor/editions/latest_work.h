#pragma once

#include "core/base/job.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace rw {

/// Runs one piece of work at a time on another thread. Starting the next cancels the last.
class LatestWork : public QObject
{
public:
    /// Hands something to the UI thread, where it is dropped if the work has been cancelled by then.
    using Post = std::function<void(const std::function<void()> &)>;

    LatestWork();
    ~LatestWork() override;

    /// `work` may throw Cancelled.
    void start(const std::function<void(Job &, const Post &)> &work);
    void cancel() { m_job->cancel(); }

private:
    std::shared_ptr<Job> m_job = std::make_shared<Job>();
    QThreadPool m_pool;
};

} // namespace rw
