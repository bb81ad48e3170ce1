#include "editor/charts/charts_panel.h"

#include "core/analysis/breakdown.h"
#include "editor/shared/odds_words.h"
#include "editor/shared/view_chooser.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/symbol_picker.h"
#include "qml/art/words.h"

#include <QLabel>
#include <QTabWidget>
#include <QVBoxLayout>

namespace rw {
namespace {

/// A share too small for two decimals must not read as nothing.
QString shareText(double share, bool exact)
{
    return share > 0 && share < 0.00005 ? '<' + percentText(0.0001) : markedFigure(percentText(share), exact);
}

} // namespace

ChartsPanel::ChartsPanel(Document &document, const Analyst &analyst)
    : DeskPanel(document, analyst)
    , m_tabs(new QTabWidget)
    , m_status(hintLabel())
    , m_view(new ViewChooser("chartView", document))
    , m_top(hintLabel())
    , m_wins(addTab(tr("Wins"),
                    {{"winChances", tr("Chance of each win, in stakes")}, {"winReturns", tr("RTP from each win")}},
                    {m_view, m_top}))
    , m_sources(addTab(tr("Symbols"), {{"rtpBySymbol", tr("RTP by symbol and feature")}}).first())
    , m_buttons(addTab(tr("Buttons"), {{"rtpByButton", tr("RTP by button")}}).first())
{
    m_tabs->setObjectName("chartTabs");
    m_top->setObjectName("chartTopWin");
    m_status->setObjectName("chartStatus");
    m_status->setContentsMargins(10, 4, 10, 4);
    column().addWidget(m_tabs, 1);
    column().addWidget(m_status);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ChartsPanel::invalidate);
    connect(m_view, &QComboBox::activated, this, &ChartsPanel::invalidate);
}

QList<BarChart *> ChartsPanel::addTab(const QString &title, const QList<std::pair<QString, QString>> &charts,
                                      const QList<QWidget *> &above)
{
    const auto [holder, page] = scrollingPage();
    for (QWidget *widget : above)
        page->addWidget(widget);
    QList<BarChart *> made;
    for (const auto &[name, caption] : charts) {
        made << new BarChart(name, caption);
        page->addWidget(heading(caption));
        page->addWidget(made.last());
    }
    page->addStretch(1);
    m_tabs->addTab(holder, title);
    return made;
}

void ChartsPanel::refresh()
{
    const std::optional<Figures> &figures = findings().figures;
    const bool exact = figures && figures->exact && (!figures->round || figures->round->exact);
    m_status->setText(!figures ? (findings().working ? tr("Working it out…") : findings().refusal)
                      : exact  ? tr("Exact, at %1").arg(wagerText(findings().wager))
                      : findings().areFiguresFinal
                          ? tr("At %1; the figures marked ≈ are simulated").arg(wagerText(findings().wager))
                          : tr("At %1; the figures marked ≈ are first estimates").arg(wagerText(findings().wager)));
    const bool onButtons = m_tabs->currentWidget()->isAncestorOf(m_buttons);
    const bool onWins = m_tabs->currentWidget()->isAncestorOf(m_view);
    // While the next figures are on their way the last ones stay, faded, so that typing does not make them blink.
    if (findings().working && (onButtons ? findings().buttons.empty() : !figures || (onWins && !figures->round))) {
        for (BarChart *chart : m_wins + QList{m_sources, m_buttons})
            chart->setStale(true);
        return;
    }
    const Figures none;
    if (onButtons)
        showButtons();
    else if (onWins)
        showWins();
    else
        showSources(figures ? *figures : none);
}

void ChartsPanel::showWins()
{
    const std::optional<Figures> &figures = findings().figures;
    const bool isKnown = figures && figures->round;
    const std::optional<OddsView> odds =
        isKnown ? oddsView(*findings().game, *figures, m_view->chosen()) : std::nullopt;
    m_top->setText(isKnown ? topWinSentence(odds, *findings().game, m_view->chosen()) : QString());
    std::vector<ChartBar> chances;
    std::vector<ChartBar> returns;
    for (const OddsBand &band : odds ? odds->bands() : std::vector<OddsBand>()) {
        const bool exact = odds->exact;
        const QString label = !band.from        ? tr("No win")
                              : !band.below     ? tr("From %1×").arg(*band.from)
                              : *band.from == 0 ? tr("Under %1×").arg(*band.below)
                                                : tr("%1–%2×").arg(*band.from).arg(*band.below);
        const QStringList details{
            tr("Chance: %1 (%2)")
                .arg(markedFigure(percentText(band.chance, 4), exact), rareOddsText(band.chance, exact)),
            tr("RTP: %1").arg(markedFigure(percentText(band.rtp, 3), exact))};
        const auto valueText = [&](double share) { return band.chance > 0 ? shareText(share, exact) : tr("too rare"); };
        chances.push_back(
            {label, band.chance, valueText(band.chance), details, band.from ? ChartTone::Main : ChartTone::Quiet});
        if (band.from)
            returns.push_back({label, band.rtp, valueText(band.rtp), details, ChartTone::Good});
    }
    m_wins[0]->setBars(std::move(chances));
    m_wins[1]->setBars(std::move(returns));
}

void ChartsPanel::showSources(const Figures &figures)
{
    const bool exact = figures.isRtpExact;
    std::vector<ChartBar> bars;
    for (const RtpSource &source :
         rtpSources(document().machine(), figures, document().machine().findMode(findings().wager.mode))) {
        ChartBar bar{
            qs(source.name),
            source.rtp,
            shareText(source.rtp, exact),
            {tr("RTP: %1").arg(markedFigure(percentText(source.rtp, 3), exact)),
             tr("%1 of the whole return").arg(percentText(figures.rtp > 0 ? source.rtp / figures.rtp : 0, 1))}};
        if (const int index = document().machine().findFeature(source.name);
            source.symbols.empty() && (index < 0 || source.rtp < 0)) {
            bar.value = -source.rtp;
            bar.tone = ChartTone::Bad;
        } else if (source.symbols.empty()) {
            const FeatureFigures &feature = figures.features[size_t(index)];
            bar.details << tr("Starts: %1").arg(seenOddsText(feature.startChance, figures.exact));
            bar.tone = ChartTone::Second;
        } else {
            bar.picture = symbolRow(document(), {source.symbols}, BarChart::pictureSide);
        }
        bars.push_back(std::move(bar));
    }
    m_sources->setBars(std::move(bars));
}

void ChartsPanel::showButtons()
{
    std::vector<ChartBar> bars;
    for (const auto &[wager, rtp, exact, error] : findings().buttons) {
        ChartBar &bar = bars.emplace_back();
        const QString bet = moneyText(wager.bet);
        bar.label = wager.lines == 0 ? tr("Bet %1").arg(bet) : tr("%n line(s) × %1", nullptr, wager.lines).arg(bet);
        bar.value = rtp.value_or(0);
        bar.valueText = rtp ? shareText(*rtp, exact) : findings().working ? "…" : "–";
        bar.details << (rtp ? tr("RTP: %1").arg(markedFigure(percentText(*rtp, 3), exact))
                            : tr("The RTP is not known"));
        if (rtp >= 1.0)
            bar.details << tr("It returns 100% or more");
        if (wager == findings().wager)
            bar.details << tr("The other figures are for this button");
        bar.tone = rtp >= 1.0 ? ChartTone::Bad : wager == findings().wager ? ChartTone::Good : ChartTone::Main;
    }
    m_buttons->setBars(std::move(bars));
}

} // namespace rw
