#include "editor/pays/pays_panel.h"

#include "core/machine/edits.h"
#include "editor/charts/chart.h"
#include "editor/pays/copies_bar.h"
#include "editor/pays/rule_form.h"
#include "editor/shared/odds_words.h"
#include "editor/shared/own_maths.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/symbol_picker.h"
#include "qml/art/words.h"

#include <QHeaderView>
#include <QMenu>
#include <QSplitter>
#include <QVBoxLayout>

namespace rw {
namespace {

constexpr int ruleHeight = 32;

std::int64_t namedPositions(const Rule &rule)
{
    return std::ssize(rule.pattern) - std::ranges::count(rule.pattern, SymbolSet());
}

/// The highest count that the rule names and `count` reaches.
std::int64_t keyReached(const Rule &rule, std::int64_t count)
{
    std::int64_t key = rule.traits().byPosition ? count : 0;
    for (const CountTable *table : {&rule.pays, &rule.times}) {
        for (const CountRow &row : *table)
            key = row.count <= count ? std::max(key, row.count) : key;
    }
    return key;
}

} // namespace

PaysPanel::PaysPanel(Document &document, const Analyst &analyst)
    : Panel(document)
    , m_analyst(analyst)
    , m_table(new NotedGrid("payTable", 2))
    , m_form(new RuleForm(document))
    , m_copies(new CopiesBar(document))
{
    addScopeBanner({SpinKey::Pays});
    addTools();
    column().addWidget(m_copies);
    m_table->contents().cell = [this](int row, int column) { return cell(row, column); };
    m_table->notes = [this](int row, int column) { return notes(row, column); };
    m_table->contents().enter = [this](int row, int column, const QString &text, int gesture) {
        return enter(row, column, text, gesture);
    };
    m_table->horizontalHeader()->setMinimumSectionSize(m_table->noteWidth("≈" + tr("1 in %1").arg("8.88k")));
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(m_form);
    splitter->setSizes({520, 300});
    column().addWidget(splitter, 1);
    connect(&document, &Document::designChanged, this, &PaysPanel::refresh);
    connect(&document, &Document::replaced, this, [this] { m_table->setCurrentRow(0); });
    connect(&analyst, &Analyst::updated, m_table->viewport(), qOverload<>(&QWidget::update));
    connect(m_table, &Grid::currentRowChanged, this, [this] {
        m_form->showRule(m_table->currentRow());
        m_copies->refresh(m_table->currentRow());
    });
}

void PaysPanel::addTools()
{
    addMenuTool("addRule", "add", tr("Add rule"), [this](QMenu &menu) {
        const std::pair<RuleKind, QString> kinds[] = {
            {RuleKind::Run, tr("Run: one symbol in a row on a line")},
            {RuleKind::Pattern, tr("Pattern: a symbol for each reel of a line")},
            {RuleKind::Ways, tr("Ways: on neighbouring reels, in any row")},
            {RuleKind::Cluster, tr("Cluster: a group that touches")},
            {RuleKind::Scatter, tr("Scatter: anywhere in the window")},
            {RuleKind::Special, tr("Special symbol: drawn for the round, and pays on every line")},
            {RuleKind::Collect, tr("Collect: one symbol pays the values of others")}};
        for (const auto &each : kinds)
            menu.addAction(each.second, [this, kind = each.first] { addRule(kind); });
    });
    addTool("duplicateRule", "duplicate", tr("Duplicate the rule"), [this] {
        editRules(tr("Duplicate a rule"), [](std::vector<Rule> &rules, int row) {
            rules.insert(rules.begin() + row, Rule(rules[size_t(row)]));
            return row + 1;
        });
    });
    addTool("deleteRule", "delete", tr("Delete the rule"), [this] {
        editRules(tr("Delete a rule"), [](std::vector<Rule> &rules, int row) {
            rules.erase(rules.begin() + row);
            return row;
        });
    });
    for (const int by : {-1, 1}) {
        addTool(by < 0 ? "ruleUp" : "ruleDown", by < 0 ? "up" : "down",
                by < 0 ? tr("Move the rule up") : tr("Move the rule down"), [this, by] {
                    editRules(tr("Move a rule"), [by](std::vector<Rule> &rules, int row) {
                        return shiftElement(rules, row, by) ? row + by : row;
                    });
                });
    }
}

void PaysPanel::editRules(const QString &label, const std::function<int(std::vector<Rule> &, int)> &change)
{
    int row = m_table->currentRow();
    if (row < 0)
        return;
    document().editSpin(label, [&](SpinDesign &spin) { row = change(spin.pays, row); });
    m_table->setCurrentRow(row);
}

void PaysPanel::addRule(RuleKind kind)
{
    document().editSpin(tr("Add a rule"), [&](SpinDesign &spin) {
        // It starts on the first symbol that no rule names yet.
        auto symbol = std::ranges::find_if(spin.symbols, [&](const Symbol &each) {
            return !each.wild && std::ranges::none_of(spin.pays, [&](const Rule &rule) {
                return std::ranges::count(rule.symbols, each.id) > 0;
            });
        });
        symbol = symbol == spin.symbols.end() ? spin.symbols.begin() : symbol;
        const int reels = int(spin.reels.size());
        const std::int64_t count = kind == RuleKind::Cluster ? 5 : std::clamp(reels, 1, 3);
        const Rule run{.symbols = spin.symbols.empty() ? SymbolSet() : SymbolSet{symbol->id}, .pays = {{count, 1}}};
        spin.pays.push_back(convertedRule(run, kind, reels));
    });
    m_table->setCurrentRow(int(document().spin().pays.size()) - 1);
}

void PaysPanel::refresh()
{
    const SpinDesign &spin = document().spin();
    m_ownSpin = spinOfOwnMaths(document());
    std::set<std::int64_t> counts;
    size_t widestPattern = 0;
    for (const Rule &rule : spin.pays) {
        std::ranges::transform(rule.pays, std::inserter(counts, counts.end()), &CountRow::count);
        if (!rule.traits().byPosition)
            std::ranges::transform(rule.times, std::inserter(counts, counts.end()), &CountRow::count);
        widestPattern = std::max(widestPattern, rule.pattern.size());
        if (rule.traits().byPosition)
            counts.insert(namedPositions(rule));
        for (std::int64_t count = 2;
             rule.traits().countsReels && !rule.traits().byPosition && count <= std::ssize(spin.reels); ++count)
            counts.insert(count);
    }
    m_counts.assign(counts.begin(), counts.end());
    QStringList titles{tr("Rule")};
    for (const std::int64_t count : m_counts)
        titles << QString("%1×").arg(count);
    // The RTP is shown beside the rule, where no number of counts can push it out of view.
    QHeaderView &header = *m_table->horizontalHeader();
    const bool isReshaped = header.count() != titles.size() + 1;
    if (isReshaped && header.count() > 2)
        header.moveSection(1, header.count() - 1);
    m_table->contents().reshape(int(spin.pays.size()), titles << tr("RTP"));
    if (isReshaped)
        header.moveSection(header.count() - 1, 1);
    header.setSectionResizeMode(0, QHeaderView::Fixed);
    m_table->setColumnWidth(0, std::max(m_counts.size() > 3 ? 140 : 176, int(widestPattern) * (ruleHeight - 4) + 12));
    m_form->showRule(m_table->currentRow());
    m_copies->refresh(m_table->currentRow());
}

GridCell PaysPanel::nameCell(const Rule &rule) const
{
    const QString difference = m_copies->difference(rule);
    GridCell made{.text = difference.isEmpty() ? "" : "≠ ",
                  .picture = symbolRow(document(), rule.positions(), ruleHeight - 4),
                  .colour = difference.isEmpty() ? QColor() : warningColour(),
                  .tip = difference};
    if (rule.traits().byPosition)
        return made;
    const QString kind = ruleKindNames()[int(rule.kind)];
    const QString name = rule.symbols.size() == 1 ? qs(rule.symbols[0])
                         : rule.symbols.empty()   ? tr("no symbol")
                                                  : tr("mixed");
    // Many counts leave no room for the kind.
    made.text += !rule.traits().hasPays ? kind
                 : rule.feature         ? name + " → " + qs(*rule.feature)
                 : m_counts.size() > 3  ? name
                                        : name + " · " + kind;
    made.align = Qt::AlignLeft;
    return made;
}

GridCell PaysPanel::cell(int row, int column) const
{
    const Rule &rule = document().spin().pays[size_t(row)];
    if (column == 0)
        return nameCell(rule);
    const std::optional<CombinationFigures> figures = figuresAt(row, column);
    const QString about = figures && !m_analyst.findings().figures->isRtpExact ? "≈" : "";
    GridCell made = column <= std::ssize(m_counts) ? payCell(rule, m_counts[size_t(column - 1)])
                    : figures ? GridCell{.text = about + percentText(figures->rtp, 1), .bold = true}
                              : GridCell();
    made.align = Qt::AlignRight | Qt::AlignTop;
    if (figures) {
        const double whole = m_analyst.findings().figures->rtp;
        made.tip =
            tr("Odds: %1%2. RTP: %1%3, which is %4 of the whole return.")
                .arg(about,
                     figures->hitsPerSpin > 0 ? oddsText(figures->hitsPerSpin) : seenOddsText(0, about.isEmpty()),
                     percentText(figures->rtp, 3), percentText(whole > 0 ? figures->rtp / whole : 0));
    }
    if (const QString other = made.editable ? m_copies->difference(rule, m_counts[size_t(column - 1)]) : QString();
        !other.isEmpty()) {
        made.colour = warningColour();
        made.bold = true;
        made.tip = other + ' ' + made.tip;
    }
    if (m_ownSpin && made.editable) {
        const QString own = row < std::ssize(m_ownSpin->pays)
                                ? payCell(m_ownSpin->pays[size_t(row)], m_counts[size_t(column - 1)]).text
                                : QString();
        if (own != made.text) {
            markAsEditions(made);
            made.tip = tr("The machine's own maths pay %1.").arg(own.isEmpty() ? "0" : own) + ' ' + made.tip;
        }
    }
    return made;
}

std::optional<CombinationFigures> PaysPanel::figuresAt(int row, int column) const
{
    const std::optional<Figures> &figures = m_analyst.findings().figures;
    const Machine &machine = document().machine();
    const SpinId &scope = document().scope();
    if (!figures || column == 0
        || (scope.feature < 0 && scope.mode != machine.findMode(m_analyst.findings().wager.mode))
        || (column <= std::ssize(m_counts) && !document().spin().pays[size_t(row)].traits().hasPays))
        return std::nullopt;
    // The variants that share a pay table share its figures.
    const int variant = machine.gives(scope, SpinKey::Pays) ? scope.variant : -1;
    std::optional<CombinationFigures> sum;
    for (const CombinationFigures &each : figures->combinations) {
        if (each.feature != scope.feature || each.variant != variant || each.rule != row)
            continue;
        if (column > std::ssize(m_counts)
            || keyReached(document().spin().pays[size_t(row)], each.count) == m_counts[size_t(column - 1)]) {
            sum = sum.value_or(CombinationFigures());
            sum->hitsPerSpin += each.hitsPerSpin;
            sum->rtp += each.rtp;
        }
    }
    return sum;
}

QStringList PaysPanel::notes(int row, int column) const
{
    const std::optional<CombinationFigures> figures = figuresAt(row, column);
    if (!figures)
        return {};
    const QString about = m_analyst.findings().figures->isRtpExact ? "" : "≈";
    const QString odds = figures->hitsPerSpin > 0 ? about + tr("1 in %1").arg(briefNumber(1 / figures->hitsPerSpin))
                                                  : seenOddsText(0, about.isEmpty());
    return column > std::ssize(m_counts) ? QStringList{odds} : QStringList{odds, about + percentText(figures->rtp)};
}

GridCell PaysPanel::payCell(const Rule &rule, std::int64_t count) const
{
    if (!rule.traits().hasPays)
        return {};
    if (rule.traits().byPosition)
        return count == namedPositions(rule) ? GridCell{.text = decimalText(rule.pay), .editable = true} : GridCell();
    const auto entry = std::ranges::find(rule.pays, count, &CountRow::count);
    return {.text = entry == rule.pays.end() ? QString() : decimalText(entry->value), .editable = true};
}

bool PaysPanel::enter(int row, int column, const QString &text, int gesture)
{
    const std::optional<Decimal> pay = typedDecimal(text);
    const bool isPattern = document().spin().pays[size_t(row)].traits().byPosition;
    if ((!pay && (isPattern || !text.isEmpty())) || column > std::ssize(m_counts))
        return false;
    document().editSpin({tr("Change a pay"), gesture}, [&](SpinDesign &spin) {
        if (isPattern)
            spin.pays[size_t(row)].pay = *pay;
        else
            setCountValue(spin.pays[size_t(row)].pays, m_counts[size_t(column - 1)], pay);
    });
    return true;
}

bool PaysPanel::reveal(const Place &place)
{
    if (place.step(0) != "pays")
        return false;
    m_table->setCurrentRow(place.number(1));
    if (!m_form->focusField(place.step(2)))
        m_table->setFocus();
    return true;
}

} // namespace rw
