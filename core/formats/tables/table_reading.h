#pragma once

#include "core/formats/tables/table_options.h"
#include "core/formats/tables/worksheet.h"
#include "core/machine/machine.h"

namespace rw {

enum class CellRole : std::uint8_t { Heading, Index, Symbol, Number };

/// What a table holds, and how it was understood.
struct TableReading {
    std::vector<Strip> reels;
    std::vector<Rule> pays;
    std::vector<Line> lines;
    /// For each reel, how many stops each symbol has. `reels` are built from these.
    std::vector<std::map<std::string, int>> counts;
    /// Every id that the table names, in the order of first use.
    std::vector<std::string> symbols;
    /// Whether the pays also say which features they start.
    bool paysAreComplete = false;

    Worksheet sheet;
    /// By row and column. Cells that were passed over have none.
    std::map<std::pair<int, int>, CellRole> roles;
    /// The value that each setting was found to have.
    std::map<std::string, QString> guesses;
    std::vector<std::string> notes;
    /// What was left out, or is probably not meant.
    std::vector<std::string> warnings;
};

/// What the readers of every kind of table share.
struct TableContext {
    const TableOptions &options;
    TableReading &reading;
    /// The machine that the table is for, if there is one, and the spin in it.
    const Machine *machine = nullptr;
    SpinDesign spin;
    /// The id for each name that the theme shows.
    std::map<QString, std::string> displayNames;

    void mark(const SheetCell &cell, CellRole role)
    {
        if (!cell.isBlank())
            reading.roles[{cell.row, cell.column}] = role;
    }
    /// 0 where nothing fixes it.
    size_t reelCount() const { return machine ? size_t(machine->reelCount()) : 0; }
};

/// Reads `context.reading.sheet`. Throws TableError, and leaves what was understood until then.
void readWorksheet(TableContext &context);

} // namespace rw
