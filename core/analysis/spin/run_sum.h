#pragma once

#include "core/analysis/work/numbers.h"
#include "core/machine/limits.h"
#include "core/rules/spin_rules.h"

#include <array>
#include <optional>

namespace rw {

/// How often each symbol and rule is on the unweighted strips of a spin without patterns.
struct StripCounts {
    static constexpr size_t mostRules = 64;
    static constexpr size_t mostSymbols = 64;

    /// The cycle must fit one word.
    explicit StripCounts(const SpinRules &spin);

    std::uint64_t fitsIn(size_t symbol) const { return naturalIn[symbol] | helpingIn[symbol]; }

    /// By symbol: a bit for each rule.
    std::array<std::uint64_t, mostSymbols> naturalIn{};
    std::array<std::uint64_t, mostSymbols> helpingIn{};
    std::vector<size_t> wilds;
    /// By reel; then by symbol, and by rule for its natural symbols.
    std::vector<std::array<std::uint32_t, mostSymbols>> ofSymbol;
    std::vector<std::array<std::uint32_t, mostRules>> ofRule;
    /// By reel: in how many ways it and the later reels can stop.
    std::array<std::uint64_t, limits::reels + 1> stopsFrom{};
};

/// What one line wins over the whole cycle, in hundredths. It gives nothing unless the line rules are runs from the
/// left that are quick to follow, and count only the wilds that help.
std::optional<Wide> sumOfRuns(const SpinRules &spin, const StripCounts &counts);

} // namespace rw
