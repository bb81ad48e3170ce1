#pragma once

#include "editor/document/document.h"
#include "editor/exchange/standalone/game_export.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableWidget;

namespace rw {

/// Exports the open machine as a stand-alone game, or as an arcade with others.
class GameDialog : public QDialog
{
    Q_OBJECT

public:
    /// A machine with errors gets a message instead.
    static void run(QWidget *parent, Document &document);

private:
    GameDialog(QWidget *parent, Document &document);

    QWidget *makeMachineList();
    void addMachine(const GameMachine &machine);
    void readMachine(const QString &machine);
    void removeMachine();
    void browse();
    /// The name follows the machines, and the path the name, until the user types over them.
    void suggest();
    void followForm();
    QString typedPath() const;
    void write();

    Document &m_document;
    /// One for each row of the table, which holds the choices of theme and edition.
    std::vector<GameMachine> m_machines;
    QTableWidget *m_table;
    QPushButton *m_remove;
    QLineEdit *m_name;
    QComboBox *m_form;
    QLineEdit *m_path;
    QLabel *m_failure;
};

} // namespace rw
