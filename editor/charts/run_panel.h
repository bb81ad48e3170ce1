#pragma once

#include "core/features/game.h"
#include "editor/charts/desk_panel.h"

class QFormLayout;
class QProgressBar;
class QPushButton;

namespace rw {

/// A panel with a button that starts a simulation on another thread, and cancels it while it lasts.
class RunPanel : public DeskPanel
{
    Q_OBJECT

public:
    ~RunPanel() override;

protected:
    /// Runs on the worker, and gives what is then to be done on the UI thread. It may throw Cancelled or Error.
    using Simulation = std::function<std::function<void()>(const Game &, Job &)>;

    /// The object names of its button and its status begin with `name`. `invitation` stands until there is a result.
    RunPanel(Document &document, const Analyst &analyst, const QString &name, const QString &verb, QString invitation);

    /// For what is to be set before a run.
    QVBoxLayout &inputs() const { return *m_inputs; }
    /// Hidden until there is a result, with the figures at its top.
    QVBoxLayout &results() const { return *m_results; }
    QLabel *addFigure(const QString &name, const QString &label, const QString &meaning);

    /// Calls start() or refuse().
    virtual void run() = 0;
    /// Shows the result, and gives a sentence that says what was simulated.
    virtual QString showResult() = 0;
    void start(const Wager &wager, const Simulation &simulation);
    void refuse(const QString &reason);
    /// Whether the machine has been edited since the result was simulated.
    bool isOutdated() const;
    void refresh() override;

private:
    void stop();

    QString m_verb;
    QString m_invitation;
    QString m_refusal;
    QVBoxLayout *m_inputs;
    QVBoxLayout *m_results;
    QFormLayout *m_figures;
    QPushButton *m_button;
    QProgressBar *m_progress;
    QLabel *m_status;
    /// What the result is of; null without one.
    Document::Snapshot m_simulated;
    /// Null unless it is running.
    std::shared_ptr<Job> m_job;
    QTimer m_poll;
    QThreadPool m_pool;
};

} // namespace rw
