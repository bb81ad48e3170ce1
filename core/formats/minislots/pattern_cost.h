#pragma once

#include <cstdint>
#include <string_view>

namespace rw::minislots {

/// How a function of Lua's string library searches.
struct PatternSearch {
    std::string_view subject;
    std::string_view pattern;
    size_t start = 0;
    /// Whether a leading "^" anchors the pattern; in gmatch it does not.
    bool anchors = true;
    bool findsAll = false;
    /// The work done for each match, as in copying a replacement.
    std::int64_t stepsPerMatch = 1;
};

/// The steps that Lua's matcher would take, counted by a dry run that gives up just above `most`.
/// That matcher backtracks and cannot be interrupted, so it may only be given work that is known to end.
std::int64_t patternCost(const PatternSearch &search, std::int64_t most);

} // namespace rw::minislots
