#pragma once

#include "core/analysis/work/parallel.h"
#include "core/base/job.h"

#include <condition_variable>
#include <mutex>
#include <string>

namespace rw {

using TextSink = std::function<void(std::string_view)>;

/// Hands the text of tasks that run side by side to a sink, in the order of the tasks. A worker that is ahead waits, so
/// each holds only a few megabytes.
class OrderedOutput
{
public:
    OrderedOutput(TextSink sink, Job &job)
        : m_sink(std::move(sink))
        , m_job(job)
    {
    }

    /// As runWorkers(). Each task that is taken must end in finish(). Throws Cancelled too.
    void run(int threads, std::int64_t taskCount, const std::function<void(Tasks &)> &worker)
    {
        m_taskCount = taskCount;
        runWorkers(threads, taskCount, [&](Tasks &tasks) {
            try {
                worker(tasks);
            } catch (const Cancelled &) {
                giveUp();
            } catch (...) {
                giveUp();
                throw;
            }
        });
        if (m_hasFailed)
            throw Cancelled();
    }

    /// Takes the task's text so far, if there is much of it.
    void offer(std::int64_t task, std::string &text)
    {
        constexpr size_t mostHeld = 8 << 20;
        if (text.size() > mostHeld)
            pass(task, text);
    }

    void finish(std::int64_t task, std::string &text)
    {
        pass(task, text);
        m_job.setProgress(double(task + 1) / double(m_taskCount));
        const std::scoped_lock lock(m_mutex);
        ++m_turn;
        m_changed.notify_all();
    }

private:
    void pass(std::int64_t task, std::string &text)
    {
        {
            std::unique_lock lock(m_mutex);
            m_changed.wait(lock, [&] { return m_turn == task || m_hasFailed; });
            if (m_hasFailed)
                throw Cancelled();
        }
        m_sink(text);
        text.clear();
    }

    void giveUp()
    {
        const std::scoped_lock lock(m_mutex);
        m_hasFailed = true;
        m_changed.notify_all();
    }

    TextSink m_sink;
    Job &m_job;
    std::int64_t m_taskCount = 1;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::int64_t m_turn = 0;
    bool m_hasFailed = false;
};

} // namespace rw
