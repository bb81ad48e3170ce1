#include "core/interchange/tables/symbol_names.h"

#include "core/interchange/tables/cell_numbers.h"
#include "core/machine/limits.h"

#include <algorithm>

namespace rw {
namespace {

QString spellingKey(const QString &name)
{
    const bool endsSentence = name.size() > 2 && name.endsWith('.') && name[name.size() - 2].isLetter();
    return name.chopped(endsSentence ? 1 : 0).toCaseFolded().remove(' ');
}

/// A code that was saved as "3.0" is "3".
QString nameIn(const SheetCell &cell)
{
    const std::optional<int> code = plainWhole(cell);
    return code && (cell.text.contains('.') || cell.text.contains(',')) ? QString::number(*code) : cell.text;
}

} // namespace

QString foldedName(const QString &name)
{
    const QString folded = spellingKey(name.simplified()).remove('_').remove('-');
    return folded.isEmpty() || name.startsWith('-') ? name : folded;
}

SymbolNames::SymbolNames(TableContext &context)
    : m_context(context)
{
    for (const Symbol &symbol : context.spin.symbols)
        m_known[foldedName(QString::fromStdString(symbol.id))].push_back(symbol.id);
    const QHash<QString, std::vector<std::string>> byId = m_known;
    for (const auto &[name, id] : context.displayNames) {
        if (!byId.contains(foldedName(name)))
            m_known[foldedName(name)].push_back(id);
    }
    for (const SheetCell &cell : context.reading.sheet.cells) {
        if (cell.isLiteral())
            continue;
        QString &spelling = m_spellings[spellingKey(cell.text)];
        const int uses = ++m_uses[cell.text];
        if (uses > m_uses.value(spelling))
            spelling = cell.text;
    }
}

std::vector<std::string> SymbolNames::matches(const QString &name) const
{
    return m_context.spin.findSymbol(name.toStdString()) ? std::vector{name.toStdString()}
                                                         : m_known.value(foldedName(name));
}

bool SymbolNames::knows(const SheetCell &cell) const
{
    return m_context.options.codes.contains(nameIn(cell)) || !matches(nameIn(cell)).empty();
}

std::string SymbolNames::resolve(const SheetCell &cell)
{
    requireUsable(cell);
    const std::map<QString, QString> &codes = m_context.options.codes;
    QString name = nameIn(cell);
    if (codes.contains(name))
        name = codes.at(name);
    else if (cell.isLiteral())
        return name.toStdString();
    else if (!codes.empty() && plainWhole(cell) && matches(name).empty())
        throw TableError(cell, tr("the code %1 is not among those that were given names").arg(cell.shown()));
    const std::vector<std::string> found = matches(name);
    if (found.size() > 1)
        throw TableError(
            cell, tr("%1 could be the symbol %2 or %3").arg(cell.shown(), inQuotes(found[0]), inQuotes(found[1])),
            oneOf("codes", {name.toStdString() + '=' + found[0], name.toStdString() + '=' + found[1]}));
    if (!found.empty())
        return found[0];
    if (name.startsWith("- ") || name.startsWith("~~") || name.count('[') != name.count(']')
        || name.count('{') != name.count('}'))
        throw TableError(
            cell,
            tr("%1 has a bracket or other mark of JSON, YAML or Markdown; save the table as CSV").arg(cell.shown()));
    const QString spelling = m_spellings.value(spellingKey(name), name);
    if (spelling != name)
        m_context.reading.notes.push_back(
            tr("%1 is taken for %2.").arg(cell.shown(), inQuotes(spelling.toStdString())));
    return spelling.toStdString();
}

std::string SymbolNames::idOf(const SheetCell &cell)
{
    m_context.mark(cell, CellRole::Data);
    const QString key = QString::number(int(cell.type)) + cell.text;
    if (const auto found = m_resolved.constFind(key); found != m_resolved.constEnd())
        return *found;
    if (cell.text.isEmpty())
        throw TableError(cell, tr("expected a symbol, but the cell is empty"));
    std::string id = resolve(cell);
    std::vector<std::string> &symbols = m_context.reading.symbols;
    if (std::ranges::find(symbols, id) == symbols.end())
        symbols.push_back(id);
    if (symbols.size() > size_t(limits::symbols))
        throw TableError(cell, tr("the table has more symbols than the limit of %1").arg(limits::symbols));
    m_resolved[key] = id;
    return id;
}

SymbolSet SymbolNames::setOf(const SheetCell &cell)
{
    if (!cell.isLiteral() && knows(cell))
        return {idOf(cell)};
    QStringList names{QString()};
    for (qsizetype at = 0; at < cell.text.size(); ++at) {
        const QString next = cell.text.mid(at + 1, 1);
        if (cell.text[at] == '|')
            names << QString();
        else
            names.last() += cell.text[at] == '\\' && (next == "|" || next == "\\") ? cell.text[++at] : cell.text[at];
    }
    const auto part = [&](const QString &name) {
        return SheetCell{cell.row, cell.column, cell.isLiteral() ? name : name.trimmed(), cell.type};
    };
    for (const QChar mark : {'/', ','}) {
        const QStringList parts = cell.text.split(mark);
        if (!cell.isLiteral() && names.size() == 1 && parts.size() > 1
            && std::ranges::all_of(parts, [&](const QString &name) { return knows(part(name)); }))
            names = parts;
    }
    SymbolSet set;
    for (const QString &name : std::as_const(names))
        set.push_back(idOf(part(name)));
    return set;
}

} // namespace rw
