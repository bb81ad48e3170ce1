#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace rw::test::balance_dialog_test {

namespace {

/// Opens the dialog with `open` and lets `act` work it. It is closed even if a check in there fails.
void inDialog(const char *className, const std::function<void()> &open, const std::function<void(QDialog &)> &act)
{
    onDialog(className, [&](QDialog &dialog) {
        dialog.activateWindow();
        act(dialog);
        dialog.close();
    });
    open();
}

void inBalancer(EditorDriver &editor, const std::function<void(QDialog &)> &act)
{
    editor.shownRtp();
    inDialog("rw::BalanceDialog", [&] { editor.trigger("maths.balance"); }, act);
}

QString cellText(EditorDriver &editor, const QString &view, int row, int column)
{
    return editor.find<QAbstractItemView>(view).model()->index(row, column).data().toString();
}

/// Waits for the work to end.
QString verdict(EditorDriver &editor)
{
    const auto &label = editor.find<QLabel>("verdict");
    return QTest::qWaitFor([&] { return label.text() != "Balancing…"; }, 60'000) ? label.text() : QString("unfinished");
}

} // namespace

class BalanceDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void balancesByStripsInOneUndoStep()
    {
        EditorDriver editor("golden-sevens-deluxe");
        const Machine before = editor.machine();
        const QString rtpBefore = editor.shownRtp();
        inBalancer(editor, [&](QDialog & /*dialog*/) {
            QVERIFY(!editor.find("applyBalance").isEnabled());
            editor.click("lockReel0");
            editor.type("targetRtp", "91");
            QVERIFY(verdict(editor).startsWith("The target is met by editing"));
            QCOMPARE(cellText(editor, "balanceFigures", 0, 1), rtpBefore);
            const auto &buttons = editor.find<QAbstractItemView>("balanceButtons");
            QCOMPARE(buttons.model()->rowCount(), 25);
            QVERIFY(buttons.viewport()->rect().contains(cellCentre(buttons, 20, 0)));
            QVERIFY(cellText(editor, "balanceChanges", 0, 0).startsWith("reel "));
            QVERIFY(editor.machine() == before);
            editor.click("applyBalance");
        });
        QVERIFY(std::abs(editor.shownRtp().chopped(1).toDouble() - 91) <= 0.0101);
        QVERIFY(editor.machine().spin.reels[0] == before.spin.reels[0]);
        QCOMPARE(editor.undoSteps(), 1);
        editor.undo();
        QVERIFY(editor.machine() == before);
    }

    void warnsOfGenerousButtonsAndDropsAStaleResult()
    {
        EditorDriver editor("golden-sevens");
        inBalancer(editor, [&](QDialog & /*dialog*/) {
            editor.choose("way", 1);
            editor.type("targetRtp", "104");
            QCOMPARE(verdict(editor), "The target is met");
            QVERIFY(editor.find<QLabel>("notes").text().contains("100% or more"));
            editor.choose("way", 2);
            QVERIFY(!editor.find("applyBalance").isEnabled());
            editor.click("startBalancing");
            QCOMPARE(verdict(editor), "The target is met");
            QCOMPARE(cellText(editor, "balanceChanges", 0, 1), "pay scale");
        });
        QCOMPARE(editor.undoSteps(), 0);
    }

    void anUnmetTargetCannotBeApplied()
    {
        EditorDriver editor;
        inBalancer(editor, [&](QDialog & /*dialog*/) {
            for (const char *lock : {"lockReel0", "lockReel1", "lockReel2"})
                editor.click(lock);
            editor.type("targetRtp", "50");
            QCOMPARE(verdict(editor), "The target cannot be met");
            QVERIFY(editor.find<QLabel>("notes").text().contains("Every reel is locked."));
            QVERIFY(!editor.find("applyBalance").isEnabled());
            QCOMPARE(editor.find<QAbstractItemView>("balanceChanges").model()->rowCount(), 0);
        });
        inBalancer(editor,
                   [&](QDialog & /*dialog*/) { QVERIFY(editor.find<QAbstractButton>("lockReel1").isChecked()); });
    }

    void longWorkCanBeStopped()
    {
        EditorDriver editor("starfall-gems");
        inBalancer(editor, [&](QDialog & /*dialog*/) {
            auto &start = editor.find<QPushButton>("startBalancing");
            editor.type("targetRtp", "80");
            // A result comes as an event, and none is handled between the start and this click.
            QCOMPARE(start.text(), "&Stop");
            QTest::mouseClick(&start, Qt::LeftButton);
            QVERIFY(verdict(editor).startsWith("Stopped"));
            // Closing must end this second run too.
            editor.click("startBalancing");
        });
        QCOMPARE(editor.undoSteps(), 0);
    }

    void buildsStripsFromCounts()
    {
        EditorDriver editor;
        const Machine before = editor.machine();
        const std::string first = before.spin.symbols[0].id;
        inDialog(
            "rw::BuildStripsDialog", [&] { editor.trigger("stripsFromCounts"); },
            [&](QDialog & /*dialog*/) {
                QGuiApplication::clipboard()->setText("6\t6\t6\r\n5\t4\t3\r\n");
                QTest::keyClick(&editor.find("stopCounts"), Qt::Key_V, Qt::ControlModifier);
                QCOMPARE(cellText(editor, "stopCounts", 1, 2), "3");
                editor.typeInCell("stopCounts", 0, 1, "7");
                editor.click("lockReel2");
                editor.typeInCell("symbolConstraints", 0, 2, "3");
                editor.click("buildStrips");
                QVERIFY2(editor.find<QLabel>("failure").text().contains("reel 2"),
                         qPrintable(editor.find<QLabel>("failure").text()));
                QVERIFY(editor.machine() == before);
                editor.typeInCell("stopCounts", 0, 1, "9");
                editor.click("buildStrips");
            });
        const std::vector<Strip> &strips = editor.machine().spin.reels;
        QCOMPARE(std::ranges::count(strips[0], first, &StripEntry::symbol), 6);
        QCOMPARE(std::ranges::count(strips[1], first, &StripEntry::symbol), 9);
        const auto stack = std::ranges::find(strips[1], first, &StripEntry::symbol);
        QVERIFY(stack[1].symbol == first && stack[2].symbol == first && stack[3].symbol != first);
        QVERIFY(strips[2] == before.spin.reels[2]);
        QVERIFY(editor.notice().contains("reel 3 is locked"));
        QCOMPARE(editor.undoSteps(), 1);
        editor.undo();
        QVERIFY(editor.machine() == before);
    }
};

const Suite<BalanceDialogTest> suite;

} // namespace rw::test::balance_dialog_test

#include "balance_dialog_test.moc"
