#include "core/analysis/compiled/scatter_screen.h"

namespace rw {

ScatterScreen::ScatterScreen(const SpinRules &spin, const Combinations &combinations, const std::vector<Tumbles> &reels)
    : counts(reels.size())
    , mostFrom(reels.size() + 1)
{
    for (size_t reel = 0; reel < reels.size(); ++reel)
        counts[reel].resize(reels[reel].faces.size());
    size_t shift = 0;
    for (const int rule : rulesOfKind(spin, RuleKind::Scatter)) {
        if (combinations.firstOf(rule) == combinations.firstOf(rule + 1))
            continue;
        if (shift == 64)
            throw OutOfReach();
        const auto smallest = std::clamp<std::int64_t>(combinations[combinations.firstOf(rule)].count, 0, 128);
        bias |= std::uint64_t(128 - smallest) << shift;
        (spin.rules[rule].tumbles ? tumbling : last) |= std::uint64_t(128) << shift;
        addCounts(spin, scatterReading(spin, spin.rules[rule]), reels, shift);
        shift += 8;
    }
}

void ScatterScreen::addCounts(const SpinRules &spin, const Reading &reading, const std::vector<Tumbles> &reels,
                              size_t shift)
{
    Code later = 0;
    for (size_t reel = reels.size(); reel-- > 0;) {
        const ReelRules &strip = spin.reels[reel];
        for (size_t face = 0; face < counts[reel].size(); ++face)
            counts[reel][face] |= reading.of(reels[reel].faces[face], strip.rows) << shift;
        Code most = 0;
        for (size_t stop = 0; stop < strip.symbols.size(); ++stop)
            most = std::max(most, counts[reel][reels[reel].faceOfState[stop]] >> shift & 255);
        later += most;
        mostFrom[reel] |= later << shift;
    }
}

} // namespace rw
