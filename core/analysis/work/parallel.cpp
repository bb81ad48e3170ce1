#include "core/analysis/work/parallel.h"

#include <algorithm>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace rw {

void runWorkers(int threads, std::int64_t taskCount, const std::function<void(Tasks &)> &worker)
{
    Tasks tasks(taskCount);
    std::exception_ptr failure;
    std::mutex mutex;
    const auto guarded = [&] {
        try {
            worker(tasks);
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failure = failure ? failure : std::current_exception();
            tasks.abandon();
        }
    };

    const std::int64_t wanted = threads > 0 ? threads : int(std::thread::hardware_concurrency());
    const std::int64_t workers = std::min(wanted, taskCount);
    // This thread only waits. Its heap holds the tables that all read, and what it wrote between them would keep
    // taking those cache lines from the others.
    std::vector<std::thread> others;
    try {
        while (workers > 1 && std::ssize(others) < workers)
            others.emplace_back(guarded);
    } catch (const std::system_error &) {
        // The threads that did start take all the tasks, with the same result.
    }
    if (others.empty())
        guarded();
    for (std::thread &other : others)
        other.join();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace rw
