#pragma once

#include "core/analysis/compiled/scatter_table.h"

namespace rw {

/// The chance of having won so much and seen these scatters.
struct PartialWin {
    Money win = 0;
    double chance = 0;
    ScatterState scatters = 0;
};

/// Adds up the chances of equal partial wins. An entry stays even if its chance underflows to 0.
class ChanceTable
{
public:
    void add(Money win, ScatterState scatters, double chance)
    {
        size_t at = slotOf(win, scatters);
        for (; m_slots[at].win != vacant; at = (at + 1) & (m_slots.size() - 1)) {
            if (m_slots[at].win == win && m_slots[at].scatters == scatters) {
                m_slots[at].chance += chance;
                return;
            }
        }
        if (win > largestSpinWin)
            throwSpinTooLarge();
        m_slots[at] = {win, chance, scatters};
        m_used.push_back(at);
        if (m_used.size() * 3 > m_slots.size())
            grow();
    }

    /// Appends the entries in the order in which they came, and empties the table.
    void moveTo(std::vector<PartialWin> &entries)
    {
        for (const size_t at : m_used) {
            entries.push_back(m_slots[at]);
            m_slots[at].win = vacant;
        }
        m_used.clear();
    }

    size_t size() const { return m_used.size(); }
    size_t bytes() const { return m_slots.size() * sizeof(PartialWin) + m_used.capacity() * sizeof(size_t); }

private:
    static constexpr Money vacant = -1;

    size_t slotOf(Money win, ScatterState scatters) const
    {
        const std::uint64_t mixed = (std::uint64_t(win) + scatters * 0xD1B54A32D192ED03) * 0x9E3779B97F4A7C15;
        return size_t((mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9 >> m_shift);
    }

    void grow()
    {
        std::vector<PartialWin> entries;
        moveTo(entries);
        m_slots.assign(m_slots.size() * 2, {vacant});
        --m_shift;
        for (const PartialWin &entry : entries)
            add(entry.win, entry.scatters, entry.chance);
    }

    std::vector<PartialWin> m_slots = std::vector<PartialWin>(256, {vacant});
    int m_shift = 56;
    std::vector<size_t> m_used;
};

} // namespace rw
