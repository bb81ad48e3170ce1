#include "editor/window/main_window.h"

#include "editor/share/books_dialog.h"

#include <QMenu>

namespace rw {

void MainWindow::addShareMenu(QMenu &menu)
{
    menu.setObjectName("shareMenu");

    menu.addSeparator();

    menu.addSeparator();
    menu.addAction(m_actions.add("share.roundLog", "text", tr("&Log of rounds…"), {},
                                 [this] { BooksDialog::run(this, m_document, BooksForm::Log); }));
    menu.addAction(m_actions.add("share.stakeEngine", "export", tr("&Books for Stake Engine…"), {},
                                 [this] { BooksDialog::run(this, m_document, BooksForm::StakeEngine); }));
}

} // namespace rw
