#pragma once

#include "core/base/job.h"

#include <cstdint>
#include <vector>

namespace rw::balancing {

/// All the pays of a machine that have one value.
struct PayLevel {
    double old = 0;
    /// The RTP that each unit of it gives.
    double yield = 0;
};

/// Whole numbers from 1, and multiples of 5 above 20.
bool isTidyPay(double pay);

/// A tidy pay for each of the rising `levels`, never falling, whose yields add up to within `tolerance` of `wanted`
/// and which are as near as can be to the old proportions. Failing that, those that come nearest to `wanted`.
std::vector<std::int64_t> wholePays(const std::vector<PayLevel> &levels, double wanted, double tolerance,
                                    const Job &job);

} // namespace rw::balancing
