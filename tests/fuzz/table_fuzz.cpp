// Needs: core/base/decimal.cpp core/base/fault.cpp core/base/money.cpp core/base/rational.cpp core/base/text.cpp
// Needs: core/interchange/tables/cell_numbers.cpp core/interchange/tables/count_reader.cpp
// Needs: core/interchange/tables/column_shape.cpp
// Needs: core/interchange/tables/csv.cpp core/interchange/tables/heading_rows.cpp core/interchange/tables/headings.cpp
// Needs: core/interchange/tables/line_reader.cpp core/interchange/tables/number_rows.cpp
// Needs: core/interchange/tables/pay_columns.cpp core/interchange/tables/pay_combinations.cpp
// Needs: core/interchange/tables/pay_reader.cpp core/interchange/tables/strip_layout.cpp
// Needs: core/interchange/tables/strip_reader.cpp core/interchange/tables/strip_rows.cpp
// Needs: core/interchange/tables/symbol_names.cpp core/interchange/tables/table_block.cpp
// Needs: core/interchange/tables/table_columns.cpp core/interchange/tables/table_finder.cpp
// Needs: core/interchange/tables/table_reading.cpp core/interchange/tables/table_shape.cpp
// Needs: core/interchange/tables/worksheet.cpp core/io/text_decoding.cpp core/machine/keywords.cpp
// Needs: core/machine/machine.cpp core/machine/machine_spins.cpp core/machine/spin_design.cpp
// Links: Qt6::Core ICU::i18n ICU::uc

#include "core/interchange/tables/csv.h"
#include "core/interchange/tables/table_reading.h"
#include "core/machine/limits.h"

#include <algorithm>
#include <cstdlib>

using namespace rw;

namespace {

void require(bool holds)
{
    if (!holds)
        std::abort();
}

void check(const TableReading &reading)
{
    require(reading.reels.size() + reading.counts.size() + reading.pays.size() + reading.lines.size() > 0);
    require(reading.roles.size() == reading.sheet.cells.size());
    require(reading.reels.size() + reading.counts.size() <= size_t(limits::reels));
    for (const Strip &strip : reading.reels) {
        require(!strip.empty());
        for (const StripEntry &entry : strip)
            require(entry.weight >= 0 && std::ranges::count(reading.symbols, entry.symbol) == 1);
    }
    for (const Line &line : reading.lines)
        require(line.size() == reading.lines[0].size() && std::ranges::min(line) >= 0
                && std::ranges::max(line) < limits::rows);
}

} // namespace

/// The first byte picks the kind of table and some settings.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size) // NOLINT(readability-identifier-naming)
{
    if (size == 0)
        return 0;
    TableOptions options{.kind = TableKind(data[0] % 4)};
    if (data[0] & 4)
        options.settings["by"] = data[0] & 8 ? "rows" : "columns";
    if (data[0] & 16)
        options.settings["header"] = data[0] & 8 ? "0" : "2";
    if (data[0] & 128)
        options.settings["weights"] = options.settings["index"] = data[0] & 32 ? "yes" : "no";
    try {
        TableReading reading{.sheet = readCsv({reinterpret_cast<const char *>(data) + 1, size - 1})};
        TableContext context{options, reading};
        readWorksheet(context);
        check(reading);
    } catch (const TableError &error) {
        require(!error.cause.empty());
    }
    return 0;
}
