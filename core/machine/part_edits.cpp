#include "core/machine/part_edits.h"

#include "core/base/overloaded.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace rw {
namespace {

/// Calls `keeps(id)` on every symbol that the parts name, and takes out those for which it is false. Gives how many
/// parts could not do without theirs.
size_t siftSymbols(SpinDesign &spin, const std::function<bool(std::string &)> &keeps)
{
    const auto survives = [&]<typename List>(List &list, auto idOf) {
        List kept;
        for (auto &entry : list) {
            if (keeps(std::invoke(idOf, entry)))
                kept.push_back(entry);
        }
        return std::exchange(list, kept).empty() || !kept.empty();
    };
    const auto sift = [&](SymbolSet &set) { return survives(set, std::identity()); };
    const Overloaded keepsModifier{
        [&](Replacement &each) { return survives(each.with, &StripEntry::symbol) && keeps(each.symbol); },
        [&](auto &each) {
            sift(each.keep);
            return keeps(each.symbol);
        }};
    size_t dropped = std::erase_if(spin.modifiers, [&](Modifier &each) { return !std::visit(keepsModifier, each); });
    dropped += std::erase_if(spin.boosts, [&](Boost &boost) { return !sift(boost.of); });
    if (spin.sticky && !sift(spin.sticky->symbols)) {
        spin.sticky.reset();
        ++dropped;
    }
    if (spin.meter && !sift(spin.meter->of)) {
        spin.meter.reset();
        ++dropped;
    }
    return dropped;
}

void reshapeHeights(std::vector<WeightedNumbers> &heights, const std::vector<int> &rows)
{
    if (heights.empty())
        return;
    heights.resize(rows.size(), WeightedNumbers(heights.back()));
    for (size_t reel = 0; reel < rows.size(); ++reel) {
        for (WeightedNumber &height : heights[reel])
            height.number = std::min<std::int64_t>(height.number, rows[reel]);
    }
}

} // namespace

void renameSymbolInParts(SpinDesign &spin, const std::string &from, const std::string &to)
{
    siftSymbols(spin, [&](std::string &id) {
        id = id == from ? to : id;
        return true;
    });
}

size_t forgetSymbolInParts(SpinDesign &spin, const std::string &id)
{
    return siftSymbols(spin, [&](const std::string &each) { return each != id; });
}

size_t reshapeParts(SpinDesign &spin, const std::vector<int> &rows)
{
    reshapeHeights(spin.heights, rows);
    size_t dropped = std::erase_if(spin.modifiers, [&](Modifier &modifier) {
        auto *placement = std::get_if<Placement>(&modifier);
        return placement && !keepReels(placement->reels, rows.size());
    });
    dropped += std::erase_if(spin.boosts, [&](Boost &boost) { return !keepReels(boost.counting.reels, rows.size()); });
    if (spin.meter && !keepReels(spin.meter->counting.reels, rows.size())) {
        spin.meter.reset();
        ++dropped;
    }
    return dropped;
}

bool keepReels(std::vector<int> &reels, size_t count)
{
    return std::erase_if(reels, [&](int reel) { return reel >= int(count); }) == 0 || !reels.empty();
}

} // namespace rw
