#include "core/features/minefield/mine_solver.h"

#include <cstdlib>

namespace rw {
namespace {

using std::size_t;

constexpr int fittingPasses = 6;

int takeLast(std::vector<int> &cells)
{
    const int last = cells.back();
    cells.pop_back();
    return last;
}

bool touch(const FieldSize &size, int cell, int other)
{
    return std::abs(cell % size.width - other % size.width) <= 1
           && std::abs(cell / size.width - other / size.width) <= 1;
}

int neighbourCount(const FieldSize &size, int column, int row)
{
    return (1 + (column > 0) + (column < size.width - 1)) * (1 + (row > 0) + (row < size.height - 1)) - 1;
}

} // namespace

MineSolver::MineSolver(const FieldView &view)
    : m_view(view)
    , m_cells(view.faces.size())
    , m_unsettled(view.size.cells())
    , m_minesLeft(view.size.mines)
{
    for (int row = 0; row < view.size.height; ++row) {
        for (int column = 0; column < view.size.width; ++column)
            at(row * view.size.width + column).unsettled = std::int8_t(neighbourCount(view.size, column, row));
    }
    for (int cell = 0; view.opened > 0 && cell < view.size.cells(); ++cell) {
        if (view.isOpen(cell))
            noteOpened(cell);
    }
}

void MineSolver::noteOpened(int cell)
{
    settle(cell, false);
    enqueue(cell);
}

void MineSolver::settle(int cell, bool mined)
{
    if (at(cell).settled)
        return;
    at(cell).settled = true;
    --m_unsettled;
    m_minesLeft -= mined;
    if (!mined && !m_view.isOpen(cell))
        m_safe.push_back(cell);
    m_view.size.around(cell, [&](int other) {
        --at(other).unsettled;
        at(other).mines = std::int8_t(at(other).mines + mined);
        enqueue(other);
    });
}

void MineSolver::enqueue(int cell)
{
    if (!at(cell).queuedAlone && m_view.face(cell) > 0 && isClue(cell)) {
        at(cell).queuedAlone = true;
        m_alone.push_back(cell);
    }
}

MineSolver::Advice MineSolver::advise()
{
    const FieldSize &size = m_view.size;
    if (m_view.opened == 0)
        return {size.height / 2 * size.width + size.width / 2};
    do {
        while (!m_safe.empty() && m_view.isOpen(m_safe.back()))
            m_safe.pop_back();
        if (!m_safe.empty())
            return {m_safe.back()};
    } while (deduce());
    return {leastRisky(), true};
}

bool MineSolver::deduce()
{
    if (!m_alone.empty()) {
        readClue(takeLast(m_alone));
    } else if (!m_forPairs.empty()) {
        const int clue = takeLast(m_forPairs);
        at(clue).queuedForPairs = false;
        const auto compare = [&](int other) {
            if (isClue(other) && isClue(clue)) {
                compareClues(clue, other);
                compareClues(other, clue);
            }
        };
        if (isClue(clue))
            m_view.size.around(clue, compare, 2);
    } else {
        return countMines();
    }
    return true;
}

/// If no mines are left, or one clue wants them all, every other cell is safe.
bool MineSolver::countMines()
{
    const FieldSize &size = m_view.size;
    const int before = m_unsettled;
    for (int clue = 0; clue < size.cells() && m_unsettled == before; ++clue) {
        if (m_minesLeft > 0 && !(isClue(clue) && minesWanted(clue) == m_minesLeft))
            continue;
        for (int cell = 0; cell < size.cells(); ++cell) {
            if (m_minesLeft == 0 || !touch(size, cell, clue))
                settle(cell, false);
        }
    }
    return m_unsettled < before;
}

void MineSolver::readClue(int clue)
{
    const int wanted = minesWanted(clue);
    if (at(clue).unsettled > 0 && (wanted == 0 || wanted == at(clue).unsettled)) {
        m_view.size.around(clue, [&](int other) { settle(other, wanted > 0); });
    } else if (isClue(clue) && !at(clue).queuedForPairs) {
        at(clue).queuedForPairs = true;
        m_forPairs.push_back(clue);
    }
    at(clue).queuedAlone = false;
}

/// If the first wants more mines than the second by as many cells as it has to itself, those are all mines, and the
/// cells that the second has to itself are all safe.
void MineSolver::compareClues(int first, int second)
{
    const int excess = minesWanted(first) - minesWanted(second);
    if (excess < 0)
        return;
    const FieldSize &size = m_view.size;
    int own = 0;
    size.around(first, [&](int cell) { own += !at(cell).settled && !touch(size, cell, second); });
    if (own != excess)
        return;
    for (const int clue : {first, second}) {
        size.around(clue, [&](int cell) {
            if (!touch(size, cell, clue == first ? second : first))
                settle(cell, clue == first);
        });
    }
}

/// Risks start even and are scaled, clue by clue, until they fit the numbers. The mines that this leaves over are
/// spread on the cells that touch no clue. Of equal risks it takes the cell likeliest to tell something new.
int MineSolver::leastRisky()
{
    const FieldSize &size = m_view.size;
    std::vector<double> risks(m_cells.size(), -1);
    std::vector<int> clues;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (isClue(cell))
            clues.push_back(cell);
    }
    const auto forCellsOf = [&](int clue, auto change) {
        size.around(clue, [&](int cell) {
            if (!at(cell).settled)
                change(risks[size_t(cell)]);
        });
    };
    for (const int clue : clues)
        forCellsOf(clue, [](double &risk) { risk = 0.5; });
    for (int pass = 0; pass < fittingPasses; ++pass) {
        for (const int clue : clues) {
            double sum = 0;
            forCellsOf(clue, [&](const double &risk) { sum += risk; });
            forCellsOf(clue, [scale = minesWanted(clue) / sum](double &risk) { risk = std::min(1.0, risk * scale); });
        }
    }

    double minesInland = m_minesLeft;
    int inland = m_unsettled;
    for (const double risk : risks) {
        minesInland -= std::max(0.0, risk);
        inland -= risk >= 0;
    }
    const double inlandRisk = std::max(0.0, minesInland) / std::max(1, inland);
    int best = -1;
    double bestCost = 0;
    for (int cell = 0; cell < size.cells(); ++cell) {
        const double cost = (risks[size_t(cell)] < 0 ? inlandRisk : risks[size_t(cell)]) + at(cell).unsettled * 1e-3;
        if (!at(cell).settled && (best < 0 || cost < bestCost)) {
            best = cell;
            bestCost = cost;
        }
    }
    return best;
}

} // namespace rw
