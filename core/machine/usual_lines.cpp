#include "core/machine/edits.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace rw {
namespace {

constexpr size_t mostCandidates = 20'000;

/// Adds the completions of `line` whose steps between reels add up to exactly `travel` more rows.
void addLines(std::vector<Line> &found, Line &line, const std::vector<int> &rows, int travel)
{
    if (line.size() == rows.size()) {
        if (travel == 0)
            found.push_back(line);
        return;
    }
    for (int row = 0; row < rows[line.size()] && found.size() < mostCandidates; ++row) {
        if (const int step = line.empty() ? 0 : std::abs(row - line.back()); step <= travel) {
            line.push_back(row);
            addLines(found, line, rows, travel - step);
            line.pop_back();
        }
    }
}

/// Lower is more usual: straight, then without jumps, then balanced, then with few turns, then tall.
auto rank(const Line &line, const std::vector<int> &rows)
{
    int jumps = 0, turns = 0, direction = 0, flats = 0;
    bool mirrored = true, rotated = true;
    for (size_t reel = 0; reel < line.size(); ++reel) {
        const size_t opposite = line.size() - 1 - reel;
        mirrored = mirrored && line[reel] == line[opposite];
        rotated = rotated && line[reel] + line[opposite] == rows[reel] - 1;
        const int step = reel ? line[reel] - line[reel - 1] : 0;
        jumps += std::abs(step) > 1 ? 1 : 0;
        flats += step == 0 ? 1 : 0;
        turns += step * direction < 0 ? 1 : 0;
        direction = step ? step : direction;
    }
    const int height = std::ranges::max(line) - std::ranges::min(line);
    const int offCentre = height == 0 ? std::abs(2 * line[0] - (rows[0] - 1)) : 0;
    return std::tuple(height > 0, jumps, !(mirrored || rotated), turns > 1, -height, flats, offCentre, line);
}

} // namespace

std::vector<Line> usualLines(const std::vector<int> &rows, int count)
{
    std::vector<Line> lines;
    if (rows.empty())
        return lines;
    const int longestTravel = (std::ranges::max(rows) - 1) * (int(rows.size()) - 1);
    Line line;
    for (int travel = 0; travel <= longestTravel && lines.size() < mostCandidates; ++travel)
        addLines(lines, line, rows, travel);
    std::ranges::sort(lines, {}, [&](const Line &candidate) { return rank(candidate, rows); });
    lines.resize(std::min(lines.size(), size_t(count)));
    return lines;
}

} // namespace rw
