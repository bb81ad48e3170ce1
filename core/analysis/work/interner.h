#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace rw {

/// Numbers distinct sequences from 0, in the order in which they are first seen, and stores them end to end.
template <typename Word>
class Interner
{
public:
    /// `words` must not point into this interner.
    std::uint32_t intern(std::span<const Word> words)
    {
        const std::uint32_t hash = hashOf(words);
        size_t at = hash & (m_slots.size() - 1);
        for (; m_slots[at].id != none; at = (at + 1) & (m_slots.size() - 1)) {
            if (m_slots[at].hash == hash && std::ranges::equal((*this)[m_slots[at].id], words))
                return m_slots[at].id;
        }
        const std::uint32_t id = size();
        m_slots[at] = {hash, id};
        m_words.insert(m_words.end(), words.begin(), words.end());
        m_starts.push_back(m_words.size());
        if (m_starts.size() * 2 > m_slots.size())
            grow();
        return id;
    }

    std::span<const Word> operator[](size_t id) const
    {
        return {m_words.data() + m_starts[id], m_starts[id + 1] - m_starts[id]};
    }

    std::uint32_t size() const { return std::uint32_t(m_starts.size() - 1); }
    const std::vector<Word> &words() const { return m_words; }
    size_t bytes() const
    {
        return m_words.capacity() * sizeof(Word) + m_starts.capacity() * sizeof(size_t) + m_slots.size() * sizeof(Slot);
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t id = none;
    };

    static std::uint32_t hashOf(std::span<const Word> words)
    {
        constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
        std::uint64_t hash = words.size();
        for (const Word word : words)
            hash = ((hash << 26 | hash >> 38) ^ std::uint64_t(word)) * odd;
        return std::uint32_t(hash >> 32);
    }

    void grow()
    {
        std::vector<Slot> larger(m_slots.size() * 2);
        for (const Slot slot : m_slots) {
            if (slot.id == none)
                continue;
            size_t at = slot.hash & (larger.size() - 1);
            while (larger[at].id != none)
                at = (at + 1) & (larger.size() - 1);
            larger[at] = slot;
        }
        m_slots = std::move(larger);
    }

    std::vector<Word> m_words;
    std::vector<size_t> m_starts{0};
    std::vector<Slot> m_slots = std::vector<Slot>(64);
};

} // namespace rw
