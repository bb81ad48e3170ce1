#include "core/formats/theme_json.h"
#include "qml/reels/particle_field.h"
#include "tests/support/suite.h"
#include "tests/ui_support/player_table.h"

#include <QSignalSpy>
#include <QTest>

namespace rw::test::stage_motion_test {

namespace {

const char *const livelyTheme =
    "{'format': 2, 'symbols': {'b': {'image': 'red.png', 'layers': [{'id': 'eye', 'image': 'blue.png', 'width': 40,"
    "    'height': 40, 'clips': [{'preset': 'sway', 'strength': 5}, {'on': 'win', 'preset': 'pop'}]}]}},"
    " 'parts': {'title': {'clips': [{'preset': 'bob'}, {'preset': 'shine'}, {'on': 'reel_stop', 'preset': 'pop'}]},"
    "  'body': {'kind': 'image', 'image': 'red.png', 'x': 20, 'y': 300, 'width': 100, 'height': 100, 'group': 'hero',"
    "    'clips': [{'on': 'win', 'play': 'hold', 'x': [[200, 40]], 'sounds': [[50, 'yay.wav']]}]},"
    "  'hat': {'kind': 'image', 'image': 'blue.png', 'x': 20, 'y': 250, 'width': 50, 'height': 50, 'parent': 'body',"
    "    'appears': 'with_clips', 'clips': [{'on': ['tier', 'intro'], 'play': 'loop', 'tint': [[400, 1], [800, 0]]}]},"
    "  'snow': {'kind': 'emitter', 'preset': 'snow', 'width': 1280}},"
    " 'groups': {'hero': {'clips': [{'on': 'anticipation', 'preset': 'sway'}]}},"
    " 'tiers': [{'id': 'nice', 'stakes': 5, 'text': 'NICE', 'count_time': 600},"
    "   {'id': 'wow', 'stakes': 20, 'text': 'WOW', 'count_time': 600, 'sound': 'yay.wav'}],"
    " 'features': {'x': {'music': 'yay.wav', 'intro': {'text': 'DIVE', 'time': 700}, 'outro': {'time': 700}}}}";

Package livelyPackage(const std::string &members)
{
    Package package{machineWith(members)};
    Faults faults;
    Theme &theme = package.themes[0];
    readTheme(QString(livelyTheme).replace('\'', '"').toStdString(), theme, faults);
    QTest::qVerify(faults.empty(), "faults.empty()", "", __FILE__, __LINE__);
    theme.files = {{"red.png", makeAsset(pngOf(Qt::red).toStdString())},
                   {"blue.png", makeAsset(pngOf(Qt::blue).toStdString())},
                   {"yay.wav", makeAsset(shortWav().toStdString())}};
    return package;
}

std::string paying(int pay)
{
    return fruit + R"("pays": [{"run": "b", "pays": {"3": )" + std::to_string(pay) + "}}]";
}

/// Holds the timeline, so that only seek() and skip() move the stage, and starts a round.
void startHeld(Table &table, const QString &stops)
{
    table.player.director().timeline().setHeld(true);
    for (const QString &each : stops.split(' '))
        table.player.session().queueStops(*parseStops(each.toStdString()));
    table.player.press({Control::Spin});
}

size_t particlesOf(Table &table, const QString &part)
{
    table.player.look()->animator()->frame();
    return table.item(part)->findChild<ParticleField *>()->particles().size();
}

bool hasMoment(Player &player, const std::string &moment)
{
    return std::ranges::any_of(player.look()->animator()->time().occurrences,
                               [&](const Occurrence &each) { return each.answers(moment); });
}

} // namespace

class StageMotionTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void scrubbingToATimeDrawsWhatPlayingToItDrew_data()
    {
        QTest::addColumn<std::string>("machine");
        QTest::addColumn<QString>("stops");
        QTest::newRow("through the tiers") << paying(90) << "1,1,1";
        QTest::newRow("a cascade") << fruit + plainPays + R"(, "cascade": {"multipliers": [1, 3]})" << "2,2,2";
        QTest::newRow("free spins") << withFeature(R"({"kind": "free_spin", "multiplier": 9})") << "4,4,4 1,1,1";
    }

    void scrubbingToATimeDrawsWhatPlayingToItDrew()
    {
        QFETCH(std::string, machine);
        QFETCH(QString, stops);
        Table table(livelyPackage(machine));
        Director &director = table.player.director();
        startHeld(table, stops);
        Random random(7);
        std::vector<std::pair<double, QImage>> frames;
        for (double time = 0; director.scene().busy; time += 10 + double(random.below(40))) {
            director.seek(time);
            table.player.look()->animator()->frame();
            if (random.below(16) == 0)
                frames.emplace_back(time, table.window.grabWindow());
        }
        QVERIFY(frames.size() > 4 && frames[1].second != frames[2].second);
        while (!frames.empty()) {
            const auto frame = frames.begin() + std::ptrdiff_t(random.below(frames.size()));
            director.seek(frame->first);
            QVERIFY2(table.window.grabWindow() == frame->second, QByteArray::number(frame->first));
            frames.erase(frame);
        }
    }

    void anyMomentIsDrawnTheSameEachTime()
    {
        const Package package = livelyPackage(withFeature(R"({"kind": "free_spin"})"));
        PlayerWindow window(std::make_shared<Package>(package), {});
        for (const char *screen :
             {"game", "spinning", "big_win", "intro", "outro", "anticipation", "win:b", "land:b"}) {
            window.player().pose(screen);
            window.player().setPoseTime(600);
            const QImage later = window.grabWindow();
            window.player().setPoseTime(150);
            QVERIFY2(window.grabWindow() != later, screen);
            QVERIFY2(window.grabWindow() == renderScreen(package, {}, screen, {}, {}, 150), screen);
        }
        for (const auto &[moment, label] : momentsOf(package.machine, package.look())) {
            window.player().pose(moment);
            window.player().setPoseTime(100);
            QVERIFY2(moment == "idle" || hasMoment(window.player(), moment), moment.c_str());
        }
    }

    void aChildMovesWithItsParentAndAppearsWithItsClips()
    {
        const auto package = std::make_shared<Package>(livelyPackage(paying(7)));
        PlayerWindow window(package, {});
        Player &player = window.player();
        player.pose("line_win");
        player.setPoseTime(300);
        QCOMPARE(player.motionOf("hat"), QTransform::fromTranslate(40, 0));
        QVERIFY(window.grabWindow().pixelColor(150, 350) == Qt::red);
        QVERIFY(window.grabWindow().pixelColor(85, 275) != Qt::blue);
        player.pose("tier:wow");
        QVERIFY(window.grabWindow().pixelColor(45, 275).blue() > 100);
        QCOMPARE(player.motionOf("hat"), QTransform());
        player.setPoseTime(250);
        player.setPackage(std::make_shared<Package>(*package));
        QCOMPARE(player.poseTime(), 250.0);
        QCOMPARE(shownText(window.rootObject(), "banner"), "WOW");
    }

    void nothingGivesTheTotalAwayBeforeTheCount_data()
    {
        QTest::addColumn<int>("pay");
        QTest::addColumn<QStringList>("titles");
        QTest::newRow("a small win") << 13 << QStringList();
        QTest::newRow("two tiers") << 87 << QStringList({"NICE", "WOW"});
    }

    void nothingGivesTheTotalAwayBeforeTheCount()
    {
        QFETCH(int, pay);
        Table table(livelyPackage(paying(pay)));
        Director &director = table.player.director();
        const QStringList &titles = table.record("banner");
        startHeld(table, "1,1,1");
        std::set<Money> counted;
        for (double time = 0; director.scene().win < pay * oneCredit; director.seek(time += 20)) {
            counted.insert(director.scene().win);
            QStringList shown{table.player.board()->tag()};
            for (const PartView *part : table.player.look()->parts())
                shown << (part->shown() ? part->caption() + ' ' + part->detail() : QString());
            QVERIFY2(!shown.join(' ').contains(QString::number(pay)), qPrintable(shown.join('|')));
            QCOMPARE(table.text("balance"), "997");
            QCOMPARE(table.text("banner") == "WOW", director.scene().win >= 60 * oneCredit);
        }
        QVERIFY(counted.size() > 5);
        QTEST(titles, "titles");
    }

    void skippingAndFastModeEndWherePlayingDoes()
    {
        std::set<QStringList> endings;
        for (const char way : {'p', 's', 'f'}) {
            Table table(livelyPackage(withFeature(R"({"kind": "free_spin", "multiplier": 9})")));
            Director &director = table.player.director();
            if (way == 'f')
                table.key(Qt::Key_F);
            startHeld(table, "4,4,4 1,1,1");
            QStringList music;
            for (double time = 0; director.scene().busy; time += 100) {
                if (way == 's')
                    director.timeline().skip();
                else
                    director.seek(time);
                music << QString::fromStdString(table.player.sounds().music());
            }
            director.seek(1e6);
            table.player.look()->animator()->clock().advance(5000);
            QVERIFY(music.contains("yay.wav") && music.last().isEmpty());
            QCOMPARE(table.player.motionOf("body"), QTransform());
            QCOMPARE(particlesOf(table, "tier-particles") + particlesOf(table, "intro-particles"), 0U);
            QVERIFY(!table.item("shade")->isVisible() && !table.item("banner")->isVisible());
            endings.insert({table.text("balance"), table.text("win"), table.text("message")});
        }
        QCOMPARE(endings, (std::set{QStringList({"1,060", "63", "You won 63"})}));
    }

    void aWinBelowTheStakeStartsNoClip_data()
    {
        QTest::addColumn<int>("pay");
        QTest::newRow("below") << 2;
        QTest::newRow("the stake") << 3;
    }

    void aWinBelowTheStakeStartsNoClip()
    {
        QFETCH(int, pay);
        Table table(livelyPackage(paying(pay)));
        const QSignalSpy cues(&table.player.sounds(), &Sounds::cued);
        startHeld(table, "1,1,1");
        for (double time = 0; table.player.board()->litCells().isEmpty(); time += 20)
            table.player.director().seek(time);
        table.player.director().seek(table.player.director().timeline().time() + 300);
        QCOMPARE(table.player.motionOf("body").dx(), pay < 3 ? 0.0 : 40.0);
        QCOMPARE(particlesOf(table, "win-particles") > 0, pay >= 3);
        QCOMPARE(cues.count({"file:yay.wav"}), pay < 3 ? 0 : 1);
    }

    void withReducedMotionNothingMoves()
    {
        Table table(livelyPackage(paying(90)));
        table.player.setPreferences({.reducedMotion = true});
        Director &director = table.player.director();
        const QStringList &titles = table.record("banner");
        startHeld(table, "1,1,1");
        for (double time = 0; director.scene().busy; director.seek(time += 100)) {
            QCOMPARE(particlesOf(table, "tier-particles") + particlesOf(table, "snow"), 0U);
            QCOMPARE(table.player.look()->animator()->shake(), QPointF());
            for (const PartView *part : table.player.look()->parts())
                QCOMPARE(part->motion().transform, Affine());
            QCOMPARE(table.player.look()->part("hat")->motionOpacity() > 0, director.scene().cover == "banner");
        }
        QCOMPARE(titles, QStringList("WOW"));
    }

    void aWindowThatIsHiddenOrLeftAloneStopsItsClock()
    {
        Table table(livelyPackage(paying(7)));
        const MotionClock &clock = table.player.look()->animator()->clock();
        const auto runs = [&] {
            const double before = clock.time().ambient;
            return QTest::qWaitFor([&] { return clock.time().ambient > before + 60; });
        };
        QVERIFY(runs());
        table.player.idleTimer().setInterval(1);
        QTRY_VERIFY(clock.isDozing());
        table.player.idleTimer().setInterval(60000);
        table.window.grabWindow();
        QVERIFY(clock.isDozing() && !clock.isTicking());
        QTest::mouseMove(&table.window, {300, 300});
        QVERIFY(runs());
        table.window.hide();
        QTRY_VERIFY(!clock.isTicking());
        const double hiddenAt = clock.time().ambient;
        QTest::qWait(120);
        QCOMPARE(clock.time().ambient, hiddenAt);
        table.window.show();
        QVERIFY(runs());
    }
};

const Suite<StageMotionTest> suite;

} // namespace rw::test::stage_motion_test

#include "stage_motion_test.moc"
