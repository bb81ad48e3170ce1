#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/pay_combinations.h"
#include "core/interchange/tables/table_readers.h"
#include "core/machine/keywords.h"
#include "core/machine/limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace rw {
namespace {

using Head = ColumnHeading;

/// Whether the row's pays say "x total bet" or "x stake". Throws TableError if others say "x bet".
bool paysPerStake(const CellRow &row)
{
    static const QRegularExpression stake("total bet|stake", QRegularExpression::CaseInsensitiveOption);
    const auto isPerStake = [](const SheetCell &cell) { return cell.text.contains(stake) && isNumeric(cell); };
    const bool some = std::ranges::any_of(row, isPerStake);
    for (const SheetCell &cell : row) {
        if (some && !isPerStake(cell) && cell.text.contains("bet", Qt::CaseInsensitive) && isNumeric(cell))
            throw TableError(
                cell, tr("this pay is a multiple of the bet, but another in its row is a multiple of the whole stake"));
    }
    return some;
}

class PayReader
{
public:
    PayReader(TableBlock &block, TableContext &context, SymbolNames &names)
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
        // Beside "Count", "Hits" is how often it happens.
        if (has(Head::Count) && block.headings[m_columns[Head::Count]].cell.text.startsWith("hit", Qt::CaseInsensitive))
            m_columns[Head::Count] = block.columnsOf(Head::Count).back();
        const bool hasCounts = std::ranges::any_of(
            block.headings, [](const Head &each) { return each.kind == Head::Count && each.number; });
        context.reading.paysAreComplete = has(Head::RuleWord) && has(Head::FeatureWord) && has(Head::Times);
        m_isList = has(Head::Count) && has(Head::Pay) && !hasCounts
                   && (has(Head::Name) || !has(Head::Pattern)
                       || !listsCombinations(block.column(m_columns[Head::Pattern]), names));
        // Beside a column of symbols, numbers under the reels are how often each has it.
        m_reels = block.columnsOf(Head::Reel);
        if (!m_reels.empty() && (has(Head::Name) || has(Head::Pattern)) && block.holdsNumbers(m_reels[0])
            && !context.reading.paysAreComplete)
            m_reels.clear();
        if (!has(Head::Pay) && !hasCounts && block.columnsOf(Head::Reel).size() > 1)
            throw TableError(tr("the table has a column for each reel, but none for the pay"),
                             oneOf("as", {"strips", "lines", "counts"}));
        if (!has(Head::Pay))
            m_reels.clear();
        else if (has(Head::Pattern) && m_reels.empty() && !m_isList)
            m_combinations.emplace(block.column(m_columns[Head::Pattern]), names);
        if (!m_combinations && (m_reels.empty() || has(Head::Name)))
            m_symbols = symbolColumn(block, context, names);
        if (m_symbols && block.headings[*m_symbols].number
            && (block.headings[*m_symbols].kind == Head::Count || block.headings[*m_symbols].kind == Head::Reel))
            throw TableError(tr("the table has no column of symbols"));
        if (m_symbols && !m_isList && (hasCounts || (m_reels.empty() && !context.reading.paysAreComplete)))
            m_counts = payColumns(block, *m_symbols, context);
        else if (has(Head::Pay))
            requireOnePayColumn(block, context);
    }

    void read()
    {
        if (m_block.rows.size() > 10 * size_t(limits::rules))
            throw TableError(tr("%1 rules is over the limit of %2").arg(m_block.rows.size(), limits::rules));
        keepDataRows(m_block, rowShape(), m_context, m_names);
        for (const CellRow &row : m_block.rows) {
            if (m_combinations)
                readCombination(row);
            else if (isPattern(row))
                addPattern(cellsOf(row, m_reels), row);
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
            return rule.traits().hasPays && !rule.traits().byPosition && rule.pays.empty() && !rule.feature;
        });
        if (m_rules.empty())
            throw TableError(tr("nothing in the table pays more than 0"));
    }

private:
    bool has(Head::Kind kind) const { return m_columns.contains(kind); }
    SheetCell field(const CellRow &row, Head::Kind kind) const
    {
        return has(kind) ? row[m_columns.at(kind)] : SheetCell();
    }
    bool isPattern(const CellRow &row) const { return !m_reels.empty() && (!m_symbols || row[*m_symbols].isBlank()); }

    RowShape rowShape() const
    {
        if (m_context.reading.paysAreComplete)
            return {{}, {}, [](const CellRow &, bool) { return RowFit::Fits; }};
        ColumnList values;
        for (const auto &[count, column] : m_counts)
            values.push_back(column);
        const size_t label = m_symbols ? *m_symbols : m_combinations ? m_columns.at(Head::Pattern) : m_reels[0];
        RowShape shape = numberRows(m_block, label, values.empty() ? ColumnList{m_columns.at(Head::Pay)} : values,
                                    m_context, m_names);
        shape.namesSymbols = m_symbols.has_value();
        shape.fit = [this, label, numbers = shape.fit](const CellRow &row, bool isApart) {
            if (!m_counts.empty() && !(isPattern(row) && !field(row, Head::Pay).isBlank()))
                return numbers(row, isApart);
            // A row without a pay may still name the symbol for those under it.
            if (field(row, Head::Pay).isBlank() && (isApart || field(row, Head::Count).isBlank() || !m_isList))
                return RowFit::Empty;
            const Head count = headingOf(field(row, Head::Count));
            const bool differs = m_combinations ? isApart && m_combinations->isPhrase(row[label])
                                 : isPattern(row)
                                     ? filledCount(cellsOf(row, m_reels)) < 2 && (isApart || namesSummary(row[label]))
                                     : !count.number || *count.number > limits::reels * limits::rows;
            const bool couldPay = !m_isList && numbers(row, isApart) <= RowFit::Doubtful;
            return !differs ? RowFit::Fits : couldPay ? RowFit::Doubtful : RowFit::Differs;
        };
        return shape;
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
        m_context.mark(cell, CellRole::Data);
    }

    void readCombination(const CellRow &row)
    {
        const SheetCell cell = field(row, Head::Pattern);
        const std::optional<CountedSymbol> counted = m_combinations->counted(cell);
        const bool isReadable = counted || !m_combinations->pattern(cell).empty();
        if (m_combinations->isPhrase(cell) && !(m_context.keeps(row) && isReadable)) {
            const Remedies both = skipOrKeep({m_block.rowOf(cell)}, m_block.isTurned, m_context);
            refusePhrase(cell, isReadable ? both : Remedies{both[0]});
        }
        if (!counted)
            return addPattern(m_combinations->pattern(cell), row);
        chooseRule({cell.row, cell.column, counted->symbol}, row);
        addPay(counted->count, field(row, Head::Pay));
    }

    void addPattern(const CellRow &cells, const CellRow &row)
    {
        Rule rule{.kind = RuleKind::Pattern, .pay = m_numbers.amount(field(row, Head::Pay))};
        rule.pattern = patternOfCells(cells, m_context, m_names);
        if (std::ranges::all_of(rule.pattern, &SymbolSet::empty))
            throw TableError(row[0], tr("this pay has no symbol"));
        m_rules.push_back(rule);
        m_rowOfRule.push_back(&row);
    }

    /// Makes the symbol's rule the current one. Returns whether that is new.
    bool chooseRule(const SheetCell &name, const CellRow &row)
    {
        const SymbolSet symbols = m_names.setOf(name);
        const auto isSame = [&](size_t index) {
            return m_rules[index].symbols == symbols
                   && field(*m_rowOfRule[index], Head::RuleWord).text == field(row, Head::RuleWord).text;
        };
        for (m_current = 0; m_current < m_rules.size() && (m_context.reading.paysAreComplete || !isSame(m_current));)
            ++m_current;
        if (m_current < m_rules.size())
            return false;
        m_rules.push_back({.symbols = symbols});
        m_rowOfRule.push_back(&row);
        return true;
    }

    void readCounted(const CellRow &row)
    {
        const SheetCell &name = row[*m_symbols];
        const bool continues = m_isList && name.isBlank() && !m_rules.empty();
        if (!continues && !chooseRule(name, row) && !m_isList)
            refuseSecondTable(m_block.rows[0][*m_symbols], name, tr("%1 is listed twice").arg(name.shown()), m_context);
        if (m_isList) {
            const Head count = headingOf(field(row, Head::Count));
            if (count.kind != Head::Count || !count.number)
                throw TableError(count.cell, tr("expected a count, but found %1").arg(count.cell.shown()));
            m_context.mark(count.cell, CellRole::Data);
            addPay(*count.number, field(row, Head::Pay));
        }
        for (const auto &[count, column] : m_counts)
            addPay(count, row[column]);
    }

    void addPay(int count, const SheetCell &cell)
    {
        const Decimal pay = saysNothing(cell) ? 0 : m_numbers.amount(cell);
        m_context.mark(cell, CellRole::Data);
        if (pay == 0 && !cell.isLiteral())
            return;
        CountTable &pays = m_rules[m_current].pays;
        if (count < 1)
            throw TableError(cell, tr("a count must be at least 1, but this is %1").arg(count));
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
            throw TableError(firstFilled(row),
                             tr("no line is %1 symbols long, so this pays for a cluster or for scattered symbols")
                                 .arg(rule.pays.back().count),
                             oneOf("rule", {"cluster", "scatter"}));
        m_context.reading.guesses["rule"] = QString::fromStdString(keyword(kind));
        if (kind != RuleKind::Scatter && !rule.pays.empty()
            && QString::fromStdString(rule.symbols[0]).contains("scatter", Qt::CaseInsensitive))
            m_context.reading.warnings.push_back(tr("%1 pays as the other symbols do. To make it pay anywhere, give it "
                                                    "\"scatter\" in a column called Rule.")
                                                     .arg(inQuotes(rule.symbols[0])));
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
                kind ? each.kind == kind
                     : each.traits().hasPays && (!given || each.kind == given || each.kind == RuleKind::Scatter);
            return each.symbols == rule.symbols && each.pattern == rule.pattern && sameKind;
        });
        if (old != m_context.spin.pays.end() && !m_context.reading.paysAreComplete) {
            const Rule read = std::exchange(rule, *old);
            rule.pays = read.pays;
            rule.pay = read.pay;
        } else {
            rule.kind = kind ? *kind : given ? *given : usualKind(rule, *row);
        }
        const SheetCell word = field(*row, Head::RuleWord);
        m_context.mark(word, keywordIn<RuleKind>(word.text) ? CellRole::Data : CellRole::Unneeded);
        if (paysPerStake(*row))
            rule.per = Per::Stake;
        readKeyword(field(*row, Head::From), rule.from);
        readKeyword(field(*row, Head::PerWord), rule.per);
        if (const SheetCell bet = field(*row, Head::MinBet); !bet.isBlank())
            rule.minBet = m_numbers.amount(bet);
        readSwitch(field(*row, Head::Boosted), rule.boosted);
        if (rule.kind == RuleKind::Scatter)
            readCounting(rule, *row);
        if (rule.kind == RuleKind::Special)
            readSpecials(rule, *row);
        if (const SheetCell by = field(*row, Head::CollectedBy); rule.kind == RuleKind::Collect && !by.isBlank())
            rule.collectors = m_names.setOf(by);
        if (m_context.reading.paysAreComplete && rule.traits().hasPays)
            readTrigger(rule, *row);
    }

    void readSwitch(const SheetCell &cell, bool &value) const
    {
        const bool isOn = QStringList{"yes", "true", "1"}.contains(cell.text, Qt::CaseInsensitive);
        if (!isOn && !saysNothing(cell) && !QStringList{"no", "false", "0"}.contains(cell.text, Qt::CaseInsensitive))
            throw TableError(cell, tr("expected one of %1, but found %2").arg("yes, no", cell.shown()));
        value = cell.isBlank() ? value : isOn;
        m_context.mark(cell, CellRole::Data);
    }

    /// From such as "1|3|5".
    std::vector<std::int64_t> wholeNumbers(const SheetCell &cell) const
    {
        static const QRegularExpression form(R"(\A ?\d{1,10} ?\z)");
        m_context.mark(cell, CellRole::Data);
        std::vector<std::int64_t> numbers;
        for (const QString &each : cell.isBlank() ? QStringList() : cell.text.split('|')) {
            if (!each.contains(form))
                throw TableError(cell, tr("expected whole numbers such as 1|3|5, but found %1").arg(cell.shown()));
            numbers.push_back(each.toLongLong());
        }
        return numbers;
    }

    void readCounting(Rule &rule, const CellRow &row) const
    {
        readKeyword(field(row, Head::CountedBy), rule.counting.by);
        readKeyword(field(row, Head::CountedFrom), rule.counting.from);
        readSwitch(field(row, Head::OnlyNew), rule.counting.onlyNew);
        const SheetCell reels = field(row, Head::CountedReels);
        if (!reels.isBlank())
            rule.counting.reels.clear();
        for (const std::int64_t reel : wholeNumbers(reels)) {
            if (reel < 1 || reel > limits::reels)
                throw TableError(reels, tr("reels are numbered from 1 to %1, but this is %2").arg(limits::reels, reel));
            rule.counting.reels.push_back(int(reel - 1));
        }
    }

    /// The row's symbols are those that the special one is drawn from.
    void readSpecials(Rule &rule, const CellRow &row) const
    {
        const SheetCell cell = field(row, Head::DrawShares);
        const std::vector<std::int64_t> shares = wholeNumbers(cell);
        if (!shares.empty() && shares.size() != rule.symbols.size())
            throw TableError(cell, tr("there must be one share for each symbol of the rule"));
        for (const std::string &id : std::exchange(rule.symbols, {}))
            rule.specials.push_back({id, shares.empty() ? 1 : shares[rule.specials.size()]});
    }

    void readTrigger(Rule &rule, const CellRow &row) const
    {
        if (rule.kind == RuleKind::Scatter)
            readSwitch(field(row, Head::Tumbles), rule.tumbles);
        const SheetCell feature = field(row, Head::FeatureWord), times = field(row, Head::Times);
        m_context.markAll({feature, times}, CellRole::Data);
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

    TableBlock &m_block;
    TableContext &m_context;
    SymbolNames &m_names;
    CellNumbers m_numbers;
    std::vector<Rule> &m_rules;
    std::vector<const CellRow *> m_rowOfRule;
    size_t m_current = 0;
    /// The first column of each kind whose heading has no number.
    std::map<Head::Kind, size_t> m_columns;
    std::optional<size_t> m_symbols;
    std::map<int, size_t> m_counts;
    /// Those of patterns.
    ColumnList m_reels;
    std::optional<CombinationColumn> m_combinations;
    /// One row for each count of each symbol.
    bool m_isList = false;
};

} // namespace

void readPayTable(TableBlock &block, TableContext &context, SymbolNames &names)
{
    layOutPays(block, context, names);
    PayReader(block, context, names).read();
}

} // namespace rw
