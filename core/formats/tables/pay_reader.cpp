#include "core/formats/tables/cell_numbers.h"
#include "core/formats/tables/pay_combinations.h"
#include "core/formats/tables/table_readers.h"
#include "core/machine/keywords.h"
#include "core/machine/limits.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace rw {
namespace {

using Head = ColumnHeading;

bool countsAreRows(const TableBlock &block)
{
    const auto isCount = [](const SheetCell &cell) {
        return headingOf(cell).kind == Head::Count && headingOf(cell).number;
    };
    const auto isName = [](const SheetCell &cell) { return headingOf(cell).kind == Head::Other && !isNumeric(cell); };
    const CellRow &top = block.rows[0];
    return block.rows.size() > 1 && top.size() > 1
           && std::ranges::count_if(top.begin() + 1, top.end(), isName) * 2 >= std::ssize(top)
           && std::all_of(block.rows.begin() + 1, block.rows.end(), [&](const CellRow &row) {
                  return (isCount(row[0]) || headingOf(row[0]).kind == Head::Code)
                         && std::all_of(row.begin() + 1, row.end(),
                                        [](const SheetCell &cell) { return saysNothing(cell) || isNumeric(cell); });
              });
}

/// Names the columns of "symbol, count, pay" where no headings do.
void recogniseList(TableBlock &block)
{
    QSet<QString> symbols;
    for (const CellRow &row : block.rows)
        symbols << foldedName(row[0].text);
    const auto hasCount = [](const CellRow &row) {
        return plainWhole(row[1]) >= 1 && plainWhole(row[1]) <= limits::reels * limits::rows;
    };
    if (block.width() == 3 && symbols.size() < std::ssize(block.rows) && !block.headings[1].number
        && std::ranges::all_of(block.rows, hasCount) && block.holdsNumbers(2) && block.headings[1].kind != Head::Pay
        && block.headings[1].kind != Head::Reel) {
        block.headings[1].kind = Head::Count;
        block.headings[2].kind = Head::Pay;
    }
}

class PayReader
{
public:
    PayReader(const TableBlock &block, TableContext &context, SymbolNames &names)
        : m_block(block)
        , m_context(context)
        , m_names(names)
        , m_numbers(context, block.rows)
        , m_rules(context.reading.pays)
    {
        for (size_t index = block.width(); index-- > 0;) {
            if (!block.headings[index].number)
                m_columns[block.headings[index].kind] = index;
        }
        m_hasPatterns = has(Head::Pay) && (has(Head::Pattern) || !block.columnsOf(Head::Reel).empty());
        const bool hasCounts = std::ranges::any_of(
            block.headings, [](const Head &each) { return each.kind == Head::Count && each.number; });
        if (!m_hasPatterns && !hasCounts && block.columnsOf(Head::Reel).size() > 1)
            throw TableError(tr("the table has a column for each reel, but none for the pay"), "as",
                             "strips|lines|counts");
        if (!m_hasPatterns || has(Head::Name))
            m_symbols = symbolColumn(block, context, names);
        if (m_symbols && block.headings[*m_symbols].number
            && (block.headings[*m_symbols].kind == Head::Count || block.headings[*m_symbols].kind == Head::Reel))
            throw TableError(tr("the table has no column of symbols"));
        m_isList = has(Head::Count) && has(Head::Pay);
        context.reading.paysAreComplete = has(Head::RuleWord) && has(Head::FeatureWord) && has(Head::Times);
        if (m_symbols && !m_isList && (hasCounts || (!m_hasPatterns && !context.reading.paysAreComplete)))
            m_counts = payColumns(block, *m_symbols, context);
    }

    void read()
    {
        for (const CellRow &row : m_block.rows) {
            if (m_hasPatterns && (!m_symbols || row[*m_symbols].isBlank()))
                readPattern(row);
            else
                readCounted(row);
            if (m_rules.size() > size_t(limits::rules))
                throw TableError(row[0], tr("%1 rules is over the limit of %2").arg(m_rules.size(), limits::rules));
        }
        for (size_t index = 0; index < m_rules.size(); ++index) {
            std::ranges::sort(m_rules[index].pays, {}, &CountRow::count);
            complete(m_rules[index], m_rowOfRule[index]);
        }
        std::erase_if(m_rules, [](const Rule &rule) {
            return rule.kind != RuleKind::Pattern && rule.pays.empty() && !rule.feature;
        });
        if (m_rules.empty())
            throw TableError(tr("nothing in the table pays more than 0"));
    }

private:
    bool has(Head::Kind kind) const { return m_columns.contains(kind); }
    SheetCell field(const CellRow &row, Head::Kind kind) const
    {
        const SheetCell cell = has(kind) ? row[m_columns.at(kind)] : SheetCell();
        m_context.mark(cell, CellRole::Index);
        return cell;
    }

    template <typename Enum>
    static std::optional<Enum> keywordIn(const QString &text)
    {
        const auto found = std::ranges::find(keywords<Enum>(), text.toLower().toStdString());
        return found == keywords<Enum>().end() ? std::nullopt : std::optional(Enum(found - keywords<Enum>().begin()));
    }

    template <typename Enum>
    void readKeyword(const SheetCell &cell, Enum &value) const
    {
        if (!cell.isBlank() && !keywordIn<Enum>(cell.text))
            throw TableError(cell,
                             tr("expected one of %1, but found %2").arg(joined(keywords<Enum>(), ", "), cell.shown()));
        value = keywordIn<Enum>(cell.text).value_or(value);
    }

    void readPattern(const CellRow &row)
    {
        CellRow cells;
        for (const size_t index : m_block.columnsOf(Head::Reel))
            cells.push_back(row[index]);
        const SheetCell list = field(row, Head::Pattern);
        const auto before = std::ranges::find(m_rules, RuleKind::Pattern, &Rule::kind);
        Rule rule{.kind = RuleKind::Pattern, .pay = m_numbers.amount(field(row, Head::Pay))};
        rule.pattern = cells.empty()
                           ? patternOfList(list, before == m_rules.end() ? std::vector<SymbolSet>() : before->pattern,
                                           m_context, m_names)
                           : patternOfCells(cells, m_context, m_names);
        if (std::ranges::all_of(rule.pattern, &SymbolSet::empty))
            throw TableError(row[0], tr("this pay has no symbol"));
        m_rules.push_back(rule);
        m_rowOfRule.push_back(&row);
    }

    void readCounted(const CellRow &row)
    {
        const SheetCell &name = row[*m_symbols];
        const bool continues = m_isList && name.isBlank() && !m_rules.empty();
        const SymbolSet symbols = continues ? m_rules[m_current].symbols : m_names.setOf(name);
        const auto isSame = [&](size_t index) {
            return m_rules[index].symbols == symbols
                   && (continues || field(*m_rowOfRule[index], Head::RuleWord).text == field(row, Head::RuleWord).text);
        };
        for (m_current = 0; m_current < m_rules.size() && (m_context.reading.paysAreComplete || !isSame(m_current));)
            ++m_current;
        if (m_current == m_rules.size()) {
            m_rules.push_back({.symbols = symbols});
            m_rowOfRule.push_back(&row);
        } else if (!m_isList) {
            throw TableError(name, tr("%1 is listed twice").arg(name.shown()), "range", "FROM:TO");
        }
        if (m_isList) {
            const Head count = headingOf(field(row, Head::Count));
            if (count.kind != Head::Count || !count.number)
                throw TableError(count.cell, tr("expected a count, but found %1").arg(count.cell.shown()));
            addPay(*count.number, field(row, Head::Pay));
        }
        for (const auto &[column, count] : m_counts)
            addPay(count, row[column]);
    }

    void addPay(int count, const SheetCell &cell)
    {
        const Decimal pay = saysNothing(cell) ? 0 : m_numbers.amount(cell);
        if (pay == 0 && !cell.isLiteral())
            return;
        CountTable &pays = m_rules[m_current].pays;
        if (count < 1)
            throw TableError(cell, tr("a count must be at least 1, but this is %1").arg(count), "counts", "1,2,3,4,5");
        if (std::ranges::count(pays, count, &CountRow::count) > 0)
            throw TableError(cell, tr("the symbol has a pay for the count %1 already").arg(count));
        pays.push_back({count, pay});
    }

    /// That of most of the machine's rules.
    RuleKind usualKind(const Rule &rule, const CellRow &row) const
    {
        const auto uses = [&](RuleKind kind) {
            return std::ranges::count_if(m_context.spin.pays,
                                         [&](const Rule &each) { return each.kind == kind && !each.feature; });
        };
        RuleKind kind = std::ranges::max({RuleKind::Run, RuleKind::Ways, RuleKind::Cluster}, {}, uses);
        if (uses(kind) + uses(RuleKind::Pattern) == 0 && uses(RuleKind::Scatter) > 1)
            kind = RuleKind::Scatter;
        if (kind == RuleKind::Run && !rule.pays.empty() && rule.pays.back().count > limits::reels)
            throw TableError(row[*m_symbols],
                             tr("no line is %1 symbols long, so this pays for a cluster or for scattered symbols")
                                 .arg(rule.pays.back().count),
                             "rule", "cluster|scatter");
        m_context.reading.guesses["rule"] = QString::fromStdString(keyword(kind));
        if (kind != RuleKind::Scatter && !rule.pays.empty()
            && row[*m_symbols].text.contains("scatter", Qt::CaseInsensitive))
            m_context.reading.warnings.push_back(tr("%1 pays as the other symbols do. To make it pay anywhere, give it "
                                                    "\"scatter\" in a column called Rule.")
                                                     .arg(row[*m_symbols].shown()));
        return kind;
    }

    /// What the row does not say stays as the machine's rule for the same symbols has it.
    void complete(Rule &rule, const CellRow *row) const
    {
        std::optional<RuleKind> kind =
            rule.kind == RuleKind::Pattern ? rule.kind : keywordIn<RuleKind>(field(*row, Head::RuleWord).text);
        if (kind == RuleKind::Pattern && rule.pattern.empty())
            throw TableError(field(*row, Head::RuleWord),
                             tr("a pattern needs a column for each reel, and no symbol beside them"));
        const std::optional<RuleKind> given = keywordIn<RuleKind>(m_context.options.value("rule"));
        const auto old = std::ranges::find_if(m_context.spin.pays, [&](const Rule &each) {
            const bool sameKind =
                kind ? each.kind == kind : !given || each.kind == given || each.kind == RuleKind::Scatter;
            return each.symbols == rule.symbols && each.pattern == rule.pattern && sameKind;
        });
        if (old != m_context.spin.pays.end() && !m_context.reading.paysAreComplete) {
            const Rule read = std::exchange(rule, *old);
            rule.pays = read.pays;
            rule.pay = read.pay;
        } else {
            rule.kind = kind ? *kind : given ? *given : usualKind(rule, *row);
        }
        readKeyword(field(*row, Head::From), rule.from);
        readKeyword(field(*row, Head::PerWord), rule.per);
        if (const SheetCell bet = field(*row, Head::MinBet); !bet.isBlank())
            rule.minBet = m_numbers.amount(bet);
        if (m_context.reading.paysAreComplete && rule.kind == RuleKind::Scatter)
            readTrigger(rule, *row);
    }

    void readTrigger(Rule &rule, const CellRow &row) const
    {
        rule.tumbles = QStringList{"yes", "true", "1"}.contains(field(row, Head::Tumbles).text, Qt::CaseInsensitive);
        const SheetCell feature = field(row, Head::FeatureWord), times = field(row, Head::Times);
        if (feature.isBlank() && times.isBlank())
            return;
        rule.feature = feature.text.toStdString();
        static const QRegularExpression form(R"(^ ?(\d{1,9}) ?= ?(\d{1,10}) ?$)");
        for (const QString &each : times.text.split('|')) {
            const QRegularExpressionMatch match = form.match(each);
            if (!match.hasMatch())
                throw TableError(times,
                                 tr("expected counts and times such as 3=10|4=15, but found %1").arg(times.shown()));
            rule.times.push_back({match.captured(1).toLongLong(), match.captured(2).toLongLong()});
        }
    }

    const TableBlock &m_block;
    TableContext &m_context;
    SymbolNames &m_names;
    CellNumbers m_numbers;
    std::vector<Rule> &m_rules;
    std::vector<const CellRow *> m_rowOfRule;
    size_t m_current = 0;
    /// The first column of each kind whose heading has no number.
    std::map<Head::Kind, size_t> m_columns;
    std::optional<size_t> m_symbols;
    std::map<size_t, int> m_counts;
    bool m_hasPatterns = false;
    /// One row for each count of each symbol.
    bool m_isList = false;
};

} // namespace

void readPayTable(TableBlock block, TableContext &context, SymbolNames &names)
{
    orient(block, context, [&] { return countsAreRows(block); });
    if (context.reading.guesses["by"] == "rows" && !isNumeric(block.rows[0][0])
        && context.options.value("header") != "0")
        block.rows[0][0].text = "Symbol";
    takeHeadings(block, context, names);
    recogniseList(block);
    recogniseCombinations(block, names);
    splitCountedCombinations(block, context, names);
    PayReader(block, context, names).read();
    warnOfUnusedColumns(block, context);
}

} // namespace rw
