#include "editor/panels/figures_panel.h"

#include "editor/panels/figure_tables.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace rw {

FiguresPanel::FiguresPanel(Document &document, Analyst &analyst)
    : Panel(document)
    , m_analyst(analyst)
    , m_rtp(new QLabel)
    , m_method(hintLabel())
    , m_warning(hintLabel())
    , m_progress(new QProgressBar)
    , m_stop(new QToolButton)
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2.6);
    large.setBold(true);
    m_rtp->setFont(large);
    m_rtp->setObjectName("rtp");
    m_rtp->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_method->setObjectName("method");
    m_warning->setObjectName("generosity");
    m_progress->setRange(0, 100);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_stop->setObjectName("stopAnalysis");
    m_stop->setAutoRaise(true);

    auto *form = new QFormLayout;
    form->setContentsMargins(10, 6, 10, 6);
    form->setVerticalSpacing(4);
    form->addRow(hintLabel(tr("Return to player (RTP)")));
    form->addRow(sideBySide({m_rtp, m_stop}));
    form->addRow(m_progress);
    form->addRow(m_method);
    form->addRow(m_warning);
    m_hits = addFigure(*form, "hitFrequency", tr("Hit frequency"),
                       tr("The chance that a paid spin pays something or starts a feature"));
    m_deviation = addFigure(*form, "deviation", tr("Standard deviation"), tr("Of a whole round's win, in stakes"));
    m_topWin = addFigure(*form, "topWin", tr("Top win"),
                         tr("The most that one paid spin can win, with its cascades but without features"));
    column().addLayout(form);
    column().addWidget(new FigureTables(document, analyst), 1);

    m_poll.setInterval(150);
    connect(&m_poll, &QTimer::timeout, this, &FiguresPanel::refreshProgress);
    connect(&analyst, &Analyst::updated, this, &FiguresPanel::refresh);
    connect(m_stop, &QToolButton::clicked, this,
            [this] { m_analyst.findings().working ? m_analyst.cancel() : m_analyst.restart(); });
}

QLabel *FiguresPanel::addFigure(QFormLayout &form, const QString &name, const QString &label, const QString &meaning)
{
    auto *value = new QLabel;
    value->setObjectName(name);
    value->setAlignment(Qt::AlignRight);
    value->setToolTip(meaning);
    form.addRow(label, value);
    return value;
}

QString FiguresPanel::method() const
{
    const Findings &findings = m_analyst.findings();
    const QString wager =
        findings.wager.lines
            ? tr("lines %1, bet %2").arg(QString::number(findings.wager.lines), moneyText(findings.wager.bet))
            : tr("bet %1").arg(moneyText(findings.wager.bet));
    if (!findings.refusal.isEmpty() && !findings.figures)
        return findings.rtp ? tr("Exact, at %1. No other figures: %2").arg(wager, findings.refusal) : findings.refusal;
    if (findings.figures && !findings.figures->exact && !findings.figures->rtpFraction.empty())
        return tr("Exact, at %1; the figures marked ≈ are simulated").arg(wager);
    if (findings.figures && !findings.figures->exact) {
        return tr("Simulated (≈) from %1 spins, ± %2 at 95%, at %3")
            .arg(QLocale().toString(qlonglong(findings.figures->rounds)), percentText(findings.figures->rtpError),
                 wager);
    }
    if (findings.rtp)
        return tr("Exact, at %1").arg(wager);
    return m_analyst.job().isSimulating() ? tr("Exact work is out of reach; simulating…") : tr("Working it out…");
}

void FiguresPanel::refreshProgress()
{
    const Findings &findings = m_analyst.findings();
    m_method->setText(method());
    // A progress bar repaints the whole window at once, which must not happen while panels are still hearing of an
    // edit.
    QTimer::singleShot(0, m_progress,
                       [bar = m_progress, percent = findings.working ? int(m_analyst.job().progress() * 100) : 0] {
                           bar->setValue(percent);
                       });
    m_stop->setVisible(findings.working || (!findings.figures && !hasErrors(findings.faults)));
    m_stop->setIcon(icon(findings.working ? "cancel" : "spin"));
    m_stop->setToolTip(findings.working ? tr("Cancel") : tr("Work the figures out again"));
}

void FiguresPanel::refresh()
{
    const Findings &findings = m_analyst.findings();
    const std::optional<Figures> &figures = findings.figures;
    const QString about = figures && !figures->exact ? "≈" : "";
    const QString unknown = findings.working ? "…" : "–";
    // While the next figure is on its way the last one stays, greyed, so that typing does not make it blink.
    if (findings.rtp || !findings.working)
        m_rtp->setText(!findings.rtp                             ? unknown
                       : figures && figures->rtpFraction.empty() ? about + percentText(*findings.rtp)
                                                                 : percentText(*findings.rtp, 3));
    setTextColour(*m_rtp, !findings.rtp ? quietColour() : *findings.rtp >= 1 ? errorColour() : goodColour());
    m_rtp->setToolTip(figures && figures->rtpFraction.size() < 200 ? qs(figures->rtpFraction) : QString());
    m_hits->setText(
        figures ? QString("%1%2 (%3)").arg(about, percentText(figures->hitFrequency), oddsText(figures->hitFrequency))
                : unknown);
    m_deviation->setText(figures ? about + QLocale().toString(figures->stdDev, 'f', 3) : unknown);
    m_topWin->setText(!figures         ? unknown
                      : figures->exact ? moneyText(figures->maxWin)
                                       : tr("%1 or more").arg(moneyText(figures->maxWin)));

    if (!findings.buttons.empty() || !findings.working) {
        const std::optional<Fault> warning = generosityWarning(findings.buttons);
        m_warning->setVisible(warning.has_value());
        m_warning->setText(warning ? tr("Warning: %1").arg(qs(warning->message)) : QString());
        setTextColour(*m_warning, errorColour());
    }
    findings.working ? m_poll.start() : m_poll.stop();
    refreshProgress();
}

} // namespace rw
