#include "core/interchange/luanti/luanti_geometry.h"

namespace rw {
namespace {

constexpr int tallestCell = 192;
constexpr int narrowestWindow = 832;
constexpr int widestWindow = 1280;
constexpr double margin = 8;
constexpr double leastScreenWidth = 384;
constexpr double widestSpacing = 58;
constexpr double narrowestSpacing = 36;
/// Of their spacing.
constexpr double buttonShare = 0.9;
constexpr double besideButtons = leastScreenWidth + 3 * margin;
constexpr double wideButtonsWidth = 2 * buttonShare;

} // namespace

LuantiGeometry::LuantiGeometry(const LuantiMachine &machine, double cellAspect)
    // Even, so that a half stop falls on a whole pixel.
    : cellHeight(std::min(tallestCell, luantiLargestPicture / int(machine.strip.size() + 3) / 2 * 2))
    , buttons(int(std::max(machine.lineButtons.size(), machine.betButtons.size())))
{
    const double leastWidth =
        std::max<double>(narrowestWindow, besideButtons + (buttons + wideButtonsWidth) * narrowestSpacing);
    const double across = (4 * machine.reelCount() - 1) / 3.0;
    const double wanted = std::clamp(0.75 * cellAspect * cellHeight, (leastWidth - 2 * unit) / across,
                                     (std::max<double>(leastWidth, widestWindow) - 2 * unit) / across);
    // The pay table cuts a square as wide as the reel out of the strip, so a cell must be at least as tall.
    cellWidth = std::min(cellHeight, 2 * int(std::lround(wanted / 2)));
    width = int(std::lround(std::max(leastWidth, cellWidth * across + 2 * unit)));
    buttonSpacing = std::floor(std::min(widestSpacing, (width - besideButtons) / (buttons + wideButtonsWidth)));
}

Rect LuantiGeometry::wideButton(int row) const
{
    const double size = buttonShare * buttonSpacing;
    const double top = upperHeight + (lowerHeight - buttonSpacing - size) / 2;
    return {width - margin - 2 * size, top + row * buttonSpacing, 2 * size, size};
}

Rect LuantiGeometry::button(int row, int index) const
{
    const Rect wide = wideButton(row);
    return {wide.x - (buttons - index) * buttonSpacing, wide.y, wide.height, wide.height};
}

Rect LuantiGeometry::screen() const
{
    return {margin, upperHeight + margin - 2, button(0, 0).x - 2 * margin, lowerHeight - 2 * margin + 4};
}

Rect LuantiGeometry::help() const
{
    return {margin, upperHeight - 54, 96, 48};
}

Rect LuantiGeometry::cashSlot() const
{
    return {width - margin - 296, upperHeight - 54, 296, 48};
}

} // namespace rw
