#pragma once

#include "editor/actions/action_registry.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace rw {

/// A list of every command with its shortcut, narrowed by typing.
class ActionList : public QDialog
{
    Q_OBJECT

protected:
    ActionList(QWidget *parent, ActionRegistry &registry, bool onlyEnabled);
    /// Null if none is selected.
    QAction *current() const;
    void refill();

    ActionRegistry &registry() const { return m_registry; }
    QTreeWidget &list() const { return *m_list; }

private:
    void keyPressEvent(QKeyEvent *event) override;

    ActionRegistry &m_registry;
    bool m_onlyEnabled;
    QLineEdit *m_filter;
    QTreeWidget *m_list;
};

/// Finds a command by name and runs it.
class ActionSearch : public ActionList
{
    Q_OBJECT

public:
    ActionSearch(QWidget *parent, ActionRegistry &registry);
    /// Shows it, and runs the command that is chosen.
    void run();
};

/// Changes shortcuts. One that is in use moves to its new command, and the user is told.
class ShortcutsDialog : public ActionList
{
    Q_OBJECT

public:
    ShortcutsDialog(QWidget *parent, ActionRegistry &registry);

private:
    QString assign(const QKeySequence &shortcut);
};

} // namespace rw
