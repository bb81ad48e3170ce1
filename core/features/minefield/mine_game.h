#pragma once

#include "core/base/random.h"
#include "core/features/minefield/field_view.h"

namespace rw {

/// One game of minesweeper. The mines are laid at the first click, and never leave it before the game is over.
class MineGame
{
public:
    /// `size` must be valid.
    explicit MineGame(const FieldSize &size = {});

    const FieldView &view() const { return m_view; }
    /// Whether it is a FieldMove::choice() that would change something.
    bool accepts(int choice) const;
    /// The move must be accepted.
    void play(const FieldMove &move, Draws &draws);
    /// The safe cells that the latest move opened.
    const std::vector<int> &justOpened() const { return m_justOpened; }

private:
    bool canChord(int cell) const;
    void layMines(int firstClick, Draws &draws);
    void open(int cell);
    void uncover(int cell);
    void finish();

    FieldView m_view;
    /// Each cell's number, or FieldView::Mine. Empty before the first click.
    std::vector<std::uint8_t> m_truth;
    std::vector<int> m_justOpened;
};

} // namespace rw
