#include "core/analysis/compiled/tumbles.h"

#include "core/analysis/work/interner.h"

namespace rw {

Tumbles::Tumbles(const ReelRules &reel, Budget &budget)
{
    constexpr size_t mostSteps = 1 << 19;
    if (reel.rows > mostRows)
        throw OutOfReach();
    Interner<SymbolIndex> seenFaces;
    Interner<std::uint32_t> states;
    const auto stateOf = [&](const Column &column, int top) {
        const std::uint32_t face = seenFaces.intern(std::span(column).first(size_t(reel.rows)));
        if (face == faces.size())
            faces.push_back(column);
        return states.intern(std::array{face, std::uint32_t(top)});
    };
    for (int stop = 0; stop < reel.length(); ++stop)
        stateOf(landedColumn(reel, stop), landedTop(reel, stop));

    const unsigned masks = 1U << reel.rows;
    for (std::uint32_t state = 0; state < states.size(); ++state) {
        budget.spend(50.0 * masks);
        if (size_t(states.size()) * masks > mostSteps)
            throw OutOfReach();
        const std::uint32_t face = faceOfState.emplace_back(states[state][0]);
        for (unsigned removed = 0; removed < masks; ++removed) {
            Column column = faces[face];
            int top = int(states[state][1]);
            refill(reel, removed, column, top);
            next.push_back(stateOf(column, top));
        }
    }
}

} // namespace rw
