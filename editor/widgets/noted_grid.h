#pragma once

#include "editor/widgets/grid.h"

namespace rw {

/// A grid with small print under the text of its cells, which should be aligned to the top.
class NotedGrid : public Grid
{
public:
    /// Its rows have room for `noteLines` of small print.
    NotedGrid(const QString &name, int noteLines);

    std::function<QStringList(int row, int column)> notes;
    /// The width of a column that can hold this note.
    int noteWidth(const QString &note) const;

private:
    void paintEvent(QPaintEvent *event) override;
    QFont noteFont() const;
};

} // namespace rw
