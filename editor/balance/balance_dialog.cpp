#include "editor/balance/balance_dialog.h"

#include "core/analysis/balance/changes.h"
#include "core/base/text.h"
#include "core/machine/validation.h"
#include "core/review/figure_cache.h"
#include "editor/balance/balance_view.h"
#include "editor/balance/constraints_form.h"
#include "editor/balance/goal_table.h"
#include "editor/balance/target_form.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/typing.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QVBoxLayout>

namespace rw {
namespace {

/// In modelled time: the most that one step of the slider may search.
constexpr double slidingSeconds = 1.5;

/// Without the targets that its way cannot aim at.
BalanceRequest aimedRequest(const Machine &machine, BalanceRequest request)
{
    for (BalanceGoal goal : goalsOf(machine, request.targets)) {
        goal.target = goal.followsFrom(request.targets.way, machine, request.constraints) ? goal.target : 0;
        goal.storeIn(request.targets);
    }
    return request;
}

} // namespace

void BalanceDialog::run(QWidget *parent, Document &document, const Findings &findings)
{
    if (hasErrors(validate(document.machine())))
        ask(parent, QMessageBox::Information, tr("Balance to a target"),
            tr("Mend the machine's errors first: it has no figures to balance."));
    else
        BalanceDialog(parent, document, findings).exec();
}

BalanceDialog::BalanceDialog(QWidget *parent, Document &document, const Findings &findings)
    : QDialog(parent)
    , m_document(document)
    , m_machine(document.machine())
    , m_findings(findings)
    , m_target(new TargetForm(m_machine, findings.wager))
    , m_constraints(new ConstraintsForm(document, true))
    , m_view(new BalanceView(document, m_machine))
    , m_progress(new QProgressBar)
    , m_stage(hintLabel())
    , m_choice(new QComboBox)
{
    setWindowTitle(tr("Balance to a target"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_keep = buttons->addButton(tr("&Keep the targets"), QDialogButtonBox::ActionRole);
    m_keep->setObjectName("keepTargets");
    m_keep->setToolTip(tr("Stores the targets and constraints in the machine, without balancing it"));
    m_start = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_start->setObjectName("startBalancing");
    m_apply = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("applyBalance");
    m_choice->setObjectName("solutions");
    m_choice->setAccessibleName(tr("Solutions"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    layOut(buttons);

    const auto startAfresh = [this] {
        reset(tr("Set a target, then press Balance. Nothing changes until you apply it."));
    };
    connect(m_target, &TargetForm::changed, this, startAfresh);
    connect(m_target, &TargetForm::slid, this, &BalanceDialog::slide);
    connect(m_target, &TargetForm::oddsWanted, this, [this](const Decimal &stakes) {
        BalanceGoal goal{.kind = BalanceGoal::Odds, .stakes = stakes};
        const double now = goal.valueIn(figuresKnown(request()).value_or(GoalFigures())).value_or(0);
        goal.target = 1 / (now > 0 ? std::round(1 / now) : 10 * stakes.toDouble());
        m_target->setTarget(goal);
        m_view->figures().scrollToBottom();
    });
    connect(&m_view->figures(), &GoalTable::targetTyped, m_target, &TargetForm::setTarget);
    connect(m_constraints, &ConstraintsForm::changed, this, startAfresh);
    connect(m_start, &QPushButton::clicked, this, [this] {
        finishTyping();
        if (!m_job) {
            reset(tr("Balancing…"));
            start(BalanceRequest().searchSeconds);
        } else if (m_solutions.empty()) {
            reset(tr("Stopped. Nothing was changed."));
        } else {
            stop();
        }
    });
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] {
        if (chosen())
            m_view->showResult(request(), *chosen());
    });
    connect(m_keep, &QPushButton::clicked, this, [this] {
        finishTyping();
        store(tr("Change the targets"), m_machine);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        finishTyping();
        if (chosen())
            store(tr("Balance to a target"), chosen()->machine);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, finishTyping);
    connect(&m_poll, &QTimer::timeout, this, [this] { m_progress->setValue(int(100 * m_job->progress())); });
    startAfresh();
    m_target->setFocus();
}

BalanceDialog::~BalanceDialog()
{
    // The forms would outlive the members, and may still report an edit as they lose the focus.
    m_target->disconnect(this);
    m_constraints->disconnect(this);
    m_choice->disconnect(this);
    delete m_view;
    if (m_job)
        m_job->cancel();
    m_pool.waitForDone();
}

void BalanceDialog::layOut(QWidget *buttons)
{
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, 10);
    m_stage->setWordWrap(false);
    auto *forms = new QWidget;
    auto *settings = new QVBoxLayout(forms);
    settings->setContentsMargins({});
    settings->addWidget(m_target);
    settings->addWidget(m_constraints, 1);
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(forms);
    scroller->setFixedWidth(forms->sizeHint().width() + scroller->verticalScrollBar()->sizeHint().width());
    auto *body = new QHBoxLayout;
    body->setSpacing(14);
    body->addWidget(scroller);
    body->addWidget(m_view, 1);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_progress);
    foot->addWidget(m_stage, 1);
    foot->addWidget(m_choice);
    foot->addWidget(buttons);
    auto *column = new QVBoxLayout(this);
    column->addLayout(body, 1);
    column->addLayout(foot);
    resize(QSize(1200, 800).boundedTo(screen()->availableSize() - QSize(20, 60)));
}

BalanceRequest BalanceDialog::request() const
{
    return {.targets = m_target->targets(),
            .constraints = m_constraints->constraints(),
            .seed = m_target->seed(),
            .firstReel = 1};
}

std::optional<GoalFigures> BalanceDialog::figuresKnown(const BalanceRequest &request) const
{
    const Wager wager = request.wager(m_machine);
    if (wager != m_findings.wager || !m_findings.areFiguresFinal || !m_findings.figures)
        return std::nullopt;
    GoalFigures figures = *m_findings.figures;
    for (const ButtonReturn &mode : m_findings.modes) {
        if (mode.rtp && wager == m_machine.defaultWager())
            figures.modes[mode.wager.mode] = {*mode.rtp, mode.error};
    }
    return figures;
}

Machine BalanceDialog::withSettings(Machine machine) const
{
    machine.targets = m_target->targets();
    machine.constraints = m_constraints->constraints();
    return machine;
}

const BalanceResult *BalanceDialog::chosen() const
{
    const auto index = size_t(m_choice->currentIndex());
    return index < m_solutions.size() ? &m_solutions[index] : nullptr;
}

void BalanceDialog::stop()
{
    if (m_job)
        std::exchange(m_job, nullptr)->cancel();
    m_hasSlid = false;
    refreshControls();
}

void BalanceDialog::reset(const QString &message)
{
    m_solutions.clear();
    m_choice->clear();
    const BalanceRequest asked = request();
    m_view->showWaiting(asked, figuresKnown(asked), message);
    m_constraints->setBearsOnStrips(asked.targets.way == BalanceWay::Strips);
    stop();
}

void BalanceDialog::refreshControls()
{
    m_start->setText(m_job ? tr("&Stop") : tr("&Balance"));
    m_apply->setEnabled(chosen() && chosen()->met && withSettings(chosen()->machine) != m_machine);
    m_keep->setEnabled(withSettings(m_machine) != m_machine);
    (m_apply->isEnabled() ? m_apply : m_start)->setDefault(true);
    m_choice->setVisible(m_solutions.size() > 1);
    m_progress->reset();
    m_progress->setVisible(m_job != nullptr);
    m_stage->clear();
    if (m_job)
        m_poll.start(50);
    else
        m_poll.stop();
}

/// The last result stays on show until the next comes, and a step that has begun is let finish, so that a long drag
/// shows its way.
void BalanceDialog::slide()
{
    m_view->turnToStrips();
    m_hasSlid = m_job && m_solutions.empty();
    if (m_hasSlid)
        return;
    m_solutions.clear();
    m_choice->clear();
    start(slidingSeconds);
}

void BalanceDialog::start(double searchSeconds)
{
    stop();
    m_job = std::make_shared<Job>();
    refreshControls();
    const auto whileCurrent = [this, job = m_job](const std::function<void()> &act) {
        QMetaObject::invokeMethod(
            this,
            [this, job, act] {
                if (job == m_job)
                    act();
            },
            Qt::QueuedConnection);
    };
    const BalanceRequest shown = request();
    BalanceRequest asked = aimedRequest(m_machine, shown);
    asked.searchSeconds = searchSeconds;
    asked.known = figuresKnown(shown);
    asked.onStage = [this, whileCurrent](const std::string &stage) {
        whileCurrent(
            [this, stage] { m_stage->setText(m_solutions.empty() ? qs(stage) : tr("Looking for other solutions")); });
    };
    m_pool.start([this, shown, asked, whileCurrent, job = m_job]() mutable {
        QString failure;
        try {
            // The editor settles for a simulation sooner than the balancer does.
            if (!asked.known || !asked.known->exact)
                asked.known = cachedFigures(compileGame(m_machine, asked.wager(m_machine)));
            findSolutions(m_machine, asked, *job, [&](const BalanceResult &result) {
                whileCurrent([this, shown, result] { takeSolution(shown, result); });
            });
        } catch (const Cancelled &) {
            return;
        } catch (const Error &error) {
            failure = tr("The machine cannot be balanced: %1").arg(qs(error.what()));
        } catch (const std::bad_alloc &) {
            failure = tr("There is not enough memory to balance this machine.");
        }
        whileCurrent([this, failure] { m_solutions.empty() ? reset(failure) : stop(); });
    });
}

void BalanceDialog::takeSolution(const BalanceRequest &request, const BalanceResult &result)
{
    if (m_hasSlid) {
        m_view->showResult(request, result);
        start(slidingSeconds);
        return;
    }
    m_solutions.push_back(result);
    m_choice->addItem(
        tr("Solution %1: %n stop(s) edited", nullptr, editedStops(m_machine, result.machine)).arg(m_solutions.size()));
    refreshControls();
}

void BalanceDialog::store(const QString &label, const Machine &machine)
{
    if (m_document.machine() != m_machine) {
        reset(tr("The machine has changed on disk. Close this window and balance it again."));
        return;
    }
    m_document.editMachine(label, [&](Machine &edited) { edited = withSettings(machine); });
    accept();
}

} // namespace rw
