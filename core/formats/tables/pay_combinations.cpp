// The cells of a pay table that spell out a combination.

#include "core/formats/tables/pay_combinations.h"

#include "core/formats/tables/cell_numbers.h"

#include <QRegularExpression>

#include <algorithm>

namespace rw {
namespace {

using enum ColumnHeading::Kind;

QRegularExpression anyCase(const QString &form)
{
    return QRegularExpression(form, QRegularExpression::CaseInsensitiveOption);
}

const char *const countForm = R"((?<count>\d{1,3}|one|two|three|four|five|six))";

struct CountedSymbol {
    QString symbol;
    int count = 0;
    /// False for such as "2x Red Seven" and "2 Bar", which could be a pattern or a name.
    bool isCertain = false;
};

std::optional<CountedSymbol> countedSymbol(const SheetCell &cell, const SymbolNames &names)
{
    static const QString count = countForm, words = R"((?<symbol>\pL[\pL ]*))";
    static const std::pair<QRegularExpression, bool> forms[] = {
        {anyCase('^' + count + "( [x×] | ?× ?| of a kind:? | of )(?<symbol>[^,;]+)$"), true},
        {anyCase('^' + count + R"(x (?<symbol>[^\s,;]+)$)"), true},
        {anyCase("^(?<symbol>[^,;]+?)( x| ?×) ?" + count + '$'), true},
        {anyCase('^' + count + "x? " + words + '$'), false}};
    if (cell.isLiteral() || names.knows(cell))
        return std::nullopt;
    for (const auto &[form, isCertain] : forms) {
        const QRegularExpressionMatch match = form.match(cell.text);
        QStringList parts = match.captured("symbol").split(' ');
        // "2x Bar Bar" is a pattern.
        if (!match.hasMatch() || parts.removeDuplicates() > 0)
            continue;
        QString symbol = match.captured("symbol");
        if (symbol.endsWith('s') && !names.knows({.text = symbol}) && names.knows({.text = symbol.chopped(1)}))
            symbol.chop(1);
        const QString number = match.captured("count");
        return CountedSymbol{symbol, numberInWords(number).value_or(number.toInt()), isCertain};
    }
    return std::nullopt;
}

[[noreturn]] void refusePhrase(const SheetCell &cell)
{
    throw TableError(cell,
                     tr("write a symbol for each reel, with \"any\" for any symbol and \"a|b\" for one of several"));
}

} // namespace

void recogniseCombinations(TableBlock &block, const SymbolNames &names)
{
    const size_t pay = block.width() - 1;
    if (!block.holdsNumbers(pay) || block.headings[pay].number)
        return;
    const auto isCounted = [&](const CellRow &row) {
        return countedSymbol(row[0], names).value_or(CountedSymbol()).isCertain;
    };
    bool hasReels = !block.hasHeadings && pay >= 3;
    for (size_t index = 0; index < pay; ++index)
        hasReels &= !block.holdsNumbers(index);
    if (!hasReels && (pay != 1 || !std::ranges::all_of(block.rows, isCounted)))
        return;
    for (size_t index = 0; index < pay; ++index)
        block.headings[index].kind = hasReels ? Reel : Pattern;
    block.headings[pay].kind = Pay;
}

void splitCountedCombinations(TableBlock &block, TableContext &context, const SymbolNames &names)
{
    const std::vector<size_t> combinations = block.columnsOf(Pattern);
    if (combinations.empty() || block.columnsOf(Pay).empty() || !block.columnsOf(Name).empty()
        || !block.columnsOf(Count).empty())
        return;
    std::vector<std::optional<CountedSymbol>> found;
    for (const SheetCell &cell : block.column(combinations[0]))
        found.push_back(countedSymbol(cell, names));
    // "7 Bar Bell" starts with a symbol.
    if (std::ranges::any_of(found, [](const auto &each) { return !each; })
        || std::ranges::all_of(found, [](const auto &each) {
               return each && (each->count == 7 || each->count == 77 || each->count == 777);
           }))
        std::ranges::replace_if(found, [](const auto &each) { return each && !each->isCertain; }, std::nullopt);
    if (std::ranges::all_of(found, [](const auto &each) { return !each; }))
        return;
    block.headings.insert(block.headings.end(), {{.kind = Name}, {.kind = Count}});
    for (size_t index = 0; index < found.size(); ++index) {
        CellRow &row = block.rows[index];
        SheetCell symbol{row[combinations[0]].row, row[combinations[0]].column}, count = symbol;
        if (const std::optional<CountedSymbol> &each = found[index]) {
            symbol.text = each->symbol;
            count.text = QString::number(each->count);
            context.mark(symbol, CellRole::Symbol);
        }
        row.insert(row.end(), {symbol, count});
    }
}

std::vector<SymbolSet> patternOfCells(const CellRow &cells, TableContext &context, SymbolNames &names)
{
    static const QRegularExpression anything = anyCase(R"(^(any|\*|\?)$)"),
                                    group = anyCase(R"(^(any|mixed) |^(\d+ [x×]|[x×] \d+)$)");
    std::vector<SymbolSet> pattern;
    for (const SheetCell &cell : cells) {
        context.mark(cell, CellRole::Symbol);
        const bool isFree = !cell.isLiteral() && !names.knows(cell);
        if (isFree && cell.text.contains(group))
            refusePhrase(cell);
        pattern.push_back(isFree && (saysNothing(cell) || cell.text.contains(anything)) ? SymbolSet()
                                                                                        : names.setOf(cell));
    }
    return pattern;
}

std::vector<SymbolSet> patternOfList(const SheetCell &list, const std::vector<SymbolSet> &before, TableContext &context,
                                     SymbolNames &names)
{
    static const QRegularExpression marks(R"( ?[,;] ?| [-+] )"), spaces(" "), dashes("-"),
        phrase = anyCase(
            R"(^(any|mixed) ([1-6]|one|two|three|four|five|six) \pL+$|^mixed | (in|on|of|or) |^\S+ \S+ anywhere$)");
    CellRow cells;
    for (const QString &name : list.text.split(list.text.contains(marks) ? marks
                                               : list.text.contains(' ') ? spaces
                                                                         : dashes))
        cells.push_back({list.row, list.column, name});
    if (cells.size() < 3 || (!before.empty() && before.size() != cells.size())
        || (list.text.contains(phrase) && !list.text.contains(marks)))
        refusePhrase(list);
    return patternOfCells(cells, context, names);
}

} // namespace rw
