#pragma once

#include "core/features/minefield/field_view.h"

namespace rw {

/// A logical player. It is given only the view, and trusts no flag.
///
/// It reasons from one number, from two that share cells, and from the count of mines. What that finds does not depend
/// on the order, so a new solver goes on just as one that had played from the start.
class MineSolver
{
public:
    struct Advice {
        int cell = 0;
        bool isGuess = false;
    };

    /// `view` must outlive it.
    explicit MineSolver(const FieldView &view);

    /// To be called with each cell that opens afterwards.
    void noteOpened(int cell);
    /// The cell to open next. The game must not be over.
    Advice advise();

private:
    struct Knowledge {
        bool settled = false;
        bool queuedAlone = false;
        bool queuedForPairs = false;
        /// Of its neighbours.
        std::int8_t unsettled = 0;
        std::int8_t mines = 0;
    };

    Knowledge &at(int cell) { return m_cells[std::size_t(cell)]; }
    bool isClue(int cell) { return at(cell).unsettled > 0 && m_view.isOpen(cell); }
    int minesWanted(int clue) { return m_view.face(clue) - at(clue).mines; }
    void settle(int cell, bool mined);
    void enqueue(int cell);
    /// False once nothing is left to think about.
    bool deduce();
    bool countMines();
    void readClue(int clue);
    void compareClues(int first, int second);
    int leastRisky();

    const FieldView &m_view;
    std::vector<Knowledge> m_cells;
    std::vector<int> m_safe;
    std::vector<int> m_alone;
    std::vector<int> m_forPairs;
    int m_unsettled;
    int m_minesLeft;
};

} // namespace rw
