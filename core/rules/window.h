#pragma once

#include "core/base/random.h"
#include "core/machine/limits.h"
#include "core/rules/spin_rules.h"

namespace rw {

struct Stop {
    int index = 0;
    /// The reel stopped half a step further, between two symbols.
    bool half = false;
    bool operator==(const Stop &) const = default;
};

/// One stop per reel or, with independent cells, one per cell, reel by reel.
using Stops = std::vector<Stop>;

/// The cells of each reel, top first.
using Window = std::vector<std::vector<SymbolIndex>>;

struct Cell {
    int reel = 0;
    int row = 0;
    auto operator<=>(const Cell &) const = default;
};

/// Some cells of a window.
class CellSet
{
public:
    /// These two have a bit for each row.
    unsigned rowsOf(int reel) const { return m_rows[size_t(reel)]; }
    void addRows(int reel, unsigned rows) { m_rows[size_t(reel)] |= std::uint16_t(rows); }
    void add(Cell cell) { addRows(cell.reel, 1U << cell.row); }
    bool has(Cell cell) const { return (m_rows[size_t(cell.reel)] >> cell.row & 1) != 0; }
    bool isEmpty() const { return *this == CellSet(); }
    /// In reel order, top first.
    std::vector<Cell> cells() const;
    bool operator==(const CellSet &) const = default;

private:
    std::array<std::uint16_t, limits::reels> m_rows{};
};

/// What a spin has come to before it is judged. Rules read the window, and never the stops.
struct Landing {
    Stops stops;
    Window window;
    /// By reel: the strip position on its top row, above which a cascade finds what comes in.
    std::array<int, limits::reels> tops{};
    CellSet stuck;
};

Stops drawStops(const SpinRules &spin, Draws &draws);

/// Reads "3,0,7.5"; nothing if the text has another form.
std::optional<Stops> parseStops(std::string_view text);
std::string stopsText(const Stops &stops);
/// Throws Error unless the spin has such stops. It names the reel, where the first has the number `firstReel`.
void checkStops(const SpinRules &spin, const Stops &stops, int firstReel = 0);

Window landedWindow(const SpinRules &spin, const Stops &stops);
/// `stops` must pass checkStops(). Without `heights`, each reel shows all its rows.
Landing landAt(const SpinRules &spin, Stops stops, const std::vector<int> &heights = {});
/// The window as line, ways and cluster rules see it: a reel that shows an expanding wild is filled with it.
Window expandedWindow(const SpinRules &spin, Window window);

} // namespace rw
