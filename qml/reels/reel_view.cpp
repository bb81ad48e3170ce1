#include "qml/reels/reel_view.h"

#include <cmath>

namespace rw {

ReelView::ReelView(int rows, QObject *parent)
    : QObject(parent)
    , m_rows(rows)
{
    for (int index = 0; index <= rows; ++index)
        m_cells.push_back(new CellView(this));
}

void ReelView::setRows(int rows)
{
    if (std::exchange(m_rows, rows) != rows)
        emit rowsChanged();
}

void ReelView::setTape(QStringList tape, double top)
{
    m_tape = std::move(tape);
    scrollTo(top);
}

void ReelView::scrollTo(double top)
{
    m_top = top;
    const double first = std::floor(top);
    for (int index = 0; index <= mostRows(); ++index) {
        CellView &view = cell(index);
        view.symbol = m_tape.value(qsizetype(first) + index);
        view.value = values.value(view.symbol);
        view.stuck = (stuckRows >> index & 1) != 0;
        view.row = index - (top - first);
        view.lit = view.boxed = view.dimmed = false;
        emit view.changed();
    }
}

} // namespace rw
