#pragma once

#include "editor/window/main_window.h"
#include "tests/ui_support/stage_probe.h"

#include <QAbstractItemView>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

namespace rw::test {

/// The real editor window on a template, with fresh settings, worked by mouse and keys.
class EditorDriver
{
public:
    explicit EditorDriver(const QString &templateId = "blank");

    MainWindow &window() { return *m_window; }
    Document &document() { return m_window->document(); }
    const Machine &machine() { return document().machine(); }
    Player &player() { return m_window->stage().player(); }
    Canvas &canvas() { return m_window->stage().canvas(); }
    QQuickItem *stageRoot();
    QString path(const QString &name) const { return m_folder.filePath(name); }

    /// The named child of the window, or of `within`, that is showing. Aborts the test if there is none.
    template <typename Widget = QWidget>
    Widget &find(const QString &name, QWidget *within = nullptr)
    {
        // Forms that were just built show their fields on the next turn of the event loop.
        QCoreApplication::processEvents();
        for (Widget *widget : (within ? within : m_window.get())->findChildren<Widget *>(name)) {
            if (isShowing(*widget))
                return *widget;
        }
        qFatal("no widget %s is showing", qPrintable(name));
    }

    void showPanel(const QString &name);
    void trigger(const QString &action);
    void undo();
    int undoSteps() { return document().history().index(); }
    void click(const QString &name);
    /// Replaces the field's text, and presses Enter.
    void type(const QString &name, const QString &text);
    void clickCell(const QString &view, int row, int column = 0, Qt::KeyboardModifiers modifiers = {});
    void typeInCell(const QString &view, int row, int column, const QString &text);
    void choose(const QString &comboBox, int index);
    /// Triggers the entry of a button's menu that starts with `text`.
    void chooseFromMenu(const QString &button, const QString &text);
    void drop(QWidget &target, QPoint point, const QStringList &paths);

    /// Waits for the figures, and gives the return as it is shown.
    QString shownRtp();
    QString notice();
    /// Clicks a part of the preview.
    void clickPart(const QString &id);
    QString shown(const QString &partId) { return shownText(stageRoot(), partId); }

private:
    static bool isShowing(const QWidget &widget);
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

QPoint cellCentre(const QAbstractItemView &view, int row, int column);
void dragMouse(QWidget &widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);

/// Calls `act` with the next modal dialog of that class, which it must close.
void onDialog(const char *className, const std::function<void(QDialog &)> &act);
void answerMessage(QMessageBox::StandardButton button, QString *text = nullptr);
void answerFileDialog(const QString &path);

} // namespace rw::test
