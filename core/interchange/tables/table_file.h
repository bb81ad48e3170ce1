#pragma once

#include "core/interchange/tables/table_reading.h"

namespace rw {

/// A CSV, TSV or xlsx file, or cells from the clipboard.
class TableFile
{
public:
    /// Its contents, not its name, tell its format. Throws TableError.
    TableFile(QString name, std::string bytes);

    const QString &name() const { return m_name; }
    bool isWorkbook() const { return !m_sheets.empty(); }
    /// Those that are not empty.
    QStringList sheetNames() const;
    /// Empty `sheet` for the first. Throws TableError.
    Worksheet sheet(const QString &sheet, const TableOptions &options) const;

    /// Picks the sheet and reads it. Throws TableError, and leaves what was understood until then.
    void read(TableContext &context) const;
    /// What it most probably holds, by its name and contents.
    TableKind likelyKind() const;
    /// The names of codes, from the first sheet that has both. Throws TableError.
    std::map<QString, QString> codes() const;

private:
    QString chosenSheet(const TableContext &context) const;

    QString m_name;
    std::string m_text;
    std::vector<Worksheet> m_sheets;
};

/// "0=wild, 1=seven"; nothing for text of another form.
std::optional<std::map<QString, QString>> parseCodes(const QString &text);

} // namespace rw
