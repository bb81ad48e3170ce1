#include "editor/window/dock_titles.h"

#include <QContextMenuEvent>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QMenu>
#include <QTabBar>

namespace rw {

DockTitles::DockTitles(QMainWindow &window, QObject *parent)
    : QObject(parent)
    , m_window(window)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &DockTitles::refresh);
    window.installEventFilter(this);
}

void DockTitles::add(QDockWidget *dock)
{
    connect(dock, &QDockWidget::visibilityChanged, &m_soon, qOverload<>(&QTimer::start));
    connect(dock, &QDockWidget::topLevelChanged, &m_soon, qOverload<>(&QTimer::start));
    connect(dock, &QDockWidget::dockLocationChanged, &m_soon, qOverload<>(&QTimer::start));
}

void DockTitles::refresh()
{
    // A tab is all that names its dock, so tabs scroll rather than be cut short.
    for (QTabBar *tabs : m_window.findChildren<QTabBar *>(Qt::FindDirectChildrenOnly)) {
        if (tabs->elideMode() != Qt::ElideNone)
            tabs->setElideMode(Qt::ElideNone);
    }
    for (QDockWidget *dock : m_window.findChildren<QDockWidget *>(Qt::FindDirectChildrenOnly)) {
        const bool hasTab =
            !dock->isFloating() && !std::ranges::all_of(m_window.tabifiedDockWidgets(dock), &QWidget::isHidden);
        QWidget *blank = dock->titleBarWidget();
        if (dock->isHidden() || hasTab == (blank != nullptr))
            continue;
        dock->setTitleBarWidget(hasTab ? new QWidget : nullptr);
        // Without a layout, its size would be negative.
        if (hasTab)
            (new QHBoxLayout(dock->titleBarWidget()))->setContentsMargins({});
        delete blank;
    }
}

bool DockTitles::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::ContextMenu)
        return false;
    const auto &asked = static_cast<const QContextMenuEvent &>(*event);
    const auto *tabs = qobject_cast<QTabBar *>(m_window.childAt(asked.pos()));
    if (!tabs || tabs->parentWidget() != &m_window)
        return false;
    const QString title = tabs->tabText(tabs->tabAt(tabs->mapFrom(&m_window, asked.pos())));
    for (QDockWidget *dock : m_window.findChildren<QDockWidget *>(Qt::FindDirectChildrenOnly)) {
        if (dock->isHidden() || dock->windowTitle() != title)
            continue;
        auto *menu = new QMenu(&m_window);
        menu->setObjectName("tabMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        // A dock whose tab was never chosen has no size yet.
        const QRect place(asked.globalPos(), QSize(tabs->width(), m_window.height() * 2 / 3));
        menu->addAction(tr("Float, to move it"), dock, [dock, place] {
            dock->setFloating(true);
            dock->setGeometry(place);
        });
        menu->addAction(tr("Close"), dock, &QWidget::close);
        menu->popup(asked.globalPos());
        return true;
    }
    return false;
}

} // namespace rw
