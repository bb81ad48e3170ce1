#pragma once

#include <deque>
#include <mutex>

namespace rw {

/// The answers to the latest questions. Any number of threads may share it.
template <typename Question, typename Answer, size_t Capacity = 512>
class Recollection
{
public:
    /// Unlocked while `workOut` runs, so that nobody waits for another's work.
    template <typename WorkOut>
    Answer to(const Question &question, WorkOut workOut)
    {
        std::unique_lock lock(m_mutex);
        for (const auto &[asked, answer] : m_answers) {
            if (asked == question)
                return answer;
        }
        lock.unlock();
        Answer answer = workOut();
        lock.lock();
        m_answers.emplace_front(question, answer);
        if (m_answers.size() > Capacity)
            m_answers.pop_back();
        return answer;
    }

private:
    std::mutex m_mutex;
    std::deque<std::pair<Question, Answer>> m_answers;
};

} // namespace rw
