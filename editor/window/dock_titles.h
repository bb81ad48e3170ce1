#pragma once

#include <QTimer>

class QDockWidget;
class QMainWindow;

namespace rw {

/// Hides the title bar of each dock that has a tab, which says the same. The tab's menu floats or closes it instead.
class DockTitles : public QObject
{
    Q_OBJECT

public:
    DockTitles(QMainWindow &window, QObject *parent);

    void add(QDockWidget *dock);
    /// It follows the user's changes by itself, a moment later.
    void refresh();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;

    QMainWindow &m_window;
    QTimer m_soon;
};

} // namespace rw
