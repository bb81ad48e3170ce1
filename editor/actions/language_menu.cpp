#include "editor/actions/language_menu.h"

#include "editor/widgets/dialogs.h"
#include "qml/lobby/languages.h"

#include <QActionGroup>
#include <QMenu>

namespace rw {

void addLanguageMenu(QMenu &parent)
{
    QMenu *menu = parent.addMenu(QObject::tr("&Language"));
    auto *choices = new QActionGroup(menu);
    for (const QString &code : QStringList(QString()) + languageCodes()) {
        QAction *choice = choices->addAction(code.isEmpty() ? QObject::tr("System") : languageName(code));
        choice->setObjectName("view.language." + (code.isEmpty() ? "system" : code));
        choice->setCheckable(true);
        choice->setChecked(code == savedLanguage());
        QObject::connect(choice, &QAction::triggered, menu, [window = parent.parentWidget()->window(), code] {
            if (code == savedLanguage())
                return;
            saveLanguage(code);
            ask(window, QMessageBox::Information, QObject::tr("Language"),
                QObject::tr("The editor and the player will use this language when they next start."));
        });
    }
    menu->addActions(choices->actions());
}

} // namespace rw
