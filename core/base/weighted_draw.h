#pragma once

#include "core/base/random.h"

#include <vector>

namespace rw {

/// Draws an index in exact proportion to its weight, in constant time (Walker's alias method, in whole numbers).
class WeightedDraw
{
public:
    explicit WeightedDraw(const std::vector<std::uint64_t> &weights);

    int draw(Random &random) const
    {
        const std::uint64_t index = random.below(m_buckets.size());
        if (m_even)
            return int(index);
        return random.below(m_total) < m_buckets[index].own ? int(index) : m_buckets[index].alias;
    }

    bool isEven() const { return m_even; }

private:
    struct Bucket {
        /// Out of `m_total`; the rest goes to `alias`.
        std::uint64_t own = 0;
        int alias = 0;
    };

    std::vector<Bucket> m_buckets;
    std::uint64_t m_total = 0;
    bool m_even = true;
};

} // namespace rw
