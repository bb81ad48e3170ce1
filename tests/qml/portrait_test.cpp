#include "core/formats/templates.h"
#include "tests/support/suite.h"
#include "tests/ui_support/player_table.h"

#include <QBuffer>
#include <QPainter>

namespace rw::test::portrait_test {

namespace {

/// A machine in a window of a phone's size, played by a finger.
struct Phone : Table {
    template <typename Source>
    explicit Phone(const Source &source)
        : Table(source)
    {
        turn({390, 780});
    }

    void turn(QSize size)
    {
        window.resize(size);
        QTRY_VERIFY(std::abs(player.look()->size().width() / player.look()->size().height()
                             - double(size.width()) / size.height())
                    < 0.01);
    }

    void tap(const QString &name)
    {
        constexpr double thumb = 43;
        window.grabWindow();
        const QQuickItem *target = visibleItems(window.rootObject(), name).value(0);
        QVERIFY2(target, qPrintable(name));
        const QRectF box = target->mapRectToScene(target->boundingRect());
        QVERIFY2(std::min(box.width(), box.height()) >= thumb && QRectF({}, window.size()).contains(box),
                 qPrintable(name));
        QTest::touchEvent(&window, finger()).press(0, box.center().toPoint());
        QTest::touchEvent(&window, finger()).release(0, box.center().toPoint());
        QCoreApplication::processEvents();
    }

    static QPointingDevice *finger()
    {
        static QPointingDevice *const device = QTest::createTouchDevice();
        return device;
    }
};

} // namespace

class PortraitTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void theWindowCanTurnInTheMiddleOfARound()
    {
        Phone phone(withFeature(R"({"kind": "pick", "picks": 1, "prizes": [5, 5]})"));
        phone.turn({800, 450});
        phone.spinTo({"4,4,4"});
        QTRY_VERIFY(phone.player.isChoosing());
        phone.turn({390, 780});
        QVERIFY(phone.player.look()->isForTouch() && phone.player.isChoosing());
        phone.tap("box-1");
        QTRY_VERIFY(isIdle(phone.player));
        QCOMPARE(phone.text("balance"), "1,002");
    }

    void marksGoWithTheirReels()
    {
        Phone phone(fruit + plainPays);
        Board &board = *phone.player.board();
        board.marks(PartRole::StuckCells).show({board.markAt({2, 1}, "a")});
        phone.turn({800, 450});
        const QRectF now = board.marks(PartRole::StuckCells).views().at(0)->rect;
        QVERIFY(QLineF(now.center(), board.markAt({2, 1}, "a").rect.center()).length() < 0.01);
    }

    void helpCashAndTheMenuWorkByTouch()
    {
        Phone phone(fruit + plainPays);
        phone.tap("bet-1");
        QCOMPARE(phone.text("stake"), "6");
        phone.tap("help");
        phone.tap("paytable-button-1");
        QCOMPARE(phone.player.help()->page(), 1);
        phone.tap("paytable-button-2");
        QVERIFY(!phone.player.help()->isOpen());
        phone.tap("cash-slot");
        phone.tap("cash-note-100");
        phone.tap("cash-close");
        QCOMPARE(phone.text("balance"), "1,100");
        phone.tap("menu-button");
        phone.tap("menu-admin");
        QCOMPARE(phone.player.cabinet()->screen(), "admin");
        phone.tap("admin-close");
    }

    void aBuyAndAChoiceWorkByTouch()
    {
        Phone phone(fruit + plainPays + R"(, "modes": {"buy": {"cost": 10, "feature": "c"}}, "features": {
            "c": {"kind": "choice", "by": "player", "options": [{"feature": "y"}, {"feature": "y", "times": 2}]},
            "y": {"kind": "free_spin", "reels": [["a"], ["c"], ["d"]]}})");
        phone.tap("mode-0");
        phone.tap("buy-confirm-buy");
        QTRY_VERIFY(phone.player.isChoosing());
        const QStringList &counter = phone.record("free-counter");
        phone.tap("choice-1");
        QTRY_VERIFY(counter.contains("2 of 2") && isIdle(phone.player));
        QCOMPARE(phone.text("balance"), "970");
    }

    void aHeldFingerFlagsAMine()
    {
        Phone phone(withFeature(R"({"kind": "minefield", "width": 4, "height": 4, "mines": 3, "safe_pay": 1})"));
        phone.player.session().setDraws(std::make_unique<GivenDraws>(std::deque<std::uint64_t>{4, 4, 4, 0, 1, 2}));
        phone.tap("spin");
        QTRY_VERIFY(phone.player.isChoosing());
        phone.window.grabWindow();
        const QQuickItem *grid = phone.item("mine-grid");
        const auto cell = [grid](double share) {
            return grid->mapToScene(QPointF(share, share) * grid->width()).toPoint();
        };
        const auto minesLeft = [&] { return phone.item("mine-count")->property("text").toString(); };
        QTest::touchEvent(&phone.window, Phone::finger()).press(0, cell(0.9));
        QTest::touchEvent(&phone.window, Phone::finger()).release(0, cell(0.9));
        QTRY_VERIFY(phone.item("mine-pause")->isEnabled());
        QTest::touchEvent(&phone.window, Phone::finger()).press(0, cell(0.1));
        QTRY_COMPARE(minesLeft(), "2");
        QTest::touchEvent(&phone.window, Phone::finger()).release(0, cell(0.1));
        phone.tap("mine-pause");
        QVERIFY(phone.item("mine-continue")->isVisible());
    }

    void noUsualShapeShowsBars()
    {
        Package package{machineWith(fruit + plainPays)};
        package.themes[0].files["a.png"] = makeAsset(pngOf(Qt::green).toStdString());
        package.themes[0].part("backdrop").properties["image"] = std::string("a.png");
        package.themes[0].part("deck").properties = {{"fill", std::string("#f00")}, {"fill_end", std::string()}};
        for (const QSize size : {QSize(195, 422), QSize(300, 400), QSize(400, 300), QSize(630, 270)}) {
            const QImage image = renderScreen(package, {}, "game", {}, size);
            QCOMPARE(image.pixelColor(0, 0), QColor(Qt::green));
            QCOMPARE(image.pixelColor(size.width() - 1, 0), QColor(Qt::green));
            QCOMPARE(image.pixelColor(1, size.height() - 2), QColor(Qt::red));
        }
    }

    void aFigureFromBesideTheReelsStandsClearOfTheTitle()
    {
        Package package{machineWith(fruit + plainPays)};
        // Wide reels leave room above them.
        package.themes[0].part("reels").properties = placeOf({240, 120, 800, 440});
        package.themes[0].parts.push_back({"figure", PartKind::Image, placeOf({20, 300, 200, 300})});
        const Layout tall = layOut(package.machine, package.look(), {Orientation::Portrait});
        const Rect figure = tall.find("figure")->rect();
        QVERIFY(figure.y >= tall.find("title")->rect().bottom() - 0.5);
        QVERIFY(figure.bottom() <= tall.find("reels")->rect().y && figure.height > 80);
    }

    void aBackdropThatIsHeldStillGoesOnPastItsEdges()
    {
        QImage scene = blankImage({640, 360});
        scene.fill(Qt::green);
        QPainter(&scene).fillRect(320, 0, 320, 360, Qt::blue);
        QPainter(&scene).fillRect(60, 60, 520, 240, Qt::red);
        QBuffer png;
        scene.save(&png, "png");
        Package package{machineWith(fruit + plainPays)};
        package.themes[0].files["a.png"] = makeAsset(png.data().toStdString());
        package.themes[0].part("backdrop").properties["image"] = std::string("a.png");
        package.themes[0].part("reel-frame").properties["hidden"] = true;
        // From within the picture to the window's edge, the colour keeps its hue and takes no step.
        const auto goesOn = [](const QImage &image, QPoint at, QPoint step, QColor last) {
            for (; image.valid(at); at += step) {
                const QColor colour = image.pixelColor(at);
                if (colour.hue() != last.hue() || std::abs(colour.value() - last.value()) > 3)
                    return false;
                last = colour;
            }
            return true;
        };
        const QImage wide = renderScreen(package, {}, "game", {}, {720, 270});
        QVERIFY(goesOn(wide, {125, 100}, {-1, 0}, Qt::green));
        QVERIFY(goesOn(wide, {595, 100}, {1, 0}, Qt::blue));
        const QImage tall = renderScreen(package, {}, "game", {}, {800, 640});
        QVERIFY(goesOn(tall, {40, 110}, {0, -1}, Qt::green));
        QVERIFY(goesOn(tall, {760, 110}, {0, -1}, Qt::blue));
    }

    void everyBundledBackdropFillsEveryWindow()
    {
        for (const QString &id : templateIds()) {
            const Package package = loadTemplate(id);
            for (const std::string &theme : package.themeIds()) {
                for (const double aspect : {9 / 19.5, 9.0 / 16, 4.0 / 3, 21.0 / 9}) {
                    const Layout layout = layOut(package.machine, package.look(theme), {.aspect = aspect});
                    QVERIFY2(layout.find("backdrop")->rect() == (Rect{0, 0, layout.width, layout.height}),
                             qPrintable(id));
                }
            }
        }
    }
};

const Suite<PortraitTest> suite;

} // namespace rw::test::portrait_test

#include "portrait_test.moc"
