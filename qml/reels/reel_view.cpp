#include "qml/reels/reel_view.h"

#include <cmath>

namespace rw {

ReelView::ReelView(int rows, QObject *parent)
    : QObject(parent)
{
    for (int index = 0; index <= rows; ++index)
        m_cells.push_back(new CellView(this));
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
    for (int index = 0; index <= rows(); ++index) {
        CellView &view = cell(index);
        view.symbol = m_tape.value(qsizetype(first) + index);
        view.row = index - (top - first);
        view.lit = view.boxed = view.dimmed = false;
        emit view.changed();
    }
}

} // namespace rw
