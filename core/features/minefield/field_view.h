#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace rw {

/// Cells are numbered row by row, from 0.
struct FieldSize {
    static constexpr int leastSide = 2;
    static constexpr int widest = 50;
    static constexpr int tallest = 30;

    int width = 9;
    int height = 9;
    int mines = 10;

    int cells() const { return width * height; }
    int safeCells() const { return cells() - mines; }
    bool isValid() const
    {
        return width >= leastSide && width <= widest && height >= leastSide && height <= tallest && mines >= 1
               && mines < cells();
    }

    /// Calls `visit` with each other cell that is at most `reach` rows and columns away.
    template <typename Visit>
    void around(int cell, Visit visit, int reach = 1) const
    {
        const int column = cell % width, row = cell / width;
        const int left = std::max(0, column - reach), right = std::min(width - 1, column + reach);
        for (int y = std::max(0, row - reach); y <= std::min(height - 1, row + reach); ++y) {
            for (int other = y * width + left; other <= y * width + right; ++other) {
                if (other != cell)
                    visit(other);
            }
        }
    }
    bool operator==(const FieldSize &) const = default;
};

/// Beginner, intermediate and expert.
constexpr std::array<FieldSize, 3> fieldLevels{{{9, 9, 10}, {16, 16, 40}, {30, 16, 99}}};
constexpr int customLevel = int(fieldLevels.size());

inline int levelOf(const FieldSize &size)
{
    return int(std::ranges::find(fieldLevels, size) - fieldLevels.begin());
}

/// All that a player sees of a minefield.
struct FieldView {
    /// 0 to 8 is an open cell's number. The last three appear only once the game is lost.
    enum Face : std::uint8_t { Closed = 9, Flag, Mine, Exploded, WrongFlag };
    enum class Outcome { Open, Lost, Cleared };

    explicit FieldView(const FieldSize &fieldSize = {})
        : size(fieldSize)
        , faces(std::size_t(size.cells()), Closed)
    {
    }

    int face(int cell) const { return faces[std::size_t(cell)]; }
    bool isOpen(int cell) const { return face(cell) < Closed; }
    bool isOver() const { return outcome != Outcome::Open; }

    FieldSize size;
    std::vector<std::uint8_t> faces;
    /// Safe cells only.
    int opened = 0;
    int flags = 0;
    /// The clock at the latest move.
    int tenths = 0;
    Outcome outcome = Outcome::Open;
};

/// What a player does. It carries the clock, so that the moves alone bring a game back as it stood.
struct FieldMove {
    /// Open on a number whose flags are all placed opens its other neighbours. Wait only notes the clock.
    enum Action { Open, Flag, Wait };
    static constexpr int mostTenths = 99'999;
    static constexpr int cellLimit = 2048;
    static constexpr int actionLimit = 4;

    Action action = Open;
    int cell = 0;
    int tenths = 0;

    /// As a round stores it.
    int choice() const { return (tenths * cellLimit + cell) * actionLimit + action; }
    static FieldMove of(int choice)
    {
        return {Action(choice % actionLimit), choice / actionLimit % cellLimit, choice / actionLimit / cellLimit};
    }
};

static_assert(FieldSize::widest * FieldSize::tallest <= FieldMove::cellLimit);

} // namespace rw
