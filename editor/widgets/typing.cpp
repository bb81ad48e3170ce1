#include "editor/widgets/typing.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QPointer>

namespace rw {

void finishTyping()
{
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (!qobject_cast<QLineEdit *>(field) && !qobject_cast<QAbstractSpinBox *>(field))
        return;
    const QPointer<QWidget> holder = field->parentWidget();
    field->clearFocus();
    if (const QPointer<QWidget> &next = field && field->isVisible() ? field : holder)
        next->setFocus();
}

} // namespace rw
