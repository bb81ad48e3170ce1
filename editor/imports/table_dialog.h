#pragma once

#include "core/interchange/tables/table_file.h"
#include "editor/document/document.h"

#include <QDialog>
#include <QTimer>

class QHBoxLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace rw {

class Grid;
struct GridCell;
class TableSettingsForm;

/// Shows how a table is understood and what it would bring in, and lets the user correct that. Importing is one edit.
class TableDialog : public QDialog
{
    Q_OBJECT

public:
    TableDialog(QWidget *parent, Document &document, const TableFile &file, TableKind kind);

    void accept() override;

private:
    void refresh();
    /// Reads the table as the form now says.
    void read(const Package &package);
    void showSheet();
    void showOutcome();
    /// A button for each.
    void showRemedies();
    GridCell sheetCell(int row, int column) const;
    void useSelection();

    Document &m_document;
    const TableFile &m_file;
    TableKind m_kind;
    TableReading m_reading;
    /// Absent while the table cannot be imported.
    std::optional<Package> m_imported;
    std::optional<TableError> m_failure;
    std::map<std::pair<int, int>, QString> m_texts;
    QList<QStringList> m_rows;

    TableSettingsForm *m_form;
    Grid *m_sheet;
    Grid *m_result;
    QLabel *m_summary;
    QPlainTextEdit *m_messages;
    QHBoxLayout *m_remedies;
    QPushButton *m_import = nullptr;
    /// Waits for a pause in the typing.
    QTimer m_pause;
};

} // namespace rw
