#include "core/cabinet/till.h"
#include "core/features/minefield/mine_solver.h"
#include "core/features/minefield/minefield.h"
#include "qml/bonus/mine_show.h"
#include "qml/bonus/mine_times.h"
#include "qml/lobby/arcade_window.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"
#include "tests/ui_support/player_table.h"

#include <QAccessible>
#include <QLabel>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace rw::test::mine_screen_test {

namespace {

const std::string small =
    withFeature(R"({"kind": "minefield", "width": 4, "height": 4, "mines": 3, "safe_pay": 1, "clear_prize": 5})");
constexpr FieldSize smallSize{4, 4, 3};

/// Stops that start the feature, and mines on cells 0, 2 and 4 after a first click on 15, which leaves 1 and 3 to open.
std::unique_ptr<Draws> knownDraws()
{
    return std::make_unique<GivenDraws>(std::deque<std::uint64_t>{4, 4, 4, 0, 1, 2});
}

/// The minefield that a window shows.
struct Sweeper {
    QQuickView &window;

    QQuickItem *item(const QString &name) const { return visibleItems(window.rootObject(), name).value(0); }
    QString text(const QString &name) const { return item(name)->property("text").toString(); }
    MineTable &table() const { return *item("mine-grid")->property("table").value<MineTable *>(); }
    bool isReady() const { return item("mine-field") && item("mine-field")->hasActiveFocus(); }

    void click(const QString &name) const
    {
        window.grabWindow();
        QVERIFY2(item(name), qPrintable(name));
        QTest::mouseClick(&window, Qt::LeftButton, {}, centreOf(item(name)));
    }
    void click(int cell, Qt::MouseButton button = Qt::LeftButton) const
    {
        const QQuickItem *grid = item("mine-grid");
        const int column = cell % table().columns(), row = cell / table().columns();
        const QPointF place = QPointF(column + 0.5, row + 0.5) * grid->width() / table().columns();
        QTest::mouseClick(&window, button, {}, grid->mapToScene(place).toPoint());
    }
    void press(std::initializer_list<Qt::Key> keys) const
    {
        for (const Qt::Key key : keys)
            QTest::keyClick(&window, key);
    }
    void solve() const
    {
        while (table().isLive() && !table().isPaused())
            click(MineSolver(table().view()).advise().cell);
    }
    QImage picture() const
    {
        return window.grabWindow().copy(item("mine-grid")->mapRectToScene(item("mine-grid")->boundingRect()).toRect());
    }
};

struct Visit {
    explicit Visit(const QTemporaryDir &folder)
        : window(folder.path())
    {
        window.open();
        window.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
    Player &sit()
    {
        window.visit("small", std::make_shared<Package>(Package{machineWith(small)}));
        hurry(*window.player());
        return *window.player();
    }

    ArcadeWindow window;
    Sweeper field{window};
};

} // namespace

class MineScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        failOnWarnings();
        QSettings().clear();
    }

    void quickClicksClearItAndPracticeSetsNoTime()
    {
        Table table(small);
        const Sweeper field{table.window};
        table.player.session().setDraws(knownDraws());
        table.click("spin");
        QTRY_VERIFY(field.isReady());
        const QSignalSpy cues(&table.player.sounds(), &Sounds::cued);
        field.click(15);
        QCOMPARE(field.text("mine-won"), "11");
        field.click(2, Qt::RightButton);
        field.click(2);
        QCOMPARE(field.text("mine-count"), "2");
        field.click(6);
        QVERIFY(field.text("mine-verdict").startsWith("Cleared in 0:"));
        QCOMPARE(cues.mid(0, 3), QList<QVariantList>({{"reveal"}, {"flag"}, {"feature"}}));
        QTRY_VERIFY(isIdle(table.player));
        QCOMPARE(table.text("win"), "18");
        QVERIFY(bestTimes(smallSize).empty());
    }

    void theKeyboardAloneFindsAMineAndKeepsTheWin()
    {
        Table table(small);
        const Sweeper field{table.window};
        table.player.session().setDraws(knownDraws());
        table.key(Qt::Key_Space);
        QTRY_VERIFY(field.isReady());
        const QSignalSpy cues(&table.player.sounds(), &Sounds::cued);
        const auto spoken = [&] {
            return QAccessible::queryAccessibleInterface(field.item("mine-field"))->text(QAccessible::Name);
        };
        field.press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space, Qt::Key_Up, Qt::Key_Up});
        QCOMPARE(spoken(), "Row 2, column 4: 1");
        field.press({Qt::Key_Up, Qt::Key_G});
        QCOMPARE(spoken(), "Row 1, column 4: flagged");
        field.press({Qt::Key_P});
        QCOMPARE(spoken(), "Paused");
        field.press({Qt::Key_Space, Qt::Key_Left, Qt::Key_Return});
        QCOMPARE(field.text("mine-verdict"), "A mine! You opened 11 of 13");
        QVERIFY(cues.contains(QVariantList{"explosion"}));
        QTRY_VERIFY(isIdle(table.player));
        QCOMPARE(table.text("win"), "11");
        table.key(Qt::Key_H);
        QVERIFY(table.player.help()->isOpen());
    }

    void losingTheFocusHidesTheFieldAndStopsTheClock()
    {
        Table table(small);
        // Two pictures of the window are compared, so its scenery must stand still.
        table.player.setPreferences({.reducedMotion = true});
        const Sweeper field{table.window};
        table.player.session().setDraws(knownDraws());
        table.click("spin");
        QTRY_VERIFY(field.isReady());
        field.click(15);
        QWindow other;
        other.show();
        other.requestActivate();
        QTRY_VERIFY(field.item("mine-continue"));
        const QImage hidden = field.picture();
        const int tenths = field.table().view().tenths;
        QVERIFY(!field.table().isRunning());
        table.window.requestActivate();
        QTRY_VERIFY(field.isReady());
        field.click(1);
        QCOMPARE(field.table().view().opened, 11);
        QVERIFY(!field.table().isRunning());
        QCOMPARE(field.table().view().tenths, tenths);
        QElapsedTimer resumed;
        resumed.start();
        field.click("mine-continue");
        QVERIFY(field.table().isRunning());
        field.click(1);
        QCOMPARE(field.table().view().opened, 12);
        QVERIFY(field.table().view().tenths <= tenths + resumed.elapsed() / 100);
        QVERIFY(field.picture() != hidden);
        field.click("mine-pause");
        QCOMPARE(field.picture(), hidden);
    }

    void itComesBackPausedAndSetsOneTime()
    {
        const QTemporaryDir folder;
        QString clock;
        {
            Visit killed(folder);
            Player &player = killed.sit();
            player.session().till().feed(100 * oneCredit, 1);
            player.session().setDraws(knownDraws());
            killed.field.press({Qt::Key_Space});
            QTRY_VERIFY(killed.field.isReady());
            killed.field.click(15);
            killed.field.click(2, Qt::RightButton);
            QTRY_VERIFY((clock = killed.field.text("mine-clock")) != "0:00");
        }
        Visit visit(folder);
        const Sweeper &field = visit.field;
        visit.sit();
        QTRY_VERIFY(field.isReady() && field.item("mine-continue"));
        QCOMPARE(field.text("mine-clock"), clock);
        QCOMPARE(field.text("mine-count"), "2");
        field.click("mine-continue");
        field.click(1);
        field.press({Qt::Key_Escape});
        QTRY_VERIFY(field.table().isPaused());
        const int tenths = field.table().view().tenths;
        visit.window.player()->press({Control::Leave});
        QTRY_VERIFY(!visit.window.player());

        Player &player = visit.sit();
        QTRY_VERIFY(field.isReady() && field.item("mine-continue"));
        QCOMPARE(field.table().view().tenths, tenths);
        field.press({Qt::Key_Space});
        field.click(3);
        QCOMPARE(field.item("mine-best-0")->property("label"), "1. " + visit.window.arcade().profiles()->name());
        const QString verdict = field.text("mine-verdict");
        QTRY_VERIFY(isIdle(player));
        QCOMPARE(player.session().balance(), 115 * oneCredit);

        QStringList seen;
        MineTable &table = *MineShow::of(player.director()).table();
        connect(&table, &MineTable::changed, &table,
                [&] { seen << (table.isLive() ? "live" : QString::number(table.view().opened)); });
        player.recall(player.session().till().recentRounds().front());
        QTRY_VERIFY(!player.director().scene().busy);
        QCOMPARE(seen, QStringList({"0", "11", "11", "12", "13"}));
        QCOMPARE(table.verdict(), verdict);
        QCOMPARE(bestTimes(smallSize).size(), 1U);
    }

    void theLobbyPlaysItForTimesAndKeepsAGame()
    {
        const QTemporaryDir folder;
        FieldView left;
        {
            Visit visit(folder);
            const Sweeper &field = visit.field;
            field.click("lobby-minefield");
            QTRY_VERIFY(field.isReady());
            QVERIFY(!field.item("mine-won"));
            field.click("mines-level-2");
            field.click(200);
            left = field.table().view();
            QVERIFY(left.size == fieldLevels[2] && left.opened >= 9);
            // A game under way is not thrown away by a click on a level.
            field.click("mines-level-0");
            field.click("mines-close");
            QTRY_VERIFY(!field.item("mine-grid"));
        }
        Visit visit(folder);
        const Sweeper &field = visit.field;
        field.click("lobby-minefield");
        field.click("mine-continue");
        QCOMPARE(field.table().view().faces, left.faces);

        field.click("mines-level-3");
        field.click("mines-width-input");
        for (const auto &digits : {std::pair(Qt::Key_9, Qt::Key_9), {Qt::Key_3, Qt::Key_0}, {Qt::Key_0, Qt::Key_2}})
            field.press({digits.first, digits.second, Qt::Key_Tab});
        QCOMPARE(field.text("mines-width-input"), "50");
        const FieldSize custom{50, 30, 2};
        for (int game = 0; game < 10 && !field.table().isCleared(); ++game) {
            field.click("mines-new");
            QVERIFY(field.table().view().size == custom);
            field.solve();
        }
        QCOMPARE(bestTimes(custom).size(), 1U);
        QCOMPARE(field.text("mine-best-0"), field.text("mine-clock"));
        field.press({Qt::Key_Escape});
        QTRY_VERIFY(!field.item("mine-grid"));
        field.click("lobby-minefield");
        QCOMPARE(field.table().view().opened, 0);
        QCOMPARE(bestTimes(custom).size(), 1U);
    }

    void itIsPlayedInTheEditorsPreview()
    {
        EditorDriver editor;
        editor.document().editMachine({"Replace"}, [](Machine &machine) { machine = machineWith(small); });
        QTRY_VERIFY(editor.player().hasScreen("minefield"));
        editor.player().session().setDraws(knownDraws());
        editor.clickPart("spin");
        QTRY_VERIFY(editor.player().isChoosing());
        const MineTable &table = *MineShow::of(editor.player().director()).table();
        editor.clickPart("mine-grid");
        QVERIFY(table.view().opened > 0 && table.isRunning());
        editor.showPanel("features");
        editor.find("name").setFocus();
        QTRY_VERIFY(table.isPaused());
        editor.clickPart("mine-continue");
        QVERIFY(table.isRunning());
    }

    void theArtistsPicturesAreUsed()
    {
        Package package{machineWith(withFeature(R"({"kind": "minefield", "safe_pay": 1})"))};
        const std::map<std::string, QColor> colours{{"tile_image", Qt::blue},
                                                    {"open_image", Qt::yellow},
                                                    {"marker_image", Qt::green},
                                                    {"hazard_image", Qt::magenta}};
        for (const auto &[key, colour] : colours) {
            package.themes[0].files[key + ".png"] = makeAsset(pngOf(colour).toStdString());
            package.themes[0].part("minefield").properties[key] = key + ".png";
        }
        Table table(package);
        table.player.pose("minefield");
        const Sweeper field{table.window};
        const QImage picture = field.picture();
        const std::vector<std::uint8_t> &faces = field.table().view().faces;
        for (const auto &[face, key] : std::map<int, std::string>{{FieldView::Closed, "tile_image"},
                                                                  {0, "open_image"},
                                                                  {FieldView::Flag, "marker_image"},
                                                                  {FieldView::Mine, "hazard_image"}}) {
            const int cell = int(std::ranges::find(faces, face) - faces.begin()), side = picture.width() / 9;
            QCOMPARE(picture.pixelColor(cell % 9 * side + side / 2, cell / 9 * side + side / 2), colours.at(key));
        }
    }

    void theFiveBestTimesAreKeptInOrder()
    {
        QList<int> places;
        for (const int tenths : {50, 30, 50, 70, 60, 80, 10})
            places << addBestTime(smallSize, {tenths, "A, b"});
        QCOMPARE(places, QList({0, 0, 2, 3, 3, -1, 0}));
        QCOMPARE(bestTimes(smallSize).back().tenths, 60);
        QCOMPARE(bestTimes(smallSize).back().name, "A, b");
    }

    void theEditorsFormSetsTheSizeAndShowsTheRange()
    {
        EditorDriver editor;
        editor.showPanel("features");
        editor.chooseFromMenu("addFeature", "Minefield");
        editor.choose("level", customLevel);
        for (const auto &[key, value] :
             {std::pair("mines", "1"), {"width", "2"}, {"height", "2"}, {"safe_pay", "1"}, {"clear_prize", "9"}})
            editor.type(key, value);
        editor.choose("per", int(Per::Bet));
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.find<QLabel>("summary").text().contains("Clearing every field: 12.00 credits (exact)"), 30'000);
        QVERIFY(editor.find<QLabel>("summary").text().contains(
            QRegularExpression(R"(Random clicks: [45]\.\d\d credits \(simulated\))")));
        editor.choose("level", 2);
        QCOMPARE(editor.machine().bonus(0)->as<Minefield>()->mines, 99);
        editor.undo();
        QCOMPARE(editor.machine().bonus(0)->as<Minefield>()->mines, 1);
    }
};

const Suite<MineScreenTest> suite;

} // namespace rw::test::mine_screen_test

#include "mine_screen_test.moc"
