// The cells of a pay table that spell out a combination.

#include "core/interchange/tables/pay_combinations.h"

#include "core/interchange/tables/cell_numbers.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace rw {
namespace {

QRegularExpression anyCase(const QString &form)
{
    return QRegularExpression(form, QRegularExpression::CaseInsensitiveOption);
}

const QString anyForm = R"((any|beliebig\w*|egal|cualquiera?|cualesquiera))";

std::optional<CountedSymbol> countedSymbol(const SheetCell &cell, const SymbolNames &names)
{
    static const QString count = R"((?<count>\d{1,3}|one|two|three|four|five|six))", words = R"((?<symbol>\pL[\pL ]*))";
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

const std::array partMarks{anyCase(" ?[,;] ?"), anyCase(" [-–+/|] "), anyCase(" "), anyCase("[-–+]"), anyCase("/")};

} // namespace

CombinationColumn::CombinationColumn(const CellRow &cells, const SymbolNames &names)
    : m_names(names)
{
    CellRow patterns;
    bool areSevens = true;
    for (const SheetCell &cell : cells) {
        const std::optional<CountedSymbol> found = countedSymbol(cell, names);
        if (cell.isBlank() || namesSummary(cell))
            continue;
        m_areAllCounted &= found.has_value();
        // "7 Bar Bell" starts with a symbol.
        areSevens &= found && (found->count == 7 || found->count == 77 || found->count == 777);
        if (found && found->isCertain)
            ++m_uses[foldedName(found->symbol)];
        else
            patterns.push_back(cell);
    }
    m_areAllCounted &= !areSevens;
    // The separator that cuts the most cells into the same number of parts, with the fewest names.
    std::pair<size_t, qsizetype> best;
    for (size_t separator = 0; separator < partMarks.size(); ++separator) {
        std::map<qsizetype, std::pair<size_t, QSet<QString>>> byLength;
        for (const SheetCell &cell : patterns) {
            const QStringList parts = cell.text.split(partMarks[separator]);
            auto &[count, distinct] = byLength[parts.size()];
            distinct += QSet(parts.begin(), parts.end());
            if (const std::pair score(++count, -distinct.size()); parts.size() >= 3 && score > best)
                std::tie(best, m_separator, m_reels) = std::tuple(score, separator, parts.size());
        }
    }
    m_patterns = best.first;
    for (const SheetCell &cell : patterns) {
        for (const QString &part : cell.text.split(partMarks[m_separator]))
            ++m_uses[foldedName(part)];
    }
}

std::optional<CountedSymbol> CombinationColumn::counted(const SheetCell &cell) const
{
    const std::optional<CountedSymbol> found = countedSymbol(cell, m_names);
    return found && (found->isCertain || m_areAllCounted) ? found : std::nullopt;
}

CellRow CombinationColumn::pattern(const SheetCell &cell) const
{
    CellRow cells;
    for (const QString &name : cell.text.split(partMarks[m_separator]))
        cells.push_back({cell.row, cell.column, name});
    return std::ssize(cells) == m_reels ? cells : CellRow();
}

bool CombinationColumn::isPhrase(const SheetCell &cell) const
{
    static const QRegularExpression
        grammar =
            anyCase(R"(\b(in|on|or|and|with|anywhere|anything|mixed|mix|exactly|least|only|more|)"
                    R"(oder|und|mit|auf|irgendwo|genau|mindestens|gemischte?|con|en|exactamente|menos|mixtos?)\b)"),
        amount = anyCase("^([1-6]x?|one|two|three|four|five|six)$"), any = anyCase('^' + anyForm + R"(\b)");
    if (const std::optional<CountedSymbol> found = counted(cell))
        return !m_names.knows({.text = found->symbol})
               && (found->symbol.contains(grammar) || found->symbol.contains(any));
    const CellRow parts = pattern(cell);
    int strangers = 0;
    bool hasGrammar = false, hasAmount = false;
    for (const SheetCell &part : parts) {
        const bool isStranger =
            m_uses.value(foldedName(part.text)) == 1 && !m_names.knows(part) && !part.text.contains(any);
        strangers += isStranger;
        // "x" may stand for any symbol, and "a/b" for either.
        const bool isSign = part.text.toLower() == "x" ? part.text != parts[0].text : part.text.contains('/');
        hasGrammar |= !m_names.knows({.text = part.text.section('/', 0, 0)}) && !m_names.knows(part)
                      && (part.text.contains(grammar) || part.text == "of" || isSign);
        hasAmount |=
            !m_names.knows(part) && part.text.contains(amount) && (&part != &parts[0] || !part.text.endsWith('x'));
    }
    const bool isCoded = std::ranges::all_of(parts, [](const SheetCell &part) {
        return part.text.size() <= 2 || (part.text.size() == 3 && part.text.isUpper());
    });
    return parts.empty() || hasGrammar || (hasAmount && !isCoded) || (strangers > 1 && m_patterns > 1 && !isCoded);
}

bool listsCombinations(const CellRow &cells, const SymbolNames &names)
{
    const CombinationColumn combinations(cells, names);
    return size_t(std::ranges::count_if(
               cells,
               [&](const SheetCell &cell) {
                   const CellRow parts = combinations.pattern(cell);
                   return combinations.counted(cell).value_or(CountedSymbol()).isCertain
                          || (!parts.empty() && std::ranges::count(parts, parts[1].text, &SheetCell::text) > 1);
               }))
               * 2
           > filledCount(cells);
}

void refusePhrase(const SheetCell &cell, const Remedies &remedies)
{
    throw TableError(
        cell,
        tr("%1 does not name a symbol for each reel; write \"any\" for any symbol and \"a|b\" for one of several")
            .arg(cell.shown()),
        remedies);
}

std::vector<SymbolSet> patternOfCells(const CellRow &cells, TableContext &context, SymbolNames &names)
{
    static const QRegularExpression anything = anyCase("^(" + anyForm + R"(|\*|\?)$)"),
                                    group = anyCase("^(" + anyForm + R"(|mixed) |^(\d+ [x×]|[x×] \d+)$)");
    std::vector<SymbolSet> pattern;
    for (const SheetCell &cell : cells) {
        context.mark(cell, CellRole::Data);
        const bool isFree = !cell.isLiteral() && !names.knows(cell);
        if (isFree && cell.text.contains(group))
            refusePhrase(cell);
        pattern.push_back(isFree && (saysNothing(cell) || cell.text.contains(anything)) ? SymbolSet()
                                                                                        : names.setOf(cell));
    }
    return pattern;
}

} // namespace rw
