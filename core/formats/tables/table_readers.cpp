#include "core/formats/tables/table_readers.h"

#include "core/machine/limits.h"

namespace rw {

bool listsReelByReel(const TableBlock &block)
{
    const std::vector<size_t> reels = block.columnsOf(ColumnHeading::Reel);
    return reels.size() == 1 && !block.headings[reels[0]].number
           && (!block.columnsOf(ColumnHeading::Name).empty() || !block.columnsOf(ColumnHeading::Code).empty());
}

std::vector<TableBlock> splitByReel(const TableBlock &block, TableContext &context)
{
    const size_t column = block.columnsOf(ColumnHeading::Reel)[0];
    std::vector<TableBlock> reels;
    std::vector<ColumnHeading> labels;
    size_t reel = 0;
    for (const CellRow &row : block.rows) {
        const SheetCell &cell = row[column];
        if (cell.isBlank() && reels.empty())
            throw TableError(cell, tr("expected a reel, but the cell is empty"));
        if (!cell.isBlank())
            reel = size_t(std::ranges::find(labels, foldedName(cell.text),
                                            [](const ColumnHeading &label) { return foldedName(label.cell.text); })
                          - labels.begin());
        if (reel == size_t(limits::reels))
            throw TableError(cell, tr("%1 reels is over the limit of %2").arg(reel + 1, limits::reels));
        if (reel == reels.size()) {
            labels.push_back(headingOf(cell));
            reels.push_back({{}, block.headings, true});
        }
        context.mark(cell, CellRole::Index);
        reels[reel].rows.push_back(row);
    }
    std::vector<TableBlock> ordered;
    for (const size_t index : reelOrder(labels))
        ordered.push_back(reels[index]);
    return ordered;
}

void readWorksheet(TableContext &context)
{
    SymbolNames names(context);
    TableBlock block = blockOf(context);
    switch (context.options.kind) {
    case TableKind::Strips:
        readStripTable(std::move(block), context, names);
        break;
    case TableKind::Pays:
        readPayTable(std::move(block), context, names);
        break;
    case TableKind::Lines:
        readLineTable(std::move(block), context, names);
        break;
    case TableKind::Counts:
        readCountTable(std::move(block), context, names);
        break;
    }
}

} // namespace rw
