#include "core/formats/machine_file.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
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

    void anUnmetTargetCannotBeAppliedButCanBeKept()
    {
        EditorDriver editor;
        const Machine before = editor.machine();
        inBalancer(editor, [&](QDialog & /*dialog*/) {
            for (const char *lock : {"lockReel0", "lockReel1", "lockReel2"})
                editor.click(lock);
            editor.type("targetRtp", "50");
            QCOMPARE(verdict(editor), "The target cannot be met");
            QVERIFY(editor.find<QLabel>("notes").text().contains("Every reel is locked."));
            QVERIFY(!editor.find("applyBalance").isEnabled());
            QCOMPARE(editor.find<QAbstractItemView>("balanceChanges").model()->rowCount(), 0);
            editor.click("keepTargets");
        });
        QCOMPARE(editor.undoSteps(), 1);
        QVERIFY(editor.machine().targets == Targets{0.5} && editor.machine().spin == before.spin);
        inBalancer(editor, [&](QDialog & /*dialog*/) {
            QVERIFY(editor.find<QAbstractButton>("lockReel1").isChecked());
            QCOMPARE(editor.find<QDoubleSpinBox>("targetRtp").value(), 50.0);
            QVERIFY(!editor.find("keepTargets").isEnabled());
        });
    }

    void aSplitIsShownAndOneOfSeveralSolutionsApplied()
    {
        EditorDriver editor;
        const Machine forge = loadMachine(REELWRIGHT_TESTS_DIR "/fixtures/desk/forge.json");
        editor.document().editMachine(QString("Forge"), [&](Machine &machine) { machine = forge; });
        QString rtpOfSecond;
        inBalancer(editor, [&](QDialog & /*dialog*/) {
            editor.typeInCell("balanceFigures", 0, 3, "96.2");
            editor.typeInCell("balanceFigures", 1, 3, "60");
            editor.typeInCell("balanceFigures", 2, 3, "22%");
            editor.typeInCell("balanceFigures", 3, 3, "34");
            QVERIFY(editor.find<QLabel>("notes").text().contains("the parts add up to 116.00%"));
            editor.typeInCell("balanceFigures", 3, 3, "14");
            editor.click("lockStrip6");
            editor.click("tune3");
            editor.click("startBalancing");
            QVERIFY(verdict(editor).startsWith("The target is met"));
            QCOMPARE(cellText(editor, "balanceFigures", 2, 1), "20.66%");
            QVERIFY(std::abs(cellText(editor, "balanceFigures", 2, 2).chopped(1).toDouble() - 22) <= 0.3);
            QTRY_VERIFY_WITH_TIMEOUT(editor.window().findChild<QComboBox *>("solutions")->count() > 1, 120'000);
            editor.choose("solutions", 1);
            rtpOfSecond = cellText(editor, "balanceFigures", 0, 2);
            editor.click("applyBalance");
        });
        QCOMPARE(editor.shownRtp(), rtpOfSecond);
        const Targets split{.rtp = 0.962, .base = 0.6, .parts = {{"free", 0.22}, {"hold", 0.14}}};
        const StripConstraints kept{.lockedStrips = {{.feature = "free", .reel = 1}}, .tunes = {Tunable::Coins}};
        QVERIFY(editor.machine().targets == split && editor.machine().constraints == kept);
        inBalancer(editor, [&](QDialog & /*dialog*/) {
            editor.find<QDoubleSpinBox>("targetRtp").setValue(88);
            QCOMPARE(cellText(editor, "balanceFigures", 2, 3), "20.12%");
            editor.click("addOdds");
            editor.typeInCell("balanceFigures", 9, 3, "1 in 1500");
            editor.typeInCell("balanceFigures", 3, 3, "");
            editor.click("keepTargets");
        });
        QCOMPARE(editor.machine().targets.odds.at(100), 1 / 1500.0);
        QCOMPARE(editor.machine().targets.parts.size(), size_t(1));
        editor.undo();
        editor.undo();
        QVERIFY(editor.machine() == forge);
    }

    void theSliderBalancesToWhereItStops()
    {
        EditorDriver editor("golden-sevens");
        inBalancer(editor, [&](QDialog & /*dialog*/) {
            auto &slider = editor.find<QSlider>("rtpSlider");
            for (int step = 0; step < 3; ++step)
                QTest::keyClick(&slider, Qt::Key_PageDown);
            QCOMPARE(editor.find<QDoubleSpinBox>("targetRtp").value(), 92.0);
            QTRY_VERIFY_WITH_TIMEOUT(editor.find("applyBalance").isEnabled(), 60'000);
            QVERIFY(editor.find("editedStrips").isVisible());
            editor.click("applyBalance");
        });
        QVERIFY(std::abs(editor.shownRtp().chopped(1).toDouble() - 92) <= 0.0101);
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
        QVERIFY(editor.machine().constraints.stacks.at(first) == (CountRange{3, 3}));
        inDialog(
            "rw::BuildStripsDialog", [&] { editor.trigger("stripsFromCounts"); },
            [&](QDialog & /*dialog*/) { QCOMPARE(cellText(editor, "symbolConstraints", 0, 2), "3"); });
        QCOMPARE(editor.undoSteps(), 1);
        editor.undo();
        QVERIFY(editor.machine() == before);
    }
};

const Suite<BalanceDialogTest> suite;

} // namespace rw::test::balance_dialog_test

#include "balance_dialog_test.moc"
