#pragma once

#include "core/analysis/balance/balance.h"
#include "editor/document/analyst.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QProgressBar;

namespace rw {

class BalanceView;
class ConstraintsForm;
class TargetForm;

/// Balances the document's machine off the UI thread, shows a few solutions, and applies one with its targets and
/// constraints as one undo step.
class BalanceDialog : public QDialog
{
    Q_OBJECT

public:
    /// Runs the dialog, or says why the machine cannot be balanced yet.
    static void run(QWidget *parent, Document &document, const Findings &findings);
    ~BalanceDialog() override;

private:
    BalanceDialog(QWidget *parent, Document &document, const Findings &findings);

    void layOut(QWidget *buttons);
    /// With every target, whether or not the way can aim at it.
    BalanceRequest request() const;
    /// What the editor knows of the machine at that request's button.
    std::optional<GoalFigures> figuresKnown(const BalanceRequest &request) const;
    Machine withSettings(Machine machine) const;
    void slide();
    void start(double searchSeconds);
    void stop();
    /// Cancels the work and drops the solutions.
    void reset(const QString &message);
    void takeSolution(const BalanceRequest &request, const BalanceResult &result);
    /// Null if there is none.
    const BalanceResult *chosen() const;
    void refreshControls();
    void store(const QString &label, const Machine &machine);

    Document &m_document;
    const Machine m_machine;
    const Findings m_findings;
    TargetForm *m_target;
    ConstraintsForm *m_constraints;
    BalanceView *m_view;
    QProgressBar *m_progress;
    QLabel *m_stage;
    QPushButton *m_start;
    QPushButton *m_apply;
    QPushButton *m_keep;
    QComboBox *m_choice;
    QTimer m_poll;
    std::vector<BalanceResult> m_solutions;
    /// The slider has moved on from what is being worked out.
    bool m_hasSlid = false;
    /// Null while nothing is being worked out.
    std::shared_ptr<Job> m_job;
    QThreadPool m_pool;
};

} // namespace rw
