#include "editor/window/main_window.h"

#include <QMenu>

namespace rw {

void MainWindow::addShareMenu(QMenu &menu)
{
    menu.setObjectName("shareMenu");

    menu.addSeparator();

    menu.addSeparator();
}

} // namespace rw
