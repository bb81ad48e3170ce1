#include "app/progress.h"

#include <algorithm>
#include <condition_variable>
#include <iostream>
#include <mutex>

#include <unistd.h>

namespace rw {
namespace {

std::atomic<Job *> interruptible = nullptr;

void interrupt(int)
{
    if (Job *job = interruptible)
        job->cancel();
}

std::string barText(const std::string &label, double share)
{
    constexpr size_t width = 24;
    share = std::clamp(share, 0.0, 1.0);
    std::string bar(size_t(share * width), '#');
    bar.resize(width, '.');
    return label + " [" + bar + "] " + std::to_string(int(share * 100)) + '%';
}

void paint(const std::stop_token &stop, const Job &job, const std::string &label)
{
    constexpr std::string_view clearLine = "\r\x1b[K";
    const std::string simulating = tr("Too large for exact work; simulating");
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    bool shown = false;
    while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); })) {
        std::cerr << clearLine << barText(job.isSimulating() ? simulating : label, job.progress()) << std::flush;
        shown = true;
    }
    if (shown)
        std::cerr << clearLine << std::flush;
}

} // namespace

Progress::Progress(Job &job, std::string label)
{
    interruptible = &job;
    struct sigaction action{};
    action.sa_handler = interrupt;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, &m_previous);
    if (isatty(STDERR_FILENO) != 0)
        m_painter = std::jthread(paint, std::cref(job), std::move(label));
}

Progress::~Progress()
{
    // After one Ctrl-C the next must not cut the results short: `timeout` sends the signal twice.
    if (!interruptible.exchange(nullptr)->isCancelled())
        sigaction(SIGINT, &m_previous, nullptr);
}

Option threadsOption()
{
    return {"threads", "T", tr("How many threads to use (default: one per core); the result is the same")};
}

int threadsFrom(const Arguments &arguments)
{
    constexpr int mostThreads = 1024;
    return int(arguments.whole("threads", 0, 1, mostThreads));
}

} // namespace rw
