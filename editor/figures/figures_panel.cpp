#include "editor/figures/figures_panel.h"

#include "editor/exchange/report/part_words.h"
#include "editor/figures/figure_tables.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace rw {

FiguresPanel::FiguresPanel(Document &document, Analyst &analyst, const Storage &storage)
    : Panel(document)
    , m_analyst(analyst)
    , m_baseline(new Baseline(document, storage, analyst, this))
    , m_rtp(new QLabel)
    , m_rtpChange(hintLabel())
    , m_method(hintLabel())
    , m_warning(hintLabel())
    , m_modes(new QComboBox)
    , m_notes(hintLabel())
    , m_progress(new QProgressBar)
    , m_stop(new QToolButton)
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2.6);
    large.setBold(true);
    m_rtp->setFont(large);
    m_rtp->setObjectName("rtp");
    m_rtp->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_rtpChange->setObjectName("rtpChange");
    m_rtpChange->setForegroundRole(QPalette::Link);
    m_rtpChange->setWordWrap(false);
    m_rtpChange->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_rtpChange->hide();
    m_method->setObjectName("method");
    m_warning->setObjectName("generosity");
    m_notes->setObjectName("roundNotes");
    m_modes->setObjectName("figureMode");
    m_modes->setAccessibleName(tr("Mode"));
    m_modes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_modes, &QComboBox::activated, this,
            [this] { m_analyst.setMode(m_modes->currentData().toString().toStdString()); });
    m_progress->setRange(0, 100);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_stop->setObjectName("stopAnalysis");
    m_stop->setAutoRaise(true);

    // A form gives wrapped labels no height while one of its rows is hidden, so it holds only the figures.
    auto *head = new QVBoxLayout;
    head->setContentsMargins(10, 6, 10, 6);
    head->setSpacing(4);
    for (QWidget *row : QList<QWidget *>{m_modes, hintLabel(tr("Return to player (RTP)")), sideBySide({m_rtp, m_stop}),
                                         m_rtpChange, m_progress, m_method, m_notes, m_warning})
        head->addWidget(row);
    auto *form = new QFormLayout;
    form->setVerticalSpacing(4);
    head->addLayout(form);
    m_hits = addFigure(*form, "hitFrequency", tr("Hit frequency"),
                       tr("The chance that a paid spin pays something or starts a feature"));
    m_deviation =
        addFigure(*form, "deviation", tr("Standard deviation"), tr("Of a whole round's win, over its price."));
    m_topWin = addFigure(*form, "topWin", tr("Top win, no features"),
                         tr("The most that one paid spin can win, with its cascades but without features"));
    column().addLayout(head);
    column().addWidget(new FigureTables(document, analyst, *m_baseline), 1);

    m_poll.setInterval(150);
    connect(&m_poll, &QTimer::timeout, this, &FiguresPanel::refreshProgress);
    connect(&analyst, &Analyst::updated, this, &FiguresPanel::refresh);
    connect(m_baseline, &Baseline::updated, this, &FiguresPanel::refreshChanges);
    connect(m_stop, &QToolButton::clicked, this,
            [this] { m_analyst.findings().working ? m_analyst.cancel() : m_analyst.restart(); });
}

FiguresPanel::Reading FiguresPanel::addFigure(QFormLayout &form, const QString &name, const QString &label,
                                              const QString &meaning)
{
    auto *value = new QLabel;
    value->setObjectName(name);
    value->setAlignment(Qt::AlignRight);
    value->setToolTip(meaning);
    auto *change = new QLabel;
    change->setObjectName(name + "Change");
    change->setForegroundRole(QPalette::Link);
    change->setToolTip(tr("The change since the last save"));
    // Long figures are cut short rather than widen the dock in the middle of an edit.
    QWidget *both = sideBySide({value, change});
    both->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    form.addRow(label, both);
    return {value, change};
}

void FiguresPanel::refreshChanges()
{
    const Findings &findings = m_analyst.findings();
    const Figures *before = m_baseline->figures();
    const Figures *now = before && findings.figures ? &*findings.figures : nullptr;
    const auto show = [](QLabel &label, const QString &change, const QString &form) {
        label.setText(change.isEmpty() ? change : form.arg(change));
        label.setVisible(!change.isEmpty());
    };
    // The last change stays until the next return comes, as the return itself does.
    if (!before || findings.rtp || !findings.working) {
        const QString points = before && findings.rtp ? changeText(100 * (*findings.rtp - before->rtp), 3) : QString();
        const bool sampled = !points.isEmpty() && (before->rtpFraction.empty() || (now && now->rtpFraction.empty()));
        show(*m_rtpChange, sampled ? "≈" + points : points,
             m_baseline->isUnsaved() ? tr("%1 points since it was opened") : tr("%1 points since the last save"));
    }
    const QString about = now && !(now->exact && before->exact) ? "≈%1" : "%1";
    show(*m_hits.change, now ? changeText(100 * (now->hitFrequency - before->hitFrequency), 2) : QString(), about);
    show(*m_deviation.change, now ? changeText(now->stdDev - before->stdDev, 3) : QString(), about);
    show(*m_topWin.change,
         now && now->maxWin != before->maxWin ? signedMoneyText(now->maxWin - before->maxWin) : QString(), about);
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
        const QString text = tr("Simulated (≈) from %1 spins, ± %2 at 95%, at %3")
                                 .arg(QLocale().toString(qlonglong(findings.figures->rounds)),
                                      percentText(findings.figures->rtpError), wager);
        return findings.figures->rtpErrorReliable
                   ? text
                   : text + '\n'
                         + tr("The interval is not reliable: a prize may be too rare for the sample to measure.");
    }
    if (findings.rtp)
        return tr("Exact, at %1").arg(wager);
    return m_analyst.job().isSimulating() ? tr("Exact work is out of reach; simulating…") : tr("Working it out…");
}

void FiguresPanel::refreshModes()
{
    const Findings &findings = m_analyst.findings();
    const std::vector<BetMode> &modes = document().machine().modes;
    m_modes->clear();
    m_modes->addItem(tr("Without a mode"), QString());
    for (const BetMode &mode : modes)
        m_modes->addItem(qs(modeTitle(mode)), qs(mode.id));
    m_modes->setCurrentIndex(m_modes->findData(qs(findings.wager.mode)));
    m_modes->setVisible(!modes.empty());

    const Figures none, &figures = findings.figures ? *findings.figures : none;
    const QString about = figures.exact ? "" : "≈";
    QStringList notes;
    if (!findings.wager.mode.empty() && findings.price > 0)
        notes << tr("A round costs %1.").arg(moneyText(findings.price));
    if (figures.jackpotShare > 0)
        notes << tr("Of the RTP, %1 is paid through pots.").arg(percentText(figures.jackpotShare));
    if (figures.capChance > 0)
        notes << tr("Rounds that reach the cap: %1.").arg(about + oddsText(figures.capChance));
    if (figures.cutShortChance > 0)
        notes << tr("Rounds that the limit on plays cuts short: %1.").arg(about + oddsText(figures.cutShortChance));
    m_notes->setText(notes.join(' '));
    m_notes->setVisible(!notes.isEmpty());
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
    m_hits.value->setText(
        figures ? QString("%1%2 (%3)").arg(about, percentText(figures->hitFrequency), oddsText(figures->hitFrequency))
                : unknown);
    m_deviation.value->setText(figures ? about + QLocale().toString(figures->stdDev, 'f', 3) : unknown);
    m_topWin.value->setText(!figures         ? unknown
                            : figures->exact ? moneyText(figures->maxWin)
                                             : tr("%1 or more").arg(moneyText(figures->maxWin)));

    if (!findings.buttons.empty() || !findings.working) {
        const std::optional<Fault> warning = generosityWarning(findings.buttons);
        m_warning->setVisible(warning.has_value());
        m_warning->setText(warning ? tr("Warning: %1").arg(qs(warning->message)) : QString());
        setTextColour(*m_warning, errorColour());
    }
    refreshModes();
    findings.working ? m_poll.start() : m_poll.stop();
    refreshProgress();
}

} // namespace rw
