#include "editor/figures/figures_panel.h"

#include "editor/exchange/report/part_words.h"
#include "editor/figures/figure_tables.h"
#include "editor/shared/odds_words.h"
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
namespace {

/// While the next change is on its way the last one stays, greyed, as the return itself does.
void showShift(QLabel &label, const RtpShift &shift, const QString &form)
{
    label.setEnabled(!shift.isAwaited());
    if (shift.isAwaited())
        return;
    const RtpChange change = shift.change().value_or(RtpChange());
    const int decimals = change.error < 0.001 ? 3 : 2;
    QString points = changeText(100 * change.change, decimals);
    if (change.error > 0)
        points = QString("%1 ± %2").arg(points.isEmpty() ? "0" : points,
                                        QLocale().toString(std::max(100 * change.error, 0.001), 'f', decimals));
    label.setText(points.isEmpty() ? points : form.arg(points));
    label.setToolTip(
        change.error > 0
            ? FiguresPanel::tr("With its 95% interval, from playing both machines on the same random numbers")
            : QString());
    label.setVisible(!points.isEmpty());
}

} // namespace

FiguresPanel::FiguresPanel(Document &document, Analyst &analyst, const Storage &storage)
    : Panel(document)
    , m_analyst(analyst)
    , m_baseline(new Baseline(document, storage, analyst, this))
    , m_rtp(new QLabel)
    , m_rtpChange(hintLabel())
    , m_editChange(hintLabel())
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
    m_editChange->setObjectName("editChange");
    for (QLabel *change : {m_rtpChange, m_editChange}) {
        change->setForegroundRole(QPalette::Link);
        change->setWordWrap(false);
        change->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        change->hide();
    }
    // Its words change with each estimate, and the rest must not move with them.
    m_method->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    m_method->setAlignment(Qt::AlignTop);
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
                                         m_rtpChange, m_editChange, m_progress, m_method, m_notes, m_warning})
        head->addWidget(row);
    auto *form = new QFormLayout;
    form->setVerticalSpacing(4);
    head->addLayout(form);
    m_hits = addFigure(*form, "hitFrequency", tr("Hit frequency"),
                       tr("The chance that a paid spin pays something or starts a feature"));
    m_deviation =
        addFigure(*form, "deviation", tr("Standard deviation"), tr("Of a whole round's win, over its price."));
    m_bigWins =
        addFigure(*form, "bigWinOdds", tr("100× or more"), tr("How often a whole round wins at least 100 stakes"));
    m_bigWins.change->hide();
    m_topWin = addFigure(*form, "topWin", tr("Top win"),
                         tr("The most that a whole round can win, with its features and without pots"));
    m_topOdds = addFigure(*form, "topWinOdds", tr("Its odds"), tr("How often a round wins the top win"));
    m_topOdds.change->hide();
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
    const Figures *now = before && findings.areFiguresFinal ? &*findings.figures : nullptr;
    const auto show = [](QLabel &label, const QString &change, const QString &form) {
        label.setText(change.isEmpty() ? change : form.arg(change));
        label.setVisible(!change.isEmpty());
    };
    showShift(*m_rtpChange, m_baseline->sinceSave(),
              m_baseline->isUnsaved() ? tr("%1 points since it was opened") : tr("%1 points since the last save"));
    showShift(*m_editChange, m_baseline->sinceEdit(), tr("%1 points by the last edit"));
    const QString about = now && !(now->exact && before->exact) ? "≈%1" : "%1";
    show(*m_hits.change, now ? changeText(100 * (now->hitFrequency - before->hitFrequency), 2) : QString(), about);
    show(*m_deviation.change, now ? changeText(now->stdDev - before->stdDev, 3) : QString(), about);
    const auto hasTop = [](const Figures *figures) { return figures->round->whole.top.kind == TopWin::Known; };
    const Money rise =
        now && hasTop(now) && hasTop(before) ? now->round->whole.top.win - before->round->whole.top.win : 0;
    show(*m_topWin.change, rise != 0 ? signedMoneyText(rise) : QString(), "%1");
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
    if (!findings.rtp)
        return tr("Working it out…");
    const std::optional<Figures> &figures = findings.figures;
    if (findings.isRtpExact) {
        if (!figures || (figures->exact && (!figures->round || figures->round->exact)))
            return tr("Exact, at %1").arg(wager);
        return (findings.areFiguresFinal ? tr("Exact, at %1; the figures marked ≈ are simulated")
                                         : tr("Exact, at %1; the figures marked ≈ are first estimates"))
            .arg(wager);
    }
    const QString error = percentText(findings.rtpError);
    if (!findings.areFiguresFinal) {
        return (findings.working ? tr("An estimate so far, ± %1 at 95%, at %2; narrowing…")
                                 : tr("Stopped at an estimate, ± %1 at 95%, at %2"))
            .arg(error, wager);
    }
    const QString text = tr("Simulated (≈) from %1 spins, ± %2 at 95%, at %3")
                             .arg(QLocale().toString(qlonglong(figures->rounds)), error, wager);
    return figures->rtpErrorReliable
               ? text
               : text + '\n' + tr("The interval is not reliable: a prize may be too rare for the sample to measure.");
}

void FiguresPanel::refreshModes()
{
    const Findings &findings = m_analyst.findings();
    const std::vector<BetMode> &modes = document().machine().modes;
    // The entries are changed in place, so that an estimate does not close the list under the pointer.
    for (int index = 0; index <= std::ssize(modes); ++index) {
        if (index == m_modes->count())
            m_modes->addItem({});
        m_modes->setItemText(index, index == 0 ? tr("Without a mode") : qs(modeTitle(modes[size_t(index - 1)])));
        m_modes->setItemData(index, index == 0 ? QString() : qs(modes[size_t(index - 1)].id));
    }
    while (m_modes->count() > std::ssize(modes) + 1)
        m_modes->removeItem(m_modes->count() - 1);
    m_modes->setCurrentIndex(m_modes->findData(qs(findings.wager.mode)));
    m_modes->setVisible(!modes.empty());
}

void FiguresPanel::refreshNotes()
{
    const Findings &findings = m_analyst.findings();
    const Figures none, &figures = findings.figures ? *findings.figures : none;
    const QString about = figures.exact ? "" : "≈";
    QStringList notes;
    if (!findings.wager.mode.empty() && findings.price > 0)
        notes << tr("A round costs %1.").arg(moneyText(findings.price));
    if (figures.jackpotShare > 0)
        notes << tr("Of the RTP, %1 is paid through pots.").arg(percentText(figures.jackpotShare));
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
                       [bar = m_progress, percent = findings.working ? int(m_analyst.progress() * 100) : 0] {
                           bar->setValue(percent);
                       });
    m_stop->setVisible(findings.working || (!findings.areFiguresFinal && !hasErrors(findings.faults)));
    m_stop->setIcon(icon(findings.working ? "cancel" : "spin"));
    m_stop->setToolTip(findings.working ? tr("Cancel") : tr("Work the figures out again"));
}

void FiguresPanel::refreshReadings()
{
    const Findings &findings = m_analyst.findings();
    const std::optional<Figures> &figures = findings.figures;
    const bool isAwaited = findings.working && findings.refusal.isEmpty();
    // While the next figure is on its way the last one stays, greyed, so that typing does not make it blink.
    const auto show = [isAwaited](const Reading &reading, const QString &text) {
        reading.value->setEnabled(!text.isEmpty());
        if (!text.isEmpty() || !isAwaited || reading.value->text().isEmpty())
            reading.value->setText(!text.isEmpty() ? text : isAwaited ? "…" : "–");
    };
    show(m_hits, figures ? markedFigure(QString("%1 (%2)").arg(percentText(figures->hitFrequency),
                                                               oddsText(figures->hitFrequency)),
                                        figures->exact)
                         : QString());
    show(m_deviation, figures ? markedFigure(QLocale().toString(figures->stdDev, 'f', 3), figures->exact) : QString());
    const RoundOdds *round = figures && figures->round ? &*figures->round : nullptr;
    const std::optional<OddsView> odds = round ? oddsView(*findings.game, *figures, wholeRoundView) : std::nullopt;
    show(m_bigWins, !odds                 ? QString()
                    : odds->canReach(100) ? rareOddsText(odds->odds.at(100).chance, odds->exact)
                                          : oddsText(0));
    show(m_topWin, !round                                       ? QString()
                   : round->whole.top.win == findings.game->cap ? tr("%1, the cap").arg(moneyText(round->whole.top.win))
                                                                : topWinText(round->whole.top));
    show(m_topOdds, !round                                   ? QString()
                    : round->whole.top.kind == TopWin::Known ? rareOddsText(round->whole.top.chance, round->exact)
                                                             : "–");
}

void FiguresPanel::refresh()
{
    const Findings &findings = m_analyst.findings();
    const std::optional<Figures> &figures = findings.figures;
    if (findings.rtp || !findings.working)
        m_rtp->setText(!findings.rtp         ? "–"
                       : findings.isRtpExact ? percentText(*findings.rtp, 3)
                                             : "≈" + percentText(*findings.rtp));
    // Only a return that will stand gets its colour.
    const bool stands = findings.isRtpExact || findings.areFiguresFinal;
    setTextColour(*m_rtp, !stands ? quietColour() : *findings.rtp >= 1 ? errorColour() : goodColour());
    m_rtp->setToolTip(figures && figures->rtpFraction.size() < 200 ? qs(figures->rtpFraction) : QString());
    refreshReadings();
    if (!findings.awaitsFigures())
        refreshNotes();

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
