#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace rw {

struct Start {
    int feature = 0;
    std::int64_t times = 0;
    auto operator<=>(const Start &) const = default;
};

/// The features that a spin starts, by rising index.
using Starts = std::vector<Start>;

inline void addStart(Starts &starts, int feature, std::int64_t times)
{
    const auto at = std::ranges::lower_bound(starts, feature, {}, &Start::feature);
    if (at != starts.end() && at->feature == feature)
        at->times += times;
    else
        starts.insert(at, {feature, times});
}

} // namespace rw
