#pragma once

#include "core/theme/theme.h"

#include <QImage>

namespace rw {

/// How the frames of a sprite sheet lie, in rows from the top left.
struct SheetGrid {
    static constexpr int mostCellsASide = 64;

    int columns = 1;
    int rows = 1;
    /// In pixels: around all the cells, and between two of them.
    int margin = 0;
    int padding = 0;

    /// Empty if the cells do not fit.
    QSize cellOn(QSize sheet) const;
};

/// By what the file's name says, as in "win_4x3_pad2"; failing that by the clear gutters between the frames, or as a
/// strip of squares.
SheetGrid guessGrid(const QImage &sheet, const QString &name);
/// A frame for each cell in which something is drawn. Each is `like` with another `rect`.
std::vector<Frame> framesOf(const QImage &sheet, const SheetGrid &grid, const Frame &like);

} // namespace rw
