// Needs: core/base/decimal.cpp core/base/fault.cpp core/base/money.cpp core/base/rational.cpp core/base/text.cpp
// Needs: core/interchange/tables/worksheet.cpp core/interchange/tables/xlsx.cpp core/interchange/tables/xlsx_archive.cpp
// Needs: core/interchange/tables/xlsx_xml.cpp core/interchange/tables/cell_numbers.cpp
// Links: Qt6::Core PkgConfig::LIBZIP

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
