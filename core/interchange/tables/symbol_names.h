#pragma once

#include "core/interchange/tables/table_reading.h"

#include <QHash>

namespace rw {

/// The name without letter case, spaces, hyphens and underscores.
QString foldedName(const QString &name);

/// Turns cells into symbol ids: the machine's where they match, and otherwise one spelling for each new name.
class SymbolNames
{
public:
    explicit SymbolNames(TableContext &context);

    /// Whether the machine or the codes have it.
    bool knows(const SheetCell &cell) const;
    /// Adds it to the reading's symbols. Throws TableError.
    std::string idOf(const SheetCell &cell);
    /// For a cell that may list several, as "bar|2bar".
    SymbolSet setOf(const SheetCell &cell);

private:
    std::vector<std::string> matches(const QString &name) const;
    std::string resolve(const SheetCell &cell);

    TableContext &m_context;
    /// How often the sheet has each text.
    QHash<QString, int> m_uses;
    /// The commonest spelling of each name.
    QHash<QString, QString> m_spellings;
    QHash<QString, std::vector<std::string>> m_known;
    QHash<QString, std::string> m_resolved;
};

} // namespace rw
