#include "tests/ui_support/editor_driver.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QQuickWidget>
#include <QSettings>

namespace rw::test {

EditorDriver::EditorDriver(const QString &templateId)
{
    failOnWarnings();
    QCoreApplication::setOrganizationName("ReelwrightTests");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("settings"));
    qputenv("XDG_DATA_HOME", path("data").toLocal8Bit());
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1560, 920);
    m_window->workspaces().resetCurrent();
    for (const QAbstractItemView *view : m_window->findChildren<QAbstractItemView *>()) {
        if (view->model() && view->model()->inherits("rw::GridModel") && !view->inherits("QHeaderView")
            && view->objectName() != "strips")
            new QAbstractItemModelTester(view->model(), view->model());
    }
    m_window->files().newFromTemplate(templateId);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    hurry(player());
}

bool EditorDriver::isShowing(const QWidget &widget)
{
    // A dock behind another's tab counts as visible, but lies outside the window.
    return widget.isVisible() && widget.mapTo(widget.window(), QPoint()).x() >= 0;
}

QQuickItem *EditorDriver::stageRoot()
{
    return m_window->stage().quickWidget().rootObject();
}

void EditorDriver::showPanel(const QString &name)
{
    trigger("view." + name + "Dock");
}

void EditorDriver::trigger(const QString &action)
{
    auto *found = m_window->findChild<QAction *>(action);
    QVERIFY2(found && found->isEnabled(), qPrintable(action));
    found->trigger();
    m_window->activateWindow();
    QCoreApplication::processEvents();
}

void EditorDriver::undo()
{
    QWidget *focused = QApplication::focusWidget();
    QTest::keyClick(focused ? focused : m_window.get(), Qt::Key_Z, Qt::ControlModifier);
}

void EditorDriver::click(const QString &name)
{
    auto &button = find<QAbstractButton>(name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
}

void EditorDriver::type(const QString &name, const QString &text)
{
    QWidget &field = find(name);
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void EditorDriver::clickCell(const QString &view, int row, int column, Qt::KeyboardModifiers modifiers)
{
    auto &found = find<QAbstractItemView>(view);
    found.scrollTo(found.model()->index(row, column));
    QTest::mouseClick(found.viewport(), Qt::LeftButton, modifiers, cellCentre(found, row, column));
}

void EditorDriver::typeInCell(const QString &view, int row, int column, const QString &text)
{
    auto &found = find<QAbstractItemView>(view);
    found.setFocus();
    found.setCurrentIndex(found.model()->index(row, column));
    QTest::keyClick(&found, Qt::Key_F2);
    QWidget *editor = found.indexWidget(found.currentIndex());
    QVERIFY(editor);
    QTest::keyClick(editor, Qt::Key_Backspace);
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
    QCoreApplication::processEvents();
}

void EditorDriver::choose(const QString &comboBox, int index)
{
    auto &box = find<QComboBox>(comboBox);
    box.setCurrentIndex(index);
    emit box.activated(index);
}

void EditorDriver::chooseFromMenu(const QString &button, const QString &text)
{
    auto *menu = find(button).findChild<QMenu *>({}, Qt::FindDirectChildrenOnly);
    emit menu->aboutToShow();
    const QList<QAction *> actions = menu->actions();
    const auto entry =
        std::ranges::find_if(actions, [&](const QAction *action) { return action->text().startsWith(text); });
    QVERIFY2(entry != actions.end(), qPrintable(text));
    (*entry)->trigger();
}

void EditorDriver::drop(QWidget &target, QPoint point, const QStringList &paths)
{
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    // Sent to the window, so that Qt itself finds the widget that takes it.
    const QPoint inWindow = target.mapTo(m_window.get(), point);
    QDragEnterEvent enter(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QVERIFY(enter.isAccepted());
    QCoreApplication::sendEvent(m_window->windowHandle(), &dropped);
}

QString EditorDriver::shownRtp()
{
    const bool done = QTest::qWaitFor([this] { return !m_window->analyst().findings().working; }, 60'000);
    return done ? m_window->findChild<QLabel *>("rtp")->text() : QString("unfinished");
}

QString EditorDriver::notice()
{
    const QWidget *bar = m_window->findChild<QWidget *>("notice");
    return bar->isVisible() ? bar->findChild<QLabel *>()->text() : QString();
}

void EditorDriver::clickPart(const QString &id)
{
    QTest::mouseClick(&m_window->stage().quickWidget(), Qt::LeftButton, {}, centreOf(findItem(stageRoot(), id)));
}

QPoint cellCentre(const QAbstractItemView &view, int row, int column)
{
    return view.visualRect(view.model()->index(row, column)).center();
}

void dragMouse(QWidget &widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    const auto send = [&](QEvent::Type type, QPointF at) {
        QMouseEvent event(type, at, widget.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, modifiers);
        QCoreApplication::sendEvent(&widget, &event);
    };
    constexpr int steps = 8;
    send(QEvent::MouseButtonPress, from);
    for (int step = 1; step <= steps; ++step)
        send(QEvent::MouseMove, from + (to - from) * step / steps);
    send(QEvent::MouseButtonRelease, to);
}

void onDialog(const char *className, const std::function<void(QDialog &)> &act)
{
    auto *poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, className, act] {
        if (QWidget *modal = QApplication::activeModalWidget(); modal && modal->inherits(className)) {
            poll->stop();
            act(*static_cast<QDialog *>(modal));
            poll->deleteLater();
        }
    });
    poll->start(5);
}

void answerMessage(QMessageBox::StandardButton button, QString *text)
{
    onDialog("QMessageBox", [button, text](QDialog &dialog) {
        auto &box = static_cast<QMessageBox &>(dialog);
        if (text)
            *text = box.text();
        box.button(button)->click();
    });
}

void answerFileDialog(const QString &path)
{
    onDialog("QFileDialog", [path](QDialog &dialog) {
        dialog.findChild<QAbstractItemView *>("listView")->clearSelection();
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

} // namespace rw::test
