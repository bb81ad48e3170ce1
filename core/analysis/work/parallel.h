#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

namespace rw {

/// Hands out the numbers from 0 to `count` - 1, each once, to any thread.
class Tasks
{
public:
    explicit Tasks(std::int64_t count)
        : m_count(count)
    {
    }

    std::optional<std::int64_t> take()
    {
        const std::int64_t task = m_next++;
        return task < m_count && !isAbandoned() ? std::optional(task) : std::nullopt;
    }

    /// True once a worker has failed, so that the others need not finish.
    bool isAbandoned() const { return m_abandoned.load(std::memory_order_relaxed); }
    void abandon() { m_abandoned = true; }

private:
    std::int64_t m_count;
    std::atomic<bool> m_abandoned = false;
    /// On a cache line of its own: the flag above is read on every spin.
    alignas(64) std::atomic<std::int64_t> m_next = 0;
};

/// Runs `worker` on up to `threads` threads (0 for one per core), and waits. Rethrows the first exception.
void runWorkers(int threads, std::int64_t taskCount, const std::function<void(Tasks &)> &worker);

} // namespace rw
