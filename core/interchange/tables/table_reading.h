#pragma once

#include "core/interchange/tables/table_options.h"
#include "core/interchange/tables/worksheet.h"
#include "core/machine/machine.h"

namespace rw {

/// What became of a cell. From Remark on it was passed over, and from Unlike on the user may not expect that.
enum class CellRole : std::uint8_t {
    Data,
    Heading,
    Index,
    Remark,
    Total,
    Padding,
    Unneeded,
    Skipped,
    Hidden,
    Unlike,
    Unused
};

/// A rectangle whose cells were all passed over for one reason.
struct PassedOver {
    /// The first corner has its text.
    CellRange cells;
    CellRole reason = CellRole::Unused;
};

/// The word for a reason in JSON, and the words for people.
std::pair<std::string, std::string> reasonWords(CellRole reason);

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
    /// By row and column. After a reading that succeeds, every cell of the sheet has one.
    std::map<std::pair<int, int>, CellRole> roles;
    /// Every cell that is neither data nor a heading. The notes and warnings sum them up.
    std::vector<PassedOver> passedOver;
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

    /// A reader marks a cell as data when it takes its value, and not before. One that is in no row is not of the
    /// sheet.
    void mark(const SheetCell &cell, CellRole role)
    {
        if (!cell.isBlank() && cell.row >= 0)
            reading.roles[{cell.row, cell.column}] = role;
    }
    void markAll(const CellRow &cells, CellRole role);
    bool isMarked(const SheetCell &cell) const { return reading.roles.contains({cell.row, cell.column}); }
    /// 0 where nothing fixes it.
    size_t reelCount() const { return machine ? size_t(machine->reelCount()) : 0; }
};

/// Reads `context.reading.sheet`, and reports every cell that no reader took. Throws TableError, and leaves what was
/// understood until then.
void readWorksheet(TableContext &context);

} // namespace rw
