#include "core/features/minefield/mine_game.h"

namespace rw {

using std::size_t;

MineGame::MineGame(const FieldSize &size)
    : m_view(size)
{
}

bool MineGame::accepts(int choice) const
{
    if (choice < 0 || m_view.isOver())
        return false;
    const FieldMove move = FieldMove::of(choice);
    if (move.cell >= m_view.size.cells() || move.tenths < m_view.tenths || move.tenths > FieldMove::mostTenths)
        return false;
    switch (move.action) {
    case FieldMove::Open:
        return m_view.face(move.cell) == FieldView::Closed || canChord(move.cell);
    case FieldMove::Flag:
        return !m_view.isOpen(move.cell);
    case FieldMove::Wait:
        return m_view.opened > 0 && move.tenths > m_view.tenths;
    }
    return false;
}

bool MineGame::canChord(int cell) const
{
    int flags = 0, closed = 0;
    m_view.size.around(cell, [&](int other) {
        flags += m_view.face(other) == FieldView::Flag;
        closed += m_view.face(other) == FieldView::Closed;
    });
    return m_view.face(cell) == flags && closed > 0;
}

void MineGame::play(const FieldMove &move, Draws &draws)
{
    m_justOpened.clear();
    m_view.tenths = move.tenths;
    if (move.action == FieldMove::Flag) {
        const bool plants = m_view.face(move.cell) == FieldView::Closed;
        m_view.faces[size_t(move.cell)] = plants ? FieldView::Flag : FieldView::Closed;
        m_view.flags += plants ? 1 : -1;
    } else if (move.action == FieldMove::Open) {
        if (m_truth.empty())
            layMines(move.cell, draws);
        if (m_view.isOpen(move.cell))
            m_view.size.around(move.cell, [this](int other) { open(other); });
        else
            open(move.cell);
        if (!m_view.isOver() && m_view.opened == m_view.size.safeCells())
            m_view.outcome = FieldView::Outcome::Cleared;
        if (m_view.isOver())
            finish();
    }
}

void MineGame::layMines(int firstClick, Draws &draws)
{
    const FieldSize &size = m_view.size;
    std::vector<int> spared{firstClick};
    size.around(firstClick, [&](int other) { spared.push_back(other); });
    if (int(spared.size()) > size.safeCells())
        spared.resize(1);
    std::ranges::sort(spared);
    std::vector<int> places;
    places.reserve(size_t(size.cells()));
    for (int cell = 0; cell < size.cells(); ++cell) {
        const size_t skipped = size_t(cell) - places.size();
        if (skipped == spared.size() || spared[skipped] != cell)
            places.push_back(cell);
    }

    m_truth.assign(size_t(size.cells()), 0);
    for (size_t laid = 0; laid < size_t(size.mines); ++laid) {
        std::swap(places[laid], places[laid + draws.below(places.size() - laid)]);
        m_truth[size_t(places[laid])] = FieldView::Mine;
        size.around(places[laid], [this](int other) {
            if (m_truth[size_t(other)] != FieldView::Mine)
                ++m_truth[size_t(other)];
        });
    }
}

void MineGame::open(int cell)
{
    if (m_view.face(cell) != FieldView::Closed)
        return;
    if (m_truth[size_t(cell)] == FieldView::Mine) {
        m_view.faces[size_t(cell)] = FieldView::Exploded;
        m_view.outcome = FieldView::Outcome::Lost;
        return;
    }
    // The list of opened cells is also the queue of the flood.
    size_t next = m_justOpened.size();
    uncover(cell);
    for (; next < m_justOpened.size(); ++next) {
        if (m_view.face(m_justOpened[next]) == 0)
            m_view.size.around(m_justOpened[next], [this](int other) { uncover(other); });
    }
}

void MineGame::uncover(int cell)
{
    if (m_view.isOpen(cell))
        return;
    m_view.flags -= m_view.face(cell) == FieldView::Flag;
    m_view.faces[size_t(cell)] = m_truth[size_t(cell)];
    ++m_view.opened;
    m_justOpened.push_back(cell);
}

void MineGame::finish()
{
    const bool cleared = m_view.outcome == FieldView::Outcome::Cleared;
    for (size_t cell = 0; cell < m_truth.size(); ++cell) {
        std::uint8_t &face = m_view.faces[cell];
        const bool mined = m_truth[cell] == FieldView::Mine;
        if (mined && face == FieldView::Closed)
            face = cleared ? FieldView::Flag : FieldView::Mine;
        else if (!mined && face == FieldView::Flag)
            face = FieldView::WrongFlag;
    }
    if (cleared)
        m_view.flags = m_view.size.mines;
}

} // namespace rw
