#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QProcess>
#include <QQuickWidget>

// It brings in <concepts>, which moc cannot read.
#ifndef Q_MOC_RUN
#include "app/play/startup.h"
#endif

namespace rw::test::habits_test {

using namespace std::string_literals;

namespace {

void rename(EditorDriver &editor, const QString &name)
{
    editor.showPanel("machine");
    editor.type("name", name);
}

QByteArray contents(const QString &file)
{
    return QByteArray::fromStdString(readFile(file, largestPackageBytes));
}

} // namespace

class HabitsTest : public QObject
{
    Q_OBJECT

private slots:
    /// unsavedWorkIsRecoveredAfterACrash() starts this program again as an editor with unsaved work, and kills it.
    void initTestCase()
    {
        const QByteArray data = qgetenv("REELWRIGHT_TEST_CRASH_DATA");
        if (data.isEmpty())
            return;
        qputenv("XDG_DATA_HOME", data);
        MainWindow window;
        window.files().newFromTemplate("blank");
        window.document().editMachine({"Rename"}, [](Machine &machine) { machine.name = "Nearly lost"; });
        QTest::qWait(60'000);
        QFAIL("this process should have been killed");
    }

    void unsavedWorkIsRecoveredAfterACrash()
    {
        EditorDriver editor;
        qputenv("REELWRIGHT_TEST_CRASH_DATA", editor.path("data").toLocal8Bit());
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"habits_test"});
        qunsetenv("REELWRIGHT_TEST_CRASH_DATA");
        QTRY_COMPARE_WITH_TIMEOUT(draftsIn(editor.path("data/reelwright/recovery")).size(), 1U, 40'000);
        QVERIFY(Recovery::orphans().empty());
        other.kill();
        QVERIFY(other.waitForFinished());
        answerMessage(QMessageBox::Yes);
        editor.window().greet(false);
        QCOMPARE(editor.machine().name, "Nearly lost"s);
        QVERIFY(editor.window().isWindowModified());
        QVERIFY(Recovery::orphans().empty());
    }

    void unsavedWorkIsAskedAboutAndABundledMachineIsACopy()
    {
        EditorDriver editor;
        QVERIFY(editor.window().files().open("golden-sevens"));
        QVERIFY(editor.window().storage().location().isEmpty());
        rename(editor, "Mine");
        answerMessage(QMessageBox::Cancel);
        QVERIFY(!editor.window().close());
        answerMessage(QMessageBox::Save);
        answerFileDialog(editor.path("mine.reel"));
        QVERIFY(editor.window().files().newFromTemplate("blank"));
        auto *recent = editor.window().findChild<QMenu *>("recentFiles");
        emit recent->aboutToShow();
        recent->actions().first()->trigger();
        QCOMPARE(editor.machine().name, "Mine"s);
        QVERIFY(editor.document().look().file("backdrop.svg"));
        answerFileDialog(editor.path("again"));
        editor.trigger("file.exportBundle");
        QVERIFY(loadMachine(editor.path("again.reel")) == editor.machine());
    }

    void aDamagedBundleFromTheDesktopIsExplainedInABox()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("<b>.reel"), "PK\3\4 and no more");
        const auto open = [&] { playablePackage(path, {}); };
        QString shown;
        onDialog("QMessageBox", [&](QDialog &dialog) {
            const auto &box = static_cast<QMessageBox &>(dialog);
            shown = box.textFormat() == Qt::PlainText ? box.text() : "markup";
            dialog.accept();
        });
        const QString printed = errorFrom([&] { showingErrors(open, true); });
        QVERIFY2(shown.contains("<b>.reel"), qPrintable(shown));
        QCOMPARE(shown, printed);
        // Without a screen nobody could close it.
        QCOMPARE(errorFrom([&] { showingErrors(open); }), printed);
    }

    void aFileThatCannotBeOpenedOrSavedLosesNothing()
    {
        EditorDriver editor;
        QString message;
        answerMessage(QMessageBox::Ok, &message);
        QVERIFY(!editor.window().files().open(writeFile(editor.path("bad.json"), "{\n  oops")));
        QVERIFY(message.contains("line 2, column 3"));
        rename(editor, "Kept");
        answerMessage(QMessageBox::Ok, &message);
        QVERIFY(!editor.window().files().saveTo(editor.path("bad.json/inside")));
        QVERIFY(message.contains("cannot be written") && editor.window().isWindowModified());

        const QByteArray misspelt =
            QByteArray::fromStdString(machineText(editor.machine())).replace("\"lines\": [[", "\"lnies\": [[");
        answerMessage(QMessageBox::Discard);
        QVERIFY(editor.window().files().open(writeFile(editor.path("odd/machine.json"), misspelt)));
        QVERIFY(editor.notice().contains("could not be read"));
        editor.trigger("file.save");
        QCOMPARE(contents(editor.path("odd/machine.json.bak")), misspelt);
    }

    void artSavedElsewhereReloadsAndUndoDoesNotTakeItBack()
    {
        EditorDriver editor("five-cards");
        QVERIFY(editor.window().files().saveTo(editor.path("machine")));
        rename(editor, "Edited");
        const QString file = editor.path("machine/themes/fantasy/symbols/card1.svg");
        const auto shown = [&] { return editor.player().look()->art().symbol("card1", {8, 8}).pixelColor(4, 4); };
        // Saved by renaming, twice, and then in place.
        for (const QColor colour : {QColor(Qt::red), QColor(Qt::green)}) {
            writeFile(file, pngOf(colour));
            QTRY_COMPARE(shown(), colour);
        }
        QFile inPlace(file);
        QVERIFY(inPlace.open(QIODevice::WriteOnly));
        inPlace.write(pngOf(Qt::blue));
        inPlace.close();
        QTRY_COMPARE(shown(), QColor(Qt::blue));
        editor.undo();
        QCOMPARE(shown(), QColor(Qt::blue));
        editor.trigger("file.save");
        QCOMPARE(contents(file), pngOf(Qt::blue));
    }

    void aChangedDefinitionIsOfferedButOurOwnSaveIsNot()
    {
        EditorDriver editor("five-cards");
        QVERIFY(editor.window().files().saveTo(editor.path("machine")));
        QString question;
        answerMessage(QMessageBox::Yes, &question);
        rename(editor, "Ours");
        editor.trigger("file.save");
        // Once this picture shows, the folder has been read again since the save.
        writeFile(editor.path("machine/themes/fantasy/symbols/card1.svg"), pngOf(Qt::red));
        QTRY_COMPARE(editor.player().look()->art().symbol("card1", {8, 8}).pixelColor(4, 4), QColor(Qt::red));
        QCOMPARE(question, QString());
        writeFile(editor.path("machine/machine.json"),
                  contents(editor.path("machine/machine.json")).replace("Ours", "Theirs"));
        QTRY_COMPARE(editor.machine().name, "Theirs"s);
        QVERIFY(question.contains("Another program"));
    }

    void commandsAreSearchedAndRebound()
    {
        EditorDriver editor;
        onDialog("rw::ActionSearch", [](QDialog &dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit *>("filter"), "dark pal");
            QTest::keyClick(dialog.findChild<QLineEdit *>("filter"), Qt::Key_Return);
        });
        editor.trigger("edit.search");
        QVERIFY(QApplication::palette().window().color().lightness() > 200);

        onDialog("rw::ShortcutsDialog", [](QDialog &dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit *>("filter"), "spin the");
            dialog.findChild<QKeySequenceEdit *>()->setKeySequence(Qt::Key_F5);
            QCoreApplication::processEvents();
            dialog.reject();
        });
        editor.trigger("edit.shortcuts");
        const MainWindow next;
        QCOMPARE(next.findChild<QAction *>("stage.spin")->shortcut(), QKeySequence(Qt::Key_F5));
        QVERIFY(next.findChild<QAction *>("stage.play")->shortcut().isEmpty());
    }

    /// On a GPU this event comes with every new graphics context.
    void thePreviewKeepsItsPlayerWhenItsWindowChanges()
    {
        EditorDriver editor;
        QEvent change(QEvent::WindowChangeInternal);
        QCoreApplication::sendEvent(&editor.window().stage().quickWidget(), &change);
        QVERIFY(editor.stageRoot());
        QCOMPARE(editor.shown("balance"), "1,000");
    }

    void theLayoutIsRestoredAndReset()
    {
        EditorDriver editor;
        for (const char *workspace : {"view.art", "view.maths", "view.art"})
            editor.trigger(workspace);
        QVERIFY(!editor.window().findChild<QDockWidget *>("stripsDock")->isVisible());
        editor.trigger("view.maths");
        editor.window().findChild<QDockWidget *>("figuresDock")->close();
        QVERIFY(editor.window().close());
        MainWindow next;
        next.show();
        QVERIFY(!next.findChild<QDockWidget *>("figuresDock")->isVisible());
        QVERIFY(!next.findChild<QDockWidget *>("layersDock")->isVisible());
        next.findChild<QAction *>("view.reset")->trigger();
        QVERIFY(next.findChild<QDockWidget *>("figuresDock")->isVisible());
    }

    void theWelcomeScreenShowsTemplatesAndRecentMachines()
    {
        EditorDriver editor;
        rename(editor, "Yesterday");
        QVERIFY(editor.window().files().saveTo(editor.path("machine")));
        QString recentName;
        onDialog("rw::WelcomeDialog", [&](QDialog &dialog) {
            const QListWidgetItem *recent = dialog.findChild<QListWidget *>("recent")->item(0);
            if (QTest::qWaitFor([recent] { return recent->text() != "machine"; }))
                recentName = recent->text();
            editor.clickCell("templates", 2);
        });
        editor.window().greet(true);
        QCOMPARE(recentName, "Yesterday");
        QCOMPARE(editor.machine().name, "Deep Seam"s);
    }
};

const Suite<HabitsTest> suite;

} // namespace rw::test::habits_test

#include "habits_test.moc"
