#include "editor/figures/wins_page.h"

#include "editor/shared/odds_words.h"
#include "editor/shared/view_chooser.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "editor/widgets/grid.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QHeaderView>
#include <QLabel>
#include <QVBoxLayout>

namespace rw {
namespace {

constexpr int mostThresholds = 20;
constexpr int largestThreshold = 1'000'000;

} // namespace

WinsPage::WinsPage(const Document &document, Analyst &analyst)
    : m_analyst(analyst)
    , m_view(new ViewChooser("winsView", document, tr("Every total of the paid spin")))
    , m_thresholds(new QLineEdit)
    , m_refusal(hintLabel(tr("Type up to %1 numbers of stakes, each above 0 and at most %2.")
                              .arg(QString::number(mostThresholds), QString::number(largestThreshold))))
    , m_top(hintLabel())
    , m_table(new Grid("distribution"))
{
    m_thresholds->setObjectName("thresholds");
    m_thresholds->setAccessibleName(tr("Your own thresholds, in stakes"));
    m_thresholds->setPlaceholderText(tr("Your own thresholds, such as 75 250"));
    m_refusal->setObjectName("thresholdsRefusal");
    m_refusal->hide();
    m_top->setObjectName("viewTopWin");
    m_table->verticalHeader()->hide();
    m_table->setSelectionMode(QAbstractItemView::NoSelection);

    auto *head = new QVBoxLayout;
    head->setContentsMargins(6, 6, 6, 0);
    for (QWidget *row : QList<QWidget *>{m_view, m_thresholds, m_refusal, m_top})
        head->addWidget(row);
    auto *page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(4);
    page->addLayout(head);
    page->addWidget(m_table, 1);
    connect(m_view, &QComboBox::activated, this, &WinsPage::refresh);
    connect(m_thresholds, &QLineEdit::editingFinished, this, &WinsPage::takeThresholds);
}

void WinsPage::takeThresholds()
{
    const std::optional<std::vector<Decimal>> typed = typedDecimals(QString(m_thresholds->text()).remove(u'×'));
    const bool isUsable =
        typed && typed->size() <= mostThresholds
        && std::ranges::all_of(*typed, [](const Decimal &each) { return each > 0 && each <= largestThreshold; });
    markInvalid(m_thresholds, !isUsable);
    setTextColour(*m_refusal, errorColour());
    m_refusal->setVisible(!isUsable);
    if (!isUsable)
        return;
    std::vector<double> stakes;
    for (const Decimal &each : *typed)
        stakes.push_back(each.toDouble());
    if (stakes != m_analyst.thresholds())
        m_analyst.setThresholds(std::move(stakes));
}

void WinsPage::refresh()
{
    const Findings &findings = m_analyst.findings();
    const int view = m_view->chosen();
    const bool isOfTheSpin = view == paidSpinView || view == ViewChooser::furtherView;
    const bool isKnown = findings.figures && (isOfTheSpin || findings.figures->round);
    // While the next odds are on their way the last ones stay, greyed, so that typing does not make them blink.
    const bool isAwaited = !isKnown && findings.working && findings.refusal.isEmpty();
    m_table->setEnabled(!isAwaited);
    if (isAwaited)
        return;
    if (!isKnown) {
        m_top->clear();
        m_table->contents().reshape(0, {});
    } else if (view == ViewChooser::furtherView) {
        showTotals();
    } else {
        showOdds(view);
    }
}

void WinsPage::showOdds(int view)
{
    const Findings &findings = m_analyst.findings();
    const std::vector<double> &own = m_analyst.thresholds();
    const std::optional<OddsView> odds = oddsView(*findings.game, *findings.figures, view, own);
    m_top->setText(topWinSentence(odds, *findings.game, view));
    const auto rows = std::make_shared<std::vector<std::array<GridCell, 3>>>();
    for (const double stakes : odds ? odds->thresholdsWith(own) : std::vector<double>()) {
        auto &[name, chance, rtp] = rows->emplace_back();
        name.text = stakes == 0 ? tr("Any win") : QLocale().toString(stakes, 'g', 9) + "×";
        name.tip = tr("%1 credits").arg(QLocale().toString(stakes * double(findings.game->stake) / oneCredit, 'g', 15));
        name.bold = chance.bold = rtp.bold = std::ranges::count(own, stakes) > 0;
        const std::optional<TailPoint> point = odds->at(stakes);
        if (!point) {
            chance.text = findings.working ? "…" : "–";
            continue;
        }
        chance.text = chance.tip = odds->canReach(stakes) ? rareOddsText(point->chance, odds->exact) : oddsText(0);
        if (point->chance > 0)
            rtp.text = markedFigure(percentText(point->win * odds->rtpPerStake), odds->exact);
        rtp.tip = tr("The part of the RTP that comes from these wins");
    }
    m_table->contents().cell = [rows](int row, int column) { return (*rows)[size_t(row)][size_t(column)]; };
    m_table->contents().reshape(int(rows->size()), {tr("At least"), tr("Odds"), tr("RTP")});
    for (const int column : {0, 2})
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
}

void WinsPage::showTotals()
{
    const Findings &findings = m_analyst.findings();
    const Figures &figures = *findings.figures;
    m_top->setText(topWinSentence(oddsView(*findings.game, figures, paidSpinView), *findings.game, paidSpinView));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    // There can be a great many totals, so they are put into words only when they are seen.
    m_table->contents().cell = [wins = std::make_shared<std::vector<WinChance>>(figures.distribution),
                                exact = figures.exact](int row, int column) {
        const WinChance &win = wins->at(size_t(row));
        return GridCell{column == 0 ? moneyText(win.win) : seenOddsText(win.probability, exact)};
    };
    m_table->contents().reshape(int(figures.distribution.size()), {tr("Win without features"), tr("Odds")});
}

} // namespace rw
