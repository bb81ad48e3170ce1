#include "tests/support/suite.h"
#include "tests/ui_support/player_table.h"

#include <QSignalSpy>
#include <QTest>

namespace rw::test::timeline_test {

namespace {

/// Random steps on random tracks. Each shows its own time, and some add more steps as they end.
class RandomShow
{
public:
    explicit RandomShow(std::uint64_t seed)
    {
        timeline.setHeld(true);
        timeline.play([this, seed] {
            shown.clear();
            ended.clear();
            m_random = Random(seed);
            m_tracks = {Timeline::Track::Main};
            for (int step = 0; step < 12; ++step)
                addStep();
        });
    }

    Timeline timeline;
    /// By step; -1 before it begins.
    std::vector<double> shown;
    std::vector<size_t> ended;

private:
    Timeline::Track anyTrack() { return m_tracks[m_random.below(m_tracks.size())]; }

    void addStep()
    {
        if (m_random.below(3) == 0)
            m_tracks.push_back(timeline.fork(anyTrack()));
        const Timeline::Track track = anyTrack();
        if (m_random.below(6) == 0)
            timeline.join(anyTrack(), track);
        const double duration = 25 * double(m_random.below(8));
        const auto tick = [this, step = shown.size(), duration](double time) {
            shown[step] = time;
            if (time < duration)
                return;
            ended.push_back(step);
            if (step % 2 == 0)
                addStep();
        };
        shown.push_back(-1);
        timeline.add(duration, tick, track);
    }

    Random m_random{0};
    std::vector<Timeline::Track> m_tracks;
};

/// All that the stage is told to show.
QStringList stageOf(Player &player)
{
    const Board &board = *player.board();
    QStringList state{board.tag(), board.rungs().value(board.rung()), QString::number(board.burst())};
    for (const Occurrence &each : player.look()->animator()->time().occurrences)
        state << QString("%1 %2 %3").arg(each.moment.c_str()).arg(each.start).arg(each.end);
    for (const PartView *part : player.look()->parts()) {
        if (part->shown())
            state << part->partId() + ": " + part->caption() + ' ' + part->detail();
    }
    for (int index = 0; index < board.reelObjects().size(); ++index) {
        for (int row = 0; row <= board.reel(index).rows(); ++row) {
            const CellView &cell = board.reel(index).cell(row);
            state << QString("%1 %2 %3 %4").arg(cell.symbol).arg(cell.row).arg(cell.lit).arg(board.reel(index).blur);
        }
    }
    if (player.director().scene().cover == "wheel")
        state << QString::number(wheelOf(player).angle());
    if (player.director().scene().cover == "pick")
        state << pickOf(player).box(0).label << pickOf(player).box(1).label;
    return state;
}

} // namespace

class TimelineTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void tracksRunSideBySideAndCanBeJoined()
    {
        Timeline timeline;
        double reel = -1, glow = -1, count = -1;
        timeline.play([&] {
            reel = glow = count = -1;
            timeline.wait(100);
            const Timeline::Track effects = timeline.fork();
            timeline.add(500, [&](double time) { glow = time; }, effects);
            timeline.add(200, [&](double time) { reel = time; });
            timeline.join(effects);
            timeline.add(50, [&](double time) { count = time; });
        });
        const auto at = [&](double time) {
            timeline.seek(time);
            return QList{reel, glow, count};
        };
        QCOMPARE(at(250), QList<double>({150, 150, -1}));
        QCOMPARE(at(450), QList<double>({200, 350, -1}));
        QCOMPARE(at(620), QList<double>({200, 500, 20}));
        QCOMPARE(at(50), QList<double>({-1, -1, -1}));
        QCOMPARE(at(9000), QList<double>({200, 500, 50}));
        QCOMPARE(timeline.time(), 650.0);
        QCOMPARE(at(100), QList<double>({0, 0, -1}));
        timeline.skip();
        QCOMPARE(QList({reel, glow, count}), QList<double>({200, 200, -1}));
    }

    void theClockPlaysEveryTrackToItsEndAndThenSleeps()
    {
        Timeline timeline;
        QList<double> main, side;
        timeline.setSpeed(1000);
        timeline.add(300, [&](double time) { side << time; }, timeline.fork());
        timeline.wait(10);
        timeline.add(20, [&](double time) { main << time; });
        QTRY_COMPARE(timeline.state(), Timeline::Stopped);
        QCOMPARE(main, QList<double>({0, 20}));
        QCOMPARE(side, QList<double>({10, 30, 300}));
    }

    void aStepCanClearTheTimeline()
    {
        Timeline timeline;
        bool ran = false;
        timeline.call([&] { ran = true; }, timeline.fork());
        timeline.clear();
        timeline.call([&] { timeline.clear(); });
        timeline.add(10, [&](double /*time*/) { ran = true; }, timeline.fork());
        timeline.seek(100);
        QVERIFY(!ran);
    }

    void seekingEqualsPlaying()
    {
        Random random(1);
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            RandomShow sought(seed);
            for (int jump = 0; jump < 10; ++jump) {
                const int time = 5 * int(random.below(200));
                RandomShow played(seed);
                for (int frame = 0; frame < time; frame += 16)
                    played.timeline.seek(frame);
                played.timeline.seek(time);
                sought.timeline.seek(time);
                QCOMPARE(sought.shown, played.shown);
                QCOMPARE(sought.ended, played.ended);
            }
        }
    }

    void theStageCanBeSetToAnyMomentOfARound_data()
    {
        QTest::addColumn<std::string>("machine");
        QTest::addColumn<QString>("stops");
        QTest::addColumn<QString>("passes");
        QTest::newRow("cascade") << fruit + plainPays + R"(, "cascade": {"multipliers": [1, 3]})" << "2,2,2" << "×3";
        QTest::newRow("free spins") << withFeature(R"({"kind": "free_spin", "multiplier": 9})", 2)
                                    << "4,4,4 1,1,1 1,1,1" << "banner: MEGA WIN 126";
        QTest::newRow("wheel") << withFeature(R"({"kind": "wheel", "prizes": [{"pay": 5}, {"pay": 9}]})") << "4,4,4"
                               << "wheel: BONUS WHEEL ";
        QTest::newRow("pick") << withFeature(R"({"kind": "pick", "picks": 1, "prizes": [1, 2]})") << "4,4,4"
                              << "pick: PICK A BOX ";
    }

    void theStageCanBeSetToAnyMomentOfARound()
    {
        QFETCH(std::string, machine);
        QFETCH(QString, stops);
        QFETCH(QString, passes);
        Table table(machine);
        Director &director = table.player.director();
        const QSignalSpy endings(&director, &Director::roundEnded);
        director.timeline().setHeld(true);
        for (const QString &each : stops.split(' '))
            table.player.session().queueStops(*parseStops(each.toStdString()));
        table.click("spin");

        std::vector<std::pair<double, QStringList>> frames;
        for (double time = 0; director.scene().busy; time += 130) {
            director.seek(time);
            table.player.choose(1);
            director.seek(time);
            frames.emplace_back(time, stageOf(table.player));
        }
        QVERIFY(std::ranges::any_of(frames, [&](const auto &frame) { return frame.second.contains(passes); }));
        const Meters meters = table.player.session().till().meters();
        table.player.session().queueStops(*parseStops("7,7,7"));

        Random random(1);
        for (int jump = 0; jump < 40; ++jump) {
            const auto &[time, stage] = frames[jump == 0 ? 0 : random.below(frames.size())];
            director.seek(time);
            QCOMPARE(stageOf(table.player), stage);
        }
        director.timeline().setHeld(false);
        QTRY_VERIFY(isIdle(table.player) && !endings.isEmpty());
        QCoreApplication::processEvents();
        QCOMPARE(endings.size(), 1);
        QCOMPARE(table.player.session().till().meters().rounds, 1);
        QCOMPARE(table.player.session().balance(), meters.balance);
        QCOMPARE(table.player.session().queuedStops().size(), 1U);
    }
};

const Suite<TimelineTest> suite;

} // namespace rw::test::timeline_test

#include "timeline_test.moc"
