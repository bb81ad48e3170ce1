#include "core/rules/window.h"

#include "core/base/text.h"

#include <algorithm>

namespace rw {
namespace {

/// True with exactly the chance given: a uniform fraction is drawn 32 bits at a time until it differs from it.
bool drawChance(Rational chance, Draws &draws)
{
    constexpr std::uint64_t base = 1ULL << 32;
    while (chance != 0) {
        chance *= base;
        const BigInt digit = chance.get_num() / chance.get_den();
        if (const std::uint64_t drawn = draws.below(base); drawn != digit)
            return drawn < digit;
        chance -= digit;
    }
    return false;
}

/// The reel that each stop belongs to.
std::vector<int> reelOfEachStop(const SpinRules &spin)
{
    std::vector<int> reels;
    for (int reel = 0; reel < spin.reelCount(); ++reel)
        reels.insert(reels.end(), spin.independentCells ? size_t(spin.reels[reel].rows) : 1, reel);
    return reels;
}

} // namespace

int drawWeighted(const std::vector<std::uint64_t> &weights, Draws &draws)
{
    return draws.among(weights);
}

Stops drawStops(const SpinRules &spin, Draws &draws)
{
    Stops stops;
    stops.reserve(spin.reels.size());
    for (const ReelRules &reel : spin.reels) {
        for (int dial = spin.independentCells ? reel.rows : 1; dial > 0; --dial) {
            const std::uint64_t drawn = draws.below(reel.totalWeight);
            // On a strip without weights, the draw is the stop.
            const bool isItself = drawn < reel.ends.size() && reel.ends[drawn] == drawn + 1 && reel.weights[drawn] > 0;
            const auto index =
                isItself ? std::int64_t(drawn) : std::ranges::upper_bound(reel.ends, drawn) - reel.ends.begin();
            stops.push_back({int(index), sgn(spin.halfStop) != 0 && drawChance(spin.halfStop, draws)});
        }
    }
    return stops;
}

std::optional<Stops> parseStops(std::string_view text)
{
    Stops stops;
    constexpr std::string_view separators = ", \t";
    for (size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const size_t end = text.find_first_of(separators, at);
        const std::optional<Decimal> number = Decimal::parse(text.substr(at, end - at));
        const std::optional<std::int64_t> tenths = number ? number->toWhole(1) : std::nullopt;
        if (!tenths || *tenths % 5 != 0 || *tenths < 0 || *tenths > 10LL * INT32_MAX)
            return std::nullopt;
        stops.push_back({int(*tenths / 10), *tenths % 10 != 0});
        at = text.find_first_not_of(separators, end);
        if (std::ranges::count(text.substr(std::min(end, text.size()), at - end), ',') > 1)
            return std::nullopt;
    }
    return stops.empty() ? std::nullopt : std::optional(stops);
}

std::string stopsText(const Stops &stops)
{
    std::vector<std::string> pieces;
    for (const Stop &stop : stops)
        pieces.push_back(std::to_string(stop.index) + (stop.half ? ".5" : ""));
    return joined(pieces, ",");
}

void checkStops(const SpinRules &spin, const Stops &stops, int firstReel)
{
    const std::vector<int> reels = reelOfEachStop(spin);
    if (stops.size() != reels.size()) {
        throw Error((spin.independentCells
                         ? tr("%n stop(s) given, but the machine needs %1: one per cell, reel by reel", nullptr,
                              std::ssize(stops))
                         : tr("%n stop(s) given, but the machine needs %1: one per reel", nullptr, std::ssize(stops)))
                        .arg(reels.size()));
    }
    for (size_t i = 0; i < stops.size(); ++i) {
        const int length = spin.reels[reels[i]].length(), number = reels[i] + firstReel;
        if (stops[i].index < 0 || stops[i].index >= length)
            throw Error(tr("reel %1 has no stop %2: its stops are 0 to %3").arg(number, stops[i].index, length - 1));
        if (stops[i].half && spin.halfStop == 0)
            throw Error(tr("reel %1 cannot stop at %2.5: half_stop is 0").arg(number, stops[i].index));
    }
}

std::vector<Cell> CellSet::cells() const
{
    std::vector<Cell> all;
    for (int reel = 0; reel < limits::reels; ++reel) {
        for (unsigned rows = m_rows[size_t(reel)]; rows != 0; rows &= rows - 1)
            all.push_back({reel, std::countr_zero(rows)});
    }
    return all;
}

Window landedWindow(const SpinRules &spin, const Stops &stops)
{
    return landAt(spin, stops).window;
}

Landing landAt(const SpinRules &spin, Stops stops, const std::vector<int> &heights)
{
    Landing landing{std::move(stops), Window(spin.reels.size())};
    auto stop = landing.stops.begin();
    for (size_t index = 0; index < spin.reels.size(); ++index) {
        const ReelRules &reel = spin.reels[index];
        const int rows = heights.empty() ? reel.rows : heights[index];
        const int top = landing.tops[index] = stop->index - (rows - 1) / 2;
        std::vector<SymbolIndex> &cells = landing.window[index];
        cells.resize(size_t(rows), emptyCell);
        for (int row = 0; row < rows && !stop->half; ++row)
            cells[size_t(row)] = reel.at(spin.independentCells ? stop[row].index : top + row);
        stop += spin.independentCells ? rows : 1;
    }
    return landing;
}

Window expandedWindow(const SpinRules &spin, Window window)
{
    for (std::vector<SymbolIndex> &cells : window) {
        const auto topmost = std::ranges::find_if(
            cells, [&](SymbolIndex symbol) { return symbol != emptyCell && spin.symbols[symbol].expands; });
        if (topmost != cells.end())
            std::ranges::fill(cells, SymbolIndex(*topmost));
    }
    return window;
}

} // namespace rw
