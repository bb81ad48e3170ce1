#include "editor/editions/latest_work.h"

namespace rw {

LatestWork::LatestWork()
{
    m_pool.setMaxThreadCount(1);
}

LatestWork::~LatestWork()
{
    cancel();
    m_pool.waitForDone();
}

void LatestWork::start(const std::function<void(Job &, const Post &)> &work)
{
    cancel();
    m_job = std::make_shared<Job>();
    m_pool.start([this, work, job = m_job] {
        const Post post = [this, job](const std::function<void()> &take) {
            QMetaObject::invokeMethod(this, [job, take] {
                if (!job->isCancelled())
                    take();
            });
        };
        try {
            job->throwIfCancelled();
            work(*job, post);
        } catch (const Cancelled &) {
            // Newer work has taken its place.
        }
    });
}

} // namespace rw
