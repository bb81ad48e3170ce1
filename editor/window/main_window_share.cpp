#include "editor/window/main_window.h"

#include "editor/bench/bench.h"
#include "editor/share/books_dialog.h"
#include "editor/share/game_dialog.h"
#include "editor/share/video_dialog.h"

#include <QMenu>

namespace rw {

void MainWindow::addShareMenu(QMenu &menu)
{
    menu.setObjectName("shareMenu");
    menu.addAction(m_actions.add("file.exportGame", "machine", tr("A stand-alone &game…"), {},
                                 [this] { GameDialog::run(this, m_document); }));

    menu.addSeparator();
    const auto film = [this](VideoDialog::Product product) {
        VideoDialog::run(this, *m_workspaces->findChild<Bench *>(), m_storage.location(), product,
                         [this](const QString &title, const QString &filter, const QString &ending) {
                             return chooseTarget(this, m_document.machine(), title, filter, ending);
                         });
    };
    menu.addAction(
        m_actions.add("file.shareVideo", "record", tr("&Video…"), {}, [film] { film(VideoDialog::Product::Video); }));
    menu.addAction(m_actions.add("file.sharePage", "figures", tr("A &page to send…"), {},
                                 [film] { film(VideoDialog::Product::Page); }));
    menu.addSeparator();
    menu.addAction(m_actions.add("share.roundLog", "text", tr("&Log of rounds…"), {},
                                 [this] { BooksDialog::run(this, m_document, BooksForm::Log); }));
    menu.addAction(m_actions.add("share.stakeEngine", "export", tr("&Books for Stake Engine…"), {},
                                 [this] { BooksDialog::run(this, m_document, BooksForm::StakeEngine); }));
}

} // namespace rw
