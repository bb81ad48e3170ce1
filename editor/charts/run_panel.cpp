#include "editor/charts/run_panel.h"

#include "core/machine/validation.h"
#include "editor/charts/chart.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "editor/widgets/typing.h"
#include "qml/art/words.h"

#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace rw {

RunPanel::RunPanel(Document &document, const Analyst &analyst, const QString &name, const QString &verb,
                   QString invitation)
    : DeskPanel(document, analyst)
    , m_verb(verb)
    , m_invitation(std::move(invitation))
    , m_inputs(new QVBoxLayout)
    , m_results(new QVBoxLayout(new QWidget))
    , m_figures(new QFormLayout)
    , m_button(new QPushButton(verb))
    , m_progress(new QProgressBar)
    , m_status(hintLabel())
{
    m_button->setObjectName(name + "Run");
    m_status->setObjectName(name + "Status");
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_figures->setVerticalSpacing(3);
    m_results->setContentsMargins({});
    m_results->addLayout(m_figures);
    const auto [holder, page] = scrollingPage();
    page->addLayout(m_inputs);
    page->addWidget(m_button);
    page->addWidget(m_progress);
    page->addWidget(m_status);
    page->addWidget(m_results->parentWidget(), 1);
    page->addStretch();
    m_progress->hide();
    m_results->parentWidget()->hide();
    column().addWidget(holder);

    m_poll.setInterval(50);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        m_progress->show();
        m_progress->setValue(int(m_job->progress() * 100));
    });
    connect(m_button, &QPushButton::clicked, this, [this] {
        finishTyping();
        m_job ? stop() : run();
    });
    connect(&document, &Document::mathsChanged, this, &RunPanel::stop);
    connect(&document, &Document::replaced, this, [this] { m_simulated.reset(); });
}

RunPanel::~RunPanel()
{
    if (m_job)
        m_job->cancel();
    m_pool.waitForDone();
}

QLabel *RunPanel::addFigure(const QString &name, const QString &label, const QString &meaning)
{
    auto *value = new QLabel;
    value->setObjectName(name);
    value->setAlignment(Qt::AlignRight);
    value->setToolTip(meaning);
    m_figures->addRow(label, value);
    m_figures->labelForField(value)->setToolTip(meaning);
    return value;
}

bool RunPanel::isOutdated() const
{
    return m_simulated && m_simulated->machine != document().machine();
}

void RunPanel::stop()
{
    if (m_job)
        std::exchange(m_job, nullptr)->cancel();
    m_poll.stop();
    m_refusal.clear();
    invalidate();
}

void RunPanel::refuse(const QString &reason)
{
    stop();
    m_refusal = reason;
}

void RunPanel::start(const Wager &wager, const Simulation &simulation)
{
    stop();
    m_job = std::make_shared<Job>();
    m_poll.start();
    m_pool.start([this, wager, simulation, snapshot = document().snapshot(), job = m_job] {
        std::function<void()> keep;
        QString failure = tr("Mend the errors first.");
        try {
            if (!hasErrors(validate(snapshot->machine)))
                keep = simulation(compileGame(snapshot->machine, wager), *job);
        } catch (const Cancelled &) {
            return;
        } catch (const Error &error) {
            failure = qs(error.what());
        }
        const auto finish = [this, job, snapshot, keep, failure] {
            if (job != m_job)
                return;
            refuse(keep ? QString() : failure);
            if (keep) {
                keep();
                m_simulated = snapshot;
            }
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

void RunPanel::refresh()
{
    const bool outdated = isOutdated();
    const QString account = m_simulated ? showResult() : m_invitation;
    m_button->setText(m_job ? tr("Cancel") : m_verb);
    m_button->setIcon(icon(m_job ? "cancel" : "play"));
    if (!m_job)
        m_progress->hide();
    m_status->setText(m_job                  ? tr("Playing…")
                      : !m_refusal.isEmpty() ? m_refusal
                      : outdated             ? tr("The machine has changed since this was simulated.")
                                             : account);
    setTextColour(*m_status, !m_refusal.isEmpty() ? errorColour()
                             : outdated && !m_job ? warningColour()
                                                  : quietColour());
    m_results->parentWidget()->setVisible(m_simulated != nullptr);
    for (Chart *chart : findChildren<Chart *>())
        chart->setStale(outdated || m_job);
}

} // namespace rw
