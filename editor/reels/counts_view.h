#pragma once

#include "editor/widgets/noted_grid.h"

namespace rw {

/// How many of each symbol each reel has, and under that how they are stacked.
class CountsView : public NotedGrid
{
    Q_OBJECT

public:
    explicit CountsView(const Document &document);

private:
    struct SymbolTally {
        int stops = 0;
        std::int64_t weight = 0;
        /// By height: how many stacks there are. One may run round the end of the strip.
        std::map<int, int, std::greater<>> stacks;
    };

    void refresh();
    /// The last row is of all symbols.
    SymbolTally tallyAt(int row, int reel) const;
    GridCell cell(int row, int column) const;
    QString stacksText(int row, int column) const;

    const Document &m_document;
    /// By reel and id.
    std::vector<std::map<std::string, SymbolTally>> m_tallies;
};

} // namespace rw
