#include "editor/balance/balance_dialog.h"

#include "core/machine/validation.h"
#include "core/review/figure_cache.h"
#include "editor/balance/balance_view.h"
#include "editor/balance/constraints_form.h"
#include "editor/balance/target_form.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/typing.h"
#include "qml/art/words.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace rw {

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
    , m_target(new TargetForm(m_machine, findings.wager, findings.wager.mode.empty() ? findings.figures : std::nullopt))
    , m_constraints(new ConstraintsForm(document, true))
    , m_view(new BalanceView(document))
    , m_progress(new QProgressBar)
    , m_stage(hintLabel())
{
    setWindowTitle(tr("Balance to a target"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_start = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_start->setObjectName("startBalancing");
    m_apply = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("applyBalance");
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(220, 10);
    m_stage->setWordWrap(false);

    auto *settings = new QVBoxLayout;
    settings->addWidget(m_target);
    settings->addWidget(m_constraints, 1);
    auto *body = new QHBoxLayout;
    body->setSpacing(14);
    body->addLayout(settings);
    body->addWidget(m_view, 1);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_progress);
    foot->addWidget(m_stage, 1);
    foot->addWidget(buttons);
    auto *column = new QVBoxLayout(this);
    column->addLayout(body, 1);
    column->addLayout(foot);
    resize(1060, 700);

    const auto startAfresh = [this] {
        reset(tr("Set a target, then press Balance. Nothing changes until you apply it."));
    };
    connect(m_target, &TargetForm::changed, this, startAfresh);
    connect(m_constraints, &ConstraintsForm::changed, this, startAfresh);
    connect(m_start, &QPushButton::clicked, this,
            [this] { m_job ? reset(tr("Stopped. Nothing was changed.")) : start(); });
    connect(buttons, &QDialogButtonBox::accepted, this, &BalanceDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_poll, &QTimer::timeout, this, [this] { m_progress->setValue(int(100 * m_job->progress())); });
    startAfresh();
}

BalanceDialog::~BalanceDialog()
{
    // The forms outlive the members, and may still report an edit as they lose the focus.
    m_target->disconnect(this);
    m_constraints->disconnect(this);
    if (m_job)
        m_job->cancel();
    m_pool.waitForDone();
}

BalanceRequest BalanceDialog::request() const
{
    BalanceRequest request = m_target->request();
    request.constraints = m_constraints->constraints();
    if (request.wager == m_findings.wager && m_findings.areFiguresFinal)
        request.known = m_findings.figures;
    return request;
}

void BalanceDialog::reset(const QString &message)
{
    if (m_job)
        std::exchange(m_job, nullptr)->cancel();
    m_result.reset();
    const BalanceRequest asked = request();
    m_view->showWaiting(asked, asked.known, message);
    m_constraints->setEnabled(asked.way == BalanceWay::Strips);
    refreshControls();
}

void BalanceDialog::refreshControls()
{
    m_start->setText(m_job ? tr("&Stop") : tr("&Balance"));
    m_apply->setEnabled(m_result && m_result->met && m_result->machine != m_machine);
    (m_apply->isEnabled() ? m_apply : m_start)->setDefault(true);
    m_progress->reset();
    m_progress->setVisible(m_job != nullptr);
    m_stage->clear();
    if (m_job)
        m_poll.start(50);
    else
        m_poll.stop();
}

void BalanceDialog::start()
{
    finishTyping();
    reset(tr("Balancing…"));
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
    BalanceRequest asked = request();

    asked.onStage = [this, whileCurrent](const std::string &stage) {
        whileCurrent([this, stage] { m_stage->setText(qs(stage)); });
    };
    m_pool.start([this, asked, whileCurrent, job = m_job]() mutable {
        std::optional<BalanceResult> result;
        QString failure;
        try {
            // The editor settles for a simulation sooner than the balancer does.
            if (!asked.known || !asked.known->exact)
                asked.known = cachedFigures(compileGame(m_machine, asked.wager));
            result = balanceMachine(m_machine, asked, *job);
        } catch (const Cancelled &) {
            return;
        } catch (const Error &error) {
            failure = tr("The machine cannot be balanced: %1").arg(qs(error.what()));
        } catch (const std::bad_alloc &) {
            failure = tr("There is not enough memory to balance this machine.");
        }
        whileCurrent([this, asked, result, failure] { finish(asked, result, failure); });
    });
}

void BalanceDialog::finish(const BalanceRequest &request, std::optional<BalanceResult> result, const QString &failure)
{
    reset(failure);
    m_result = std::move(result);
    if (m_result)
        m_view->showResult(m_machine, request, *m_result);
    refreshControls();
}

void BalanceDialog::apply()
{
    if (m_document.machine() != m_machine) {
        reset(tr("The machine has changed on disk. Close this window and balance it again."));
        return;
    }
    m_document.editMachine(tr("Balance to a target"), [this](Machine &machine) { machine = m_result->machine; });
    accept();
}

} // namespace rw
