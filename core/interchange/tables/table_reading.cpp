// The one way into the readers, and the account of what they did with each cell.

#include "core/interchange/tables/table_readers.h"

#include <algorithm>

namespace rw {
namespace {

/// A hidden row may be an old draft, or only be filtered out of sight.
void askIfHidden(const SheetCell &cell, const TableContext &context)
{
    if (cell.isHidden && !context.options.has("hidden"))
        throw TableError(cell, tr("%1 is in a hidden row or column").arg(cell.shown()),
                         oneOf("hidden", {"skip", "read"}));
}

/// Gives a role to each cell that has none, and gathers those that were passed over into rectangles.
void accountForCells(TableContext &context)
{
    TableReading &reading = context.reading;
    std::vector<PassedOver> runs;
    bool isInRun = false;
    for (const SheetCell &cell : reading.sheet.cells) {
        const CellRole role =
            reading.roles.try_emplace({cell.row, cell.column}, cell.isHidden ? CellRole::Hidden : CellRole::Unused)
                .first->second;
        if (role == CellRole::Data)
            askIfHidden(cell, context);
        if (isInRun && runs.back().reason == role && runs.back().cells.to.row == cell.row)
            runs.back().cells.to = cell;
        else if (role >= CellRole::Remark)
            runs.push_back({{cell, cell}, role});
        isInRun = role >= CellRole::Remark;
    }
    std::map<std::tuple<int, int, CellRole>, size_t> latest;
    for (const PassedOver &run : runs) {
        const auto [above, isNew] = latest.try_emplace({run.cells.from.column, run.cells.to.column, run.reason});
        if (!isNew && reading.passedOver[above->second].cells.to.row + 1 == run.cells.to.row) {
            reading.passedOver[above->second].cells.to = run.cells.to;
        } else {
            above->second = reading.passedOver.size();
            reading.passedOver.push_back(run);
        }
    }
}

void sayWhatWasPassedOver(TableReading &reading)
{
    constexpr size_t mostNamed = 12;
    std::map<CellRole, std::vector<std::string>> places;
    for (const PassedOver &each : reading.passedOver)
        places[each.reason].push_back(each.cells.text() + " (" + each.cells.from.shown() + ')');
    for (auto &[reason, list] : places) {
        if (list.size() > mostNamed) {
            list[mostNamed - 1] = tr("and %1 more").arg(list.size() - mostNamed + 1);
            list.resize(mostNamed);
        }
        (reason >= CellRole::Unlike ? reading.warnings : reading.notes)
            .push_back(reasonWords(reason).second + ": " + joined(list, ", ") + '.');
    }
}

} // namespace

std::pair<std::string, std::string> reasonWords(CellRole reason)
{
    const std::pair<std::string, std::string> words[] = {{"remark", tr("Passed over as a title or remark")},
                                                         {"total", tr("Passed over as a total or summary")},
                                                         {"padding", tr("Passed over as padding")},
                                                         {"unneeded", tr("Passed over as not needed")},
                                                         {"skipped", tr("Passed over as asked")},
                                                         {"hidden", tr("Passed over as hidden")},
                                                         {"unlike", tr("Passed over as unlike the data")},
                                                         {"unused", tr("Passed over as no part of the table")}};
    return words[size_t(reason) - size_t(CellRole::Remark)];
}

void TableContext::markAll(const CellRow &cells, CellRole role)
{
    for (const SheetCell &cell : cells)
        mark(cell, role);
}

void readWorksheet(TableContext &context)
{
    constexpr std::array readers{readStripTable, readPayTable, readLineTable, readCountsTable};
    SymbolNames names(context);
    try {
        TableBlock block = findTable(context, names);
        readers[size_t(context.options.kind)](block, context, names);
        passOverUnreadColumns(block, context);
    } catch (const TableError &error) {
        askIfHidden(error.cell.value_or(SheetCell()), context);
        throw;
    }
    accountForCells(context);
    sayWhatWasPassedOver(context.reading);
}

} // namespace rw
