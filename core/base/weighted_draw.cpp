#include "core/base/weighted_draw.h"

#include <numeric>

namespace rw {

WeightedDraw::WeightedDraw(const std::vector<std::uint64_t> &weights)
    : m_buckets(weights.size())
    , m_total(std::accumulate(weights.begin(), weights.end(), std::uint64_t(0)))
{
    std::vector<__uint128_t> shares;
    std::vector<int> under;
    std::vector<int> over;
    for (int index = 0; index < std::ssize(weights); ++index) {
        m_even = m_even && weights[index] == weights[0];
        m_buckets[index] = {m_total, index};
        shares.push_back(__uint128_t(weights[index]) * weights.size());
        (shares.back() < m_total ? under : over).push_back(index);
    }
    while (!under.empty()) {
        const int taker = under.back();
        const int giver = over.back();
        under.pop_back();
        m_buckets[taker] = {std::uint64_t(shares[taker]), giver};
        shares[giver] -= m_total - shares[taker];
        if (shares[giver] < m_total) {
            over.pop_back();
            under.push_back(giver);
        }
    }
}

} // namespace rw
