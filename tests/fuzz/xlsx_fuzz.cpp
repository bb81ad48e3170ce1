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
// Needs: core/interchange/tables/xlsx.cpp core/interchange/tables/xlsx_archive.cpp
// Needs: core/interchange/tables/xlsx_xml.cpp
// Links: Qt6::Core ICU::i18n ICU::uc PkgConfig::LIBZIP

#include "core/interchange/tables/xlsx.h"

#include <cstdlib>

using namespace rw;

namespace {

/// Checksums keep changes to a zip file from its XML, so any other input is the sheet, strings and styles themselves.
std::vector<Worksheet> read(const QByteArray &input)
{
    if (input.startsWith("PK"))
        return readXlsx({input.constData(), size_t(input.size())});
    return readWorkbook([&](const QString &path) -> std::optional<QByteArray> {
        if (path == "xl/workbook.xml")
            return "<w><sheet name='One' id='1'/></w>";
        if (path == "xl/_rels/workbook.xml.rels")
            return "<r><Relationship Id='1' Type='worksheet' Target='all'/><Relationship Id='2' Type='sharedStrings' "
                   "Target='all'/><Relationship Id='3' Type='styles' Target='all'/></r>";
        return path == "xl/all" ? std::optional(input) : std::nullopt;
    });
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size) // NOLINT(readability-identifier-naming)
{
    try {
        for (const Worksheet &sheet : read(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)))) {
            for (const SheetCell &cell : sheet.cells) {
                if (cell.isBlank() || cell.row < 0 || cell.column < 0)
                    std::abort();
            }
        }
    } catch (const TableError &error) {
        if (error.cause.empty())
            std::abort();
    }
    return 0;
}
