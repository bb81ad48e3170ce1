#pragma once

#include "core/interchange/luanti/luanti_machine.h"
#include "core/theme/geometry.h"

namespace rw {

/// Where the engine's window has its parts, in pixels. The engine fixes the first reel's corner, the gap between
/// reels and the top of the lower section; the rest follows from the machine.
struct LuantiGeometry {
    /// Pixels to a unit of the engine's.
    static constexpr int unit = 64;
    static constexpr int upperHeight = 11 * unit;
    static constexpr int lowerHeight = 2 * unit;

    /// `cellAspect` is the distance from reel to reel over the height of a row, as the theme has them.
    LuantiGeometry(const LuantiMachine &machine, double cellAspect);

    double reelPitch() const { return cellWidth * 4.0 / 3; }
    Rect reel(int index) const { return {unit + index * reelPitch(), unit, double(cellWidth), 3.0 * cellHeight}; }
    Rect cell(int index, int row) const { return reel(index).share(0, row / 3.0, 1, 1 / 3.0); }
    /// Button `index` of row 0, the lines, or of row 1, the bets.
    Rect button(int row, int index) const;
    /// Spin is in row 0 and Cash Out in row 1.
    Rect wideButton(int row) const;
    /// Behind the balance, the bet and the win.
    Rect screen() const;
    Rect help() const;
    Rect cashSlot() const;

    int width = 0;
    int cellWidth = 0;
    int cellHeight = 0;
    /// In the longer row.
    int buttons = 0;
    double buttonSpacing = 0;
};

} // namespace rw
