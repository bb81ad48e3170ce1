// What the board tells the Animator of its cells.

#include "qml/reels/board.h"

namespace rw {

std::vector<CellPlace> placesOf(const std::vector<Cell> &cells)
{
    std::vector<CellPlace> places;
    places.reserve(cells.size());
    for (const Cell cell : cells)
        places.push_back({cell.reel, cell.row});
    return places;
}

std::vector<CellPlace> Board::placesOn(int index) const
{
    std::vector<CellPlace> places;
    places.reserve(size_t(reel(index).rows()));
    for (int row = 0; row < reel(index).rows(); ++row)
        places.push_back({index, row});
    return places;
}

std::vector<CellPlace> Board::litPlaces() const
{
    std::vector<CellPlace> places;
    places.reserve(m_litCells.size());
    for (const LitCell *cell : m_litCells)
        places.push_back({cell->reel, cell->row});
    return places;
}

std::map<std::string, std::vector<CellPlace>> Board::bySymbol(const std::vector<CellPlace> &cells) const
{
    std::map<std::string, std::vector<CellPlace>> places;
    for (const CellPlace cell : cells)
        places[reel(cell.reel).cell(cell.row).symbol.toStdString()].push_back(cell);
    return places;
}

void Board::markLanding(const std::vector<CellPlace> &cells) const
{
    for (const auto &[symbol, places] : bySymbol(cells))
        m_look.animator()->clock().mark("land:" + symbol, places);
}

void Board::beginWin() const
{
    for (const auto &[symbol, places] : bySymbol(litPlaces()))
        m_look.animator()->clock().begin("win:" + symbol, places);
}

Rect Board::cellRect(CellPlace cell) const
{
    if (!reelPart(cell.reel))
        return {};
    const QSizeF size = cellSize(cell.reel);
    const QPointF centre = cellCentre({cell.reel, cell.row});
    return Rect{0, 0, size.width(), size.height()}.centredOn({centre.x(), centre.y()});
}

void Board::showSuspense(bool shown)
{
    Marks &glow = marks(PartRole::AnticipationGlow);
    if (shown == !glow.views().empty())
        return;
    const Part &last = *reelPart(int(m_reels.size()) - 1);
    const Mark mark{.rect = toQRect(last.rect()), .rotation = last.properties.number("rotation"), .plate = 1};
    glow.show(shown ? std::vector{mark} : std::vector<Mark>());
}

} // namespace rw
