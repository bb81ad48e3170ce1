#include "editor/figures/figure_tables.h"

#include "core/analysis/breakdown.h"
#include "editor/charts/chart.h"
#include "editor/exchange/report/part_words.h"
#include "editor/figures/wins_page.h"
#include "editor/shared/odds_words.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/symbol_picker.h"
#include "qml/art/words.h"

#include <QHeaderView>

namespace rw {
namespace {

GridCell figure(const QString &text, bool exact)
{
    return {.text = markedFigure(text, exact)};
}

/// The columns are narrow, so the tip has what may be cut short.
GridCell oddsCell(double chance, bool exact)
{
    return {.text = chance > 0 ? markedFigure(FigureTables::tr("1 in %1").arg(briefNumber(1 / chance)), exact)
                               : seenOddsText(0, exact),
            .tip = seenOddsText(chance, exact)};
}

/// Tells a part from the others, wherever edits have moved its rule to.
std::pair<int, std::string> identityOf(const Machine &machine, const Wager &wager, const RtpPart &part)
{
    if (part.rule < 0)
        return {-1, part.isCap() ? std::string() : machine.features[size_t(part.feature)].name};
    const Rule &rule = machine.rulesOf({-1, machine.findMode(wager.mode), part.variant})[size_t(part.rule)];
    return {int(rule.kind), std::to_string(part.variant) + ' ' + namedSymbols(rule)};
}

} // namespace

FigureTables::FigureTables(const Document &document, Analyst &analyst, const Baseline &baseline)
    : m_document(document)
    , m_analyst(analyst)
    , m_baseline(baseline)
    , m_buttons(addTable("buttonReturns", tr("Buttons")))
    , m_parts(addTable("parts", tr("Split")))
    , m_combinations(addTable("combinations", tr("Hits")))
    , m_features(addTable("featureFigures", tr("Bonus")))
    , m_wins(new WinsPage(document, analyst))
{
    addTab(m_wins, tr("Wins"));
    const QStringList tips{
        tr("The RTP at each bet and line count; click one to see its figures"), tr("The RTP by rule and by feature"),
        tr("Hits is the spins for each such win, and Spins the odds of a spin that has at least one"),
        tr("How often each feature starts, its mean length and its mean win"),
        tr("The odds of winning at least so many stakes")};
    for (int tab = 0; tab < count(); ++tab)
        setTabToolTip(tab, tips[tab]);
    m_buttons->verticalHeader()->show();
    m_buttons->horizontalHeader()->setMinimumSectionSize(48);
    connect(m_buttons, &Grid::clicked, this, [this, &analyst](const QModelIndex &index) {
        analyst.setWager({m_document.machine().offeredLines()[size_t(index.column())],
                          m_document.machine().offeredBets()[size_t(index.row())]});
    });
    connect(&baseline, &Baseline::updated, this, &FigureTables::refresh);
    connect(this, &QTabWidget::currentChanged, this, &FigureTables::refresh);
}

Grid *FigureTables::addTable(const QString &name, const QString &title)
{
    auto *table = new Grid(name);
    table->verticalHeader()->hide();
    table->setSelectionMode(QAbstractItemView::NoSelection);
    addTab(table, title);
    return table;
}

void FigureTables::fill(Grid &table, const QStringList &titles, Rows rows)
{
    const int count = int(rows.size());
    table.contents().cell = [this, rows = std::make_shared<Rows>(std::move(rows))](int row, int column) {
        GridCell cell = (*rows)[size_t(row)][size_t(column)];
        cell.colour = m_stale ? quietColour() : cell.colour;
        return cell;
    };
    table.contents().reshape(count, titles);
}

void FigureTables::refresh()
{
    const Findings &findings = m_analyst.findings();
    const Figures none;
    const Figures &figures = findings.figures ? *findings.figures : none;
    const Machine &machine = m_document.machine();
    m_stale = currentWidget() != m_buttons
                  ? findings.awaitsFigures()
                  : findings.working && findings.buttons.empty()
                        && m_buttons->contents().rowCount() == std::ssize(machine.offeredBets())
                        && m_buttons->contents().columnCount() == std::ssize(machine.offeredLines());
    if (currentWidget() == m_wins) {
        m_wins->refresh();
    } else if (m_stale) {
        static_cast<Grid *>(currentWidget())->viewport()->update();
    } else if (currentWidget() == m_buttons) {
        fillButtons();
    } else if (currentWidget() == m_parts) {
        // The difference of two samples would be mostly their noise.
        const bool hasChanges = m_baseline.figures() && m_baseline.figures()->isRtpExact && figures.isRtpExact;
        fill(*m_parts, QStringList{tr("Part"), tr("RTP"), tr("Change")}.first(hasChanges ? 3 : 2), partRows(figures));
        for (int column = 1; column < m_parts->contents().columnCount(); ++column) {
            m_parts->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
            m_parts->setColumnWidth(column, fontMetrics().horizontalAdvance("≈−000.00 %") + 8);
        }
    } else if (currentWidget() == m_combinations) {
        fill(*m_combinations, {tr("Combination"), tr("Hits"), tr("Spins"), tr("RTP")}, combinationRows(figures));
        m_combinations->horizontalHeader()->setSectionResizeMode(3, QHeaderView::ResizeToContents);
    } else {
        fill(*m_features, {tr("Feature"), tr("Starts"), tr("Length"), tr("Win")}, featureRows(figures));
    }
}

void FigureTables::fillButtons()
{
    const Findings &findings = m_analyst.findings();
    const std::vector<Money> bets = m_document.machine().offeredBets();
    QStringList titles;
    Rows rows(bets.size());
    size_t next = 0;
    for (const int lines : m_document.machine().offeredLines()) {
        titles << (lines == 0 ? tr("RTP") : tr("%n line(s)", nullptr, lines));
        for (std::vector<GridCell> &row : rows) {
            ButtonReturn button = next < findings.buttons.size() ? findings.buttons[next++] : ButtonReturn();
            if (button.wager == findings.wager && findings.rtp)
                button = {button.wager, findings.rtp, findings.isRtpExact};
            // The columns are narrow, and far above 100% the tenths do not matter.
            const int decimals = button.rtp >= 1.1 ? 0 : 1;
            GridCell &cell = row.emplace_back(button.rtp ? figure(percentText(*button.rtp, decimals), button.exact)
                                                         : GridCell{findings.working ? "…" : "–"});
            cell.colour = button.rtp >= 1.0 ? errorColour() : QColor();
            cell.bold = button.wager == findings.wager;
            cell.align = Qt::AlignHCenter;
        }
    }
    m_buttons->contents().rowTitle = [bets](int row) { return tr("Bet %1").arg(moneyText(bets[size_t(row)])); };
    fill(*m_buttons, titles, std::move(rows));
}

SpinId FigureTables::spinOf(int feature, int variant) const
{
    return {feature, m_document.machine().findMode(m_analyst.findings().wager.mode), variant};
}

GridCell FigureTables::ruleCell(const SpinId &spin, int rule, const QString &text) const
{
    const Machine &machine = m_document.machine();
    const QString variant =
        spin.variant < 0 ? QString()
                         : " · "
                               + qs(variantTitle(machine.variantsOf(spin.withoutVariant())[size_t(spin.variant)].name,
                                                 spin.variant));
    return {.text = text + variant,
            .picture = symbolRow(m_document, machine.rulesOf(spin)[size_t(rule)].positions(), 20),
            .align = Qt::AlignLeft,
            .tip = text + variant};
}

FigureTables::Rows FigureTables::partRows(const Figures &figures) const
{
    std::multimap<std::pair<int, std::string>, double> saved;
    for (const RtpPart &part : m_baseline.figures() ? m_baseline.figures()->parts : std::vector<RtpPart>())
        saved.emplace(identityOf(m_baseline.machine(), m_analyst.findings().wager, part), part.rtp);
    const Machine &machine = m_document.machine();
    const auto rowOf = [&](const GridCell &name, double rtp, double before) {
        std::vector<GridCell> row{
            name,
            figure(percentText(rtp), figures.isRtpExact),
            {.text = changeText(100 * (rtp - before), 2), .tip = tr("In points, since the last save")}};
        row[1].bold = name.bold;
        return row;
    };
    // The rules stand under their subtotal, and the bold rows add up to the RTP.
    Rows rows, others;
    double base = 0, savedBase = 0;
    for (const auto &[identity, rtp] : saved)
        savedBase += identity.first >= 0 ? rtp : 0;
    for (const RtpPart &part : figures.parts) {
        const auto found = saved.extract(identityOf(machine, m_analyst.findings().wager, part));
        const double before = found ? found.mapped() : 0;
        if (part.rule < 0) {
            const QString name =
                part.isCap() ? tr("Taken by the cap") : qs(machine.features[size_t(part.feature)].name);
            others.push_back(
                rowOf({.text = name, .align = Qt::AlignLeft, .bold = true, .tip = name}, part.rtp, before));
            continue;
        }
        const SpinId spin = spinOf(-1, part.variant);
        const Rule &rule = machine.rulesOf(spin)[size_t(part.rule)];
        base += part.rtp;
        // What a rule only starts is in its feature's row.
        if (!rule.feature || part.rtp > 0 || before > 0)
            rows.push_back(rowOf(ruleCell(spin, part.rule, qs(namedSymbols(rule))), part.rtp, before));
    }
    if (!figures.parts.empty())
        rows.insert(rows.begin(),
                    rowOf({.text = tr("Base game"), .align = Qt::AlignLeft, .bold = true}, base, savedBase));
    std::ranges::move(others, std::back_inserter(rows));
    return rows;
}

FigureTables::Rows FigureTables::combinationRows(const Figures &figures) const
{
    Rows rows;
    for (const CombinationFigures &each : figures.combinations) {
        const QString where =
            each.feature < 0 ? QString() : ' ' + qs(m_document.machine().features[size_t(each.feature)].name);
        // Hits that are exactly 0 make the chance so too.
        const bool isChanceExact =
            figures.isRtpExact && (each.hitsPerSpin == 0 || (figures.round && figures.round->areChancesExact));
        rows.push_back({ruleCell(spinOf(each.feature, each.variant), each.rule, QString("%1×").arg(each.count) + where),
                        oddsCell(each.hitsPerSpin, figures.isRtpExact),
                        each.chance ? oddsCell(*each.chance, isChanceExact) : GridCell{"–"},
                        figure(percentText(each.rtp), figures.isRtpExact)});
    }
    return rows;
}

FigureTables::Rows FigureTables::featureRows(const Figures &figures) const
{
    Rows rows;
    for (const FeatureFigures &each : figures.features) {
        rows.push_back({{.text = qs(m_document.machine().features[rows.size()].name), .align = Qt::AlignLeft},
                        oddsCell(each.startChance, figures.exact),
                        figure(QLocale().toString(each.meanLength, 'f', 2), figures.exact),
                        figure(QLocale().toString(each.meanWin, 'f', 2), figures.exact)});
    }
    return rows;
}

} // namespace rw
