#include "editor/window/main_window.h"

#include "editor/share/game_dialog.h"

#include <QMenu>

namespace rw {

void MainWindow::addShareMenu(QMenu &menu)
{
    menu.setObjectName("shareMenu");
    menu.addAction(m_actions.add("file.exportGame", "machine", tr("A stand-alone &game…"), {},
                                 [this] { GameDialog::run(this, m_document); }));

    menu.addSeparator();

    menu.addSeparator();
}

} // namespace rw
