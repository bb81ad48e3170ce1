#pragma once

#include "core/analysis/balance/balance.h"
#include "editor/document/analyst.h"

#include <QDialog>

class QLabel;
class QProgressBar;

namespace rw {

class BalanceView;
class ConstraintsForm;
class TargetForm;

/// Balances the document's machine off the UI thread, shows the result, and applies it as one undo step.
class BalanceDialog : public QDialog
{
    Q_OBJECT

public:
    /// Runs the dialog, or says why the machine cannot be balanced yet.
    static void run(QWidget *parent, Document &document, const Findings &findings);
    ~BalanceDialog() override;

private:
    BalanceDialog(QWidget *parent, Document &document, const Findings &findings);

    BalanceRequest request() const;
    void start();
    /// Cancels the work and drops the result.
    void reset(const QString &message);
    void finish(const BalanceRequest &request, std::optional<BalanceResult> result, const QString &failure);
    void refreshControls();
    void apply();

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
    QTimer m_poll;
    std::optional<BalanceResult> m_result;
    /// Null while nothing is being worked out.
    std::shared_ptr<Job> m_job;
    QThreadPool m_pool;
};

} // namespace rw
