#pragma once

#include "editor/document/document.h"
#include "editor/exchange/intake/outcome.h"

#include <QDialog>
#include <QThreadPool>

class QLabel;
class QPushButton;

namespace rw {

class ImportPreview;
class PieceList;
class RoleList;

/// Shows what an intake would make of the theme, and lets the artist change its pairings. It leaves the document alone.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(QWidget *parent, Document::Snapshot package, Intake &intake);
    ~ImportDialog() override;

private:
    QWidget *pieceSide();
    QWidget *roleSide();
    QPushButton *addButton(QLayout &row, const QString &name, const QString &text, const QString &tip,
                           const std::function<void()> &act);
    void forSelected(const std::function<void(size_t row)> &change);
    void pairSelected();
    void takeApart();
    void refreshButtons();
    /// Shows the pairings at once, and what comes of them when a worker has found that.
    void refresh();
    void showOutcome(const IntakeOutcome &outcome);

    Document::Snapshot m_package;
    Intake &m_intake;
    PieceList *m_pieces;
    RoleList *m_roles;
    ImportPreview *m_preview;
    QLabel *m_summary;
    QPushButton *m_newSymbol = nullptr;
    QPushButton *m_newPart = nullptr;
    QPushButton *m_takeApart = nullptr;
    QPushButton *m_leaveOut = nullptr;
    QPushButton *m_pair = nullptr;
    std::shared_ptr<Job> m_job = std::make_shared<Job>();
    QThreadPool m_pool;
};

} // namespace rw
