#pragma once

#include "editor/actions/action_registry.h"
#include "editor/canvas/stage_view.h"
#include "editor/document/analyst.h"
#include "editor/document/storage.h"
#include "editor/shared/panel.h"

class QDockWidget;
class QMainWindow;

namespace rw {

class Bench;
class ClipDesk;
class DockTitles;

/// The window's docks, in three arrangements that are each remembered: for the maths, the art and testing.
class Workspaces : public QObject
{
    Q_OBJECT

public:
    enum Kind { Maths, Art, Test };

    Workspaces(QMainWindow &window, Document &document, Analyst &analyst, const Storage &storage, StageView &stage);

    Kind current() const { return m_current; }
    void switchTo(Kind kind);
    void resetCurrent();
    void restore();
    void store();

    ClipDesk &clipDesk() const { return *m_clipDesk; }
    const QList<QDockWidget *> &docks() const { return m_docks; }
    void raise(const QString &dockName);
    /// Brings up the panel that edits the place.
    void reveal(const Place &place);
    /// Shows the gallery, and then the form of what was added.
    void addMechanic();

signals:
    void switched();

private:
    QDockWidget *addDock(const QString &name, const QString &title, QWidget *contents);
    QDockWidget *dock(const QString &name) const;
    void stack(Qt::DockWidgetArea area, const QStringList &names);
    void show(Kind kind);
    static Kind homeOf(const QString &dockName);

    QMainWindow &m_window;
    Document &m_document;
    Analyst &m_analyst;
    Bench *m_bench;
    ClipDesk *m_clipDesk;
    DockTitles *m_titles;
    QList<QDockWidget *> m_docks;
    Kind m_current = Maths;
};

} // namespace rw
