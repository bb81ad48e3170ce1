#pragma once

#include "core/analysis/engine/board_window.h"

namespace rw {

/// Rules out most of some rules at a glance. Each needs some reels to show one of its symbols.
class BoardSieve
{
public:
    size_t size() const { return m_size; }

    void add(unsigned reels, const SymbolMask &symbols, const SpinRules &spin)
    {
        m_bits.resize(boardSide);
        const std::uint64_t bit = std::uint64_t(1) << m_size++ % 64;
        for (size_t reel = 0; reel < spin.reels.size(); ++reel) {
            const bool isNeeded = (reels >> reel & 1) != 0;
            m_reels = isNeeded ? std::max(m_reels, reel + 1) : m_reels;
            m_isTall = m_isTall || (isNeeded && spin.reels[reel].rows > 4);
            for (size_t symbol = 0; symbol < symbols.size(); ++symbol)
                m_bits[reel][symbol] |= !isNeeded || symbols[symbol] ? bit : 0;
        }
        m_all |= bit;
    }

    /// Calls `visit(index)` for those that pass, and perhaps for others.
    template <typename Visit>
    void forEachPassing(const BoardWindow &window, Visit visit) const
    {
        std::uint64_t passing = m_all;
        for (size_t reel = 0; reel < m_reels; ++reel) {
            const std::array<std::uint64_t, 256> &bits = m_bits[reel];
            const auto ofFour = [&](std::uint64_t cells) {
                return bits[cells & 255] | bits[cells >> 8 & 255] | bits[cells >> 16 & 255] | bits[cells >> 24 & 255];
            };
            passing &= ofFour(window.columns[reel]) | (m_isTall ? ofFour(window.columns[reel] >> 32) : 0);
        }
        for (; passing != 0; passing &= passing - 1) {
            for (auto index = size_t(std::countr_zero(passing)); index < m_size; index += 64)
                visit(index);
        }
    }

private:
    /// By reel and symbol. Past 64, rules share bits.
    std::vector<std::array<std::uint64_t, 256>> m_bits;
    std::uint64_t m_all = 0;
    size_t m_size = 0;
    size_t m_reels = 0;
    bool m_isTall = false;
};

} // namespace rw
