#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace rw::test::table_dialog_test {

using namespace std::string_literals;

namespace {

/// Opens the dialog with `open` and lets `act` work it. It is closed even if a check in there fails.
void inDialog(const std::function<void()> &open, const std::function<void(QDialog &)> &act)
{
    bool opened = false;
    onDialog("rw::TableDialog", [&](QDialog &dialog) {
        opened = true;
        act(dialog);
        dialog.close();
    });
    open();
    QVERIFY(opened);
}

QString messages(const QDialog &dialog)
{
    return dialog.findChild<QPlainTextEdit *>("messages")->toPlainText();
}

void pressImport(QDialog &dialog)
{
    auto *button = dialog.findChild<QPushButton *>("importTable");
    QTRY_VERIFY2(button->isEnabled(), qPrintable(messages(dialog)));
    QTest::mouseClick(button, Qt::LeftButton);
}

void pasteInto(EditorDriver &editor, const QString &view, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    editor.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&editor.window()));
    editor.find(view).setFocus();
    QTest::keyClick(&editor.find(view), Qt::Key_V, Qt::ControlModifier);
}

} // namespace

class TableDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void aDroppedFileShowsItsGuessAndIsOneUndoStep()
    {
        EditorDriver editor("pearl-reef");
        const Machine before = editor.machine();
        const QString file =
            writeFile(editor.path("sheet.csv"), "Draft\nStop;R1;R2;R3;R4;R5\n1;x;y;x;y;x\n2;y;x;y;x;\n");
        inDialog([&] { editor.drop(editor.window().stage(), {50, 50}, {file}); },
                 [&](QDialog &dialog) {
                     QCOMPARE(dialog.findChild<QComboBox *>("as")->currentText(), "Strips");
                     QCOMPARE(dialog.findChild<QComboBox *>("separator")->currentText(), "Automatic: Semicolon");
                     QCOMPARE(dialog.findChild<QLabel *>("summary")->text(), "Stops: 2 · 2 · 2 · 2 · 1");
                     QCOMPARE(
                         dialog.findChild<QAbstractItemView *>("tableResult")->model()->index(1, 1).data().toString(),
                         "y");
                     QVERIFY(messages(dialog).contains("The import adds"));
                     QVERIFY(editor.machine() == before);
                     pressImport(dialog);
                 });
        QVERIFY(editor.machine().spin.reels[0] == Strip({{"x"}, {"y"}}));
        QCOMPARE(editor.undoSteps(), 1);
        editor.trigger("edit.undo");
        QVERIFY(editor.machine() == before);
    }

    void whatIsUnclearIsSettledInTheDialog()
    {
        EditorDriver editor("pearl-reef");
        const QString file = writeFile(editor.path("lines.csv"), "R1,R2,R3\n1,1,1\n2,2,2\nR1,R2,R3\n0,0,0\n");
        answerFileDialog(file);
        inDialog([&] { editor.trigger("file.importTable"); },
                 [&](QDialog &dialog) {
                     QVERIFY(messages(dialog).contains("another table"));
                     QVERIFY(!dialog.findChild<QPushButton *>("importTable")->isEnabled());
                     auto *cells = dialog.findChild<QAbstractItemView *>("sheetCells");
                     QTest::mouseClick(cells->viewport(), Qt::LeftButton, {}, cellCentre(*cells, 0, 0));
                     QTest::mouseClick(cells->viewport(), Qt::LeftButton, Qt::ShiftModifier, cellCentre(*cells, 2, 2));
                     QTest::mouseClick(dialog.findChild<QPushButton *>("useSelection"), Qt::LeftButton);
                     QCOMPARE(dialog.findChild<QLineEdit *>("range")->text(), "A1:C3");
                     QTRY_VERIFY(messages(dialog).contains("from 0 or from 1"));
                     QTest::keyClick(dialog.findChild<QComboBox *>("first-row"), Qt::Key_End);
                     QTRY_VERIFY(messages(dialog).contains("3 reels"));
                     dialog.findChild<QCheckBox *>("reshape")->click();
                     pressImport(dialog);
                 });
        QCOMPARE(editor.machine().lines, std::vector<Line>({{0, 0, 0}, {1, 1, 1}}));
        QCOMPARE(editor.undoSteps(), 1);
    }

    void whatIsPassedOverShowsAndAdviceIsAButton()
    {
        EditorDriver editor("pearl-reef");
        const QString file =
            writeFile(editor.path("pays.csv"), "Symbol,3,4,5\na,5,10,20\nb,9,20,50\nSpins,1000,,\nRTP,95,,\n");
        inDialog([&] { editor.drop(editor.window().stage(), {50, 50}, {file}); },
                 [&](QDialog &dialog) {
                     QVERIFY(messages(dialog).contains("Spins"));
                     QTest::mouseClick(dialog.findChild<QPushButton *>("remedy-skip"), Qt::LeftButton);
                     QTRY_VERIFY(messages(dialog).contains("total or summary: A5:B5"));
                     QVERIFY(!dialog.findChild<QPushButton *>("remedy-skip"));
                     const QAbstractItemModel *cells = dialog.findChild<QAbstractItemView *>("sheetCells")->model();
                     QVERIFY(cells->index(3, 1).data(Qt::ToolTipRole).toString().contains("as asked"));
                     QCOMPARE(dialog.findChild<QLabel *>("summary")->text(), "Rules: 2");
                 });
    }

    void pastedCellsOpenTheDialog()
    {
        EditorDriver editor("pearl-reef");
        inDialog([&] { pasteInto(editor, "strips", "#\tR1\tR2\tR3\tR4\tR5\n1\tx\ty\tx\ty\tx\n"); },
                 [](QDialog &dialog) {
                     QCOMPARE(dialog.findChild<QLabel *>("summary")->text(), "Stops: 1 · 1 · 1 · 1 · 1");
                 });
        QCOMPARE(editor.undoSteps(), 0);
        editor.showPanel("pays");
        inDialog([&] { pasteInto(editor, "payTable", "Symbol\t5\t4\nplum\t20\t2,5\n"); },
                 [](QDialog &dialog) {
                     QCOMPARE(
                         dialog.findChild<QAbstractItemView *>("tableResult")->model()->index(0, 0).data().toString(),
                         "Ways");
                     pressImport(dialog);
                 });
        QCOMPARE(editor.machine().spin.pays[0].symbols, SymbolSet{"plum"});
        QCOMPARE(editor.machine().spin.pays[0].pays[0].value.text(), "2.5"s);
        QGuiApplication::clipboard()->clear();
        editor.trigger("file.pasteTable");
        QVERIFY(editor.notice().contains("no cells"));
    }

    void anUnreadableFileSaysWhatToDo()
    {
        EditorDriver editor;
        QString said;
        answerMessage(QMessageBox::Ok, &said);
        editor.drop(editor.window().stage(), {50, 50}, {writeFile(editor.path("old.xls"), "\xD0\xCF\x11\xE0")});
        QVERIFY(said.contains("save it as .xlsx"));
    }

    void theFileMenuExportsTables()
    {
        EditorDriver editor;
        QVERIFY(QDir().mkpath(editor.path("out")));
        answerFileDialog(editor.path("out"));
        editor.trigger("file.exportTables");
        QCOMPARE(QDir(editor.path("out")).entryList(QDir::Files), QStringList({"lines.csv", "pays.csv", "strips.csv"}));
    }
};

const Suite<TableDialogTest> suite;

} // namespace rw::test::table_dialog_test

#include "table_dialog_test.moc"
