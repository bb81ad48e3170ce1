#include "core/formats/package_file.h"
#include "core/formats/scenarios.h"
#include "editor/exchange/video/film.h"
#include "editor/exchange/video/showreel.h"
#include "tests/support/machines.h"
#include "tests/support/scratch.h"
#include "tests/support/shell.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QJsonArray>
#include <QRadioButton>
#include <QtEndian>

namespace rw::test::video_test {

namespace {

/// One row, so that a stop is the symbol shown. Three s start boxes to pick, and three b start eight free spins.
const std::string maths = R"("symbols": {"a": {}, "b": {}, "s": {}}, "rows": 1, "lines": [[0,0,0]],
    "reels": [["a","b","s"], ["a","b","s"], ["a","b","s"]],
    "pays": [{"run": "a", "pays": {"2": 2, "3": 500}}, {"scatter": "s", "feature": "boxes", "times": {"3": 1}},
             {"scatter": "b", "feature": "free", "times": {"3": 8}}],
    "features": {"boxes": {"kind": "pick", "picks": 1, "prizes": [4, 6]}, "free": {"kind": "free_spin"}})";

/// A tenth of a second at half the mix's rate, all at one level.
std::string steadyWav(double level)
{
    constexpr quint32 rate = 22050, bytes = rate / 10 * 2;
    QByteArray wav;
    QDataStream out(&wav, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + bytes;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32(16) << quint16(1) << quint16(1) << rate << 2 * rate << quint16(2) << quint16(16);
    out.writeRawData("data", 4);
    out << bytes;
    for (quint32 index = 0; index < bytes / 2; ++index)
        out << qint16(level * 32768);
    return wav.toStdString();
}

class Studio : public Scratch
{
public:
    Studio()
    {
        write("m/machine.json",
              R"({"format": 1, "name": "-i <b>&concat:x", "cabinet": {"theme": "t"}, )" + maths + '}');
        write("m/themes/t/theme.json", R"({"format": 1, "symbols": {"a": {"name": "<script>\u0022"}},
            "sounds": {"spin": "", "spin_loop": "", "anticipation": "", "reel_stop": "stop.wav"}})");
        write("m/themes/t/stop.wav", steadyWav(0.5));
    }

    ShellOutcome run(const QString &script) const { return runShell(path(), script); }
    Package package() const { return readPackage(path("m")).package; }
    QJsonObject probe(const QString &file) const
    {
        return run("ffprobe -v error -count_frames -show_streams -show_format -of json 'file:" + file + "'").json();
    }
    /// The left channel, at a time in milliseconds.
    std::function<float(double)> mix(const Soundtrack &soundtrack) const
    {
        soundtrack.mixInto(path("mix"), Job());
        return [bytes = read("mix")](double time) {
            const auto frame = size_t(std::llround(time * Soundtrack::rate / 1000));
            return qFromLittleEndian<float>(&bytes.at(frame * 2 * sizeof(float)));
        };
    }
};

FilmedRound roundAt(const Package &package, const std::string &stops)
{
    const Game game = compileGame(package.machine, package.machine.defaultWager());
    Random luck(1);
    return {stops, playOut(game, {.wager = game.wager, .forcedStops = {{0, *parseStops(stops)}}}, &luck).progress};
}

const QString tiny = " --size 64x36 --fps 4";

} // namespace

class VideoTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void eachFormatHoldsItsFramesAndSaysThatTheRoundsWereChosen_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("streams");
        QTest::newRow("mp4") << "-y.mp4" << QSize(38, 66) << 2;
        QTest::newRow("webm") << "concat:a|b %d.WebM" << QSize(37, 65) << 2;
        QTest::newRow("gif") << "pipe:1.gif" << QSize(37, 65) << 1;
    }

    void eachFormatHoldsItsFramesAndSaysThatTheRoundsWereChosen()
    {
        QFETCH(QString, file);
        QFETCH(QSize, size);
        QFETCH(int, streams);
        const Studio studio;
        const ShellOutcome made = studio.run("$R render m -o '" + file + "' --stops 0,0,1 --size 37x65 --fps 5 --json");
        QVERIFY2(made.status == 0, made.err);
        QCOMPARE(made.err.contains("38x66"), size.width() == 38);
        QCOMPARE(made.json()["rounds"][0]["win"].toInt(), 2);
        const QJsonObject probed = studio.probe(file);
        const QJsonValue picture = probed["streams"][0];
        QCOMPARE(probed["streams"].toArray().size(), streams);
        QCOMPARE(QSize(picture["width"].toInt(), picture["height"].toInt()), size);
        QCOMPARE(picture["nb_read_frames"].toString().toInt(), made.json()["frames"].toInt());
        const QByteArray bytes = QByteArray::fromStdString(studio.read(file));
        QVERIFY(bytes.contains("were chosen"));
        QVERIFY(bytes.contains("-i <b>&concat:x"));
        if (streams == 2)
            QVERIFY(studio.run("ffmpeg -i 'file:" + file + "' -vn -af volumedetect -f null -")
                        .err.contains("max_volume: -"));
    }

    void aSeedIsTheRoundOfThePreviewAndFilmsTheSameEachTime()
    {
        const Studio studio;
        const Package package = studio.package();
        Session session;
        session.setMachine(package.machine);
        std::uint64_t seed = 0;
        while (session.roundWin() != 2 * oneCredit) {
            session.setWager(session.wager());
            session.setNextSeed(++seed);
            session.startRound();
        }
        const QString command = QString("$R render m --json --seed %1").arg(seed) + tiny;
        const ShellOutcome first = studio.run(command + " -o a.mp4");
        QCOMPARE(first.json()["rounds"][0]["win"].toInt(), 2);
        QCOMPARE(studio.run(command + " -o b.mp4").status, 0);
        QVERIFY(studio.read("a.mp4") == studio.read("b.mp4"));
    }

    void aReelIsHeardOnTheFrameOfItsStop()
    {
        const Studio studio;
        const Package package = studio.package();
        Film film(package, {.rounds = {roundAt(package, "0,1,2")}, .size = {64, 36}, .fps = 25});
        std::map<std::string, double> firstShown;
        film.run(Job(), [&, frame = 0]() mutable {
            for (const Occurrence &occurrence : film.player().look()->animator()->time().occurrences)
                firstShown.try_emplace(occurrence.moment, frame * 40);
            ++frame;
        });
        const auto level = studio.mix(film.soundtrack());
        for (const char *moment : {"reel_stop:0", "reel_stop:1", "reel_stop:2"}) {
            QCOMPARE(level(firstShown.at(moment) - 1), 0);
            QVERIFY(qAbs(level(firstShown.at(moment) + 1) - 0.5 * Preferences().effectsVolume) < 0.001);
        }
    }

    void musicLoopsAndFadesOverAsInThePlayer()
    {
        const Studio studio;
        studio.write("m/themes/t/theme.json", R"({"format": 2, "sounds": {"music": "calm.wav"},
            "timing": {"music_fade": 1000}, "features": {"free": {"music": "wild.wav"}}})");
        studio.write("m/themes/t/calm.wav", steadyWav(0.25));
        studio.write("m/themes/t/wild.wav", steadyWav(-0.5));
        Sounds sounds;
        auto *soundtrack = new Soundtrack(sounds);
        sounds.setTheme(studio.package().look());
        sounds.setLooping("music", true);
        soundtrack->now = 1000;
        sounds.setMusic("wild.wav");
        soundtrack->now = 3000;
        sounds.setLooping("music", false);
        soundtrack->now = 4000;
        const auto level = studio.mix(*soundtrack);
        for (const auto &[time, wanted] :
             std::map<double, double>{{900, 0.25}, {1500, -0.125}, {2500, -0.5}, {3010, 0}})
            QVERIFY2(qAbs(level(time) - wanted) < 0.001, qPrintable(QString::number(time)));
    }

    void choicesPlayThemselvesWithNoBadgeAndTheBalanceCarriesOn()
    {
        const Package package = Studio().package();
        const FilmedRound boxes = roundAt(package, "2,2,2");
        Film film(package, {.rounds = {boxes, roundAt(package, "0,0,1")}, .size = {64, 36}, .fps = 5});
        const Money before = film.player().session().balance();
        std::set<std::string> covers;
        QString stamps;
        film.run(Job(), [&] {
            covers.insert(film.player().director().scene().cover);
            stamps += film.player().stamp();
        });
        QVERIFY(covers.contains("pick"));
        QCOMPARE(stamps, "");
        QVERIFY(boxes.round.win > 0);
        QCOMPARE(film.player().session().balance(), before - 2 * oneCredit + boxes.round.win + 2 * oneCredit);
    }

    void aShowreelHasEachFeatureAndCutsLongRunsShort()
    {
        const Package package = Studio().package();
        Job job;
        const Showreel showreel = findShowreel(package, {}, package.machine.defaultWager(), job);
        QStringList names;
        for (const FilmedRound &filmed : showreel.rounds)
            names << QString::fromStdString(filmed.name);
        QCOMPARE(names.join(", "), "A small win, Anticipation, The feature boxes, The feature free, A large win");
        QCOMPARE(showreel.rounds.back().round.win, 500 * oneCredit);

        Film film(package, {.rounds = {showreel.rounds[3]}, .size = {64, 36}, .fps = 5});
        std::set<std::int64_t> spins;
        film.run(job, [&] {
            if (const Scene &scene = film.player().director().scene(); scene.freeSpins && scene.cover.empty())
                spins.insert(scene.freeSpins->played);
        });
        spins.erase(0);
        QCOMPARE(spins, (std::set<std::int64_t>{1, 2, 8}));
    }

    void refusalsNameTheCauseAndWriteNothing_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("no ffmpeg") << "PATH=/nowhere $R render m -o a.mp4" << 1 << "package ffmpeg";
        QTest::newRow("ffmpeg fails") << "PATH=$PWD/bin $R render m -o a.mp4 --seed 1" + tiny << 1 << "No such codec";
        QTest::newRow("scenario") << "$R render m -o a.mp4 --scenario Lost" << 1 << "no scenario";
        QTest::newRow("stops") << "$R render m -o a.mp4 --stops 0,0,9" << 1 << "no stop 9";
        QTest::newRow("other file") << "$R render m -o notes.mp4" << 1 << "not an MP4";
        QTest::newRow("fps") << "$R render m -o a.gif --fps 60" << 2 << "1 to 50";
        QTest::newRow("screen") << "$R render m -o a.gif --screen rules" << 2 << "for a picture";
        QTest::newRow("picture") << "$R render m -o a.avi --seed 1" << 2 << "for a video";
        QTest::newRow("pdf") << "$R report m -o a.pdf --showreel" << 2 << ".html";
        QTest::newRow("too long") << "$R render m -o a.gif --fps 1 --size 8x8 $(seq -f --seed=%g 600)" << 1
                                  << "20 minutes";
    }

    void refusalsNameTheCauseAndWriteNothing()
    {
        QFETCH(QString, script);
        QFETCH(int, status);
        QFETCH(QString, message);
        const Studio studio;
        studio.write("notes.mp4", "my notes");
        studio.write("bin/ffmpeg", "#!/bin/sh\necho No such codec >&2\nexit 1\n");
        studio.run("chmod +x bin/ffmpeg");
        const QStringList before = studio.files();
        const ShellOutcome outcome = studio.run(script);
        QVERIFY2(outcome.err.contains(message.toUtf8()), outcome.err);
        QCOMPARE(outcome.status, status);
        QCOMPARE(studio.files(), before);
        QVERIFY(studio.read("notes.mp4") == "my notes");
    }

    void anInterruptionKeepsTheOldVideoAndLeavesNothing()
    {
        const Studio studio;
        studio.write("a.gif", "GIF89a, the old one");
        // An encoder that presses Ctrl-C on the program that started it, and then never ends.
        studio.write("bin/ffmpeg", "#!/bin/sh\nkill -INT $PPID\nexec sleep 600\n");
        const QStringList before = studio.files();
        const ShellOutcome outcome = studio.run(
            "chmod +x bin/ffmpeg; mkdir tmp; TMPDIR=$PWD/tmp PATH=$PWD/bin:$PATH $R render m -o a.gif --seed 1" + tiny);
        QVERIFY2(outcome.err.contains("interrupted"), outcome.err);
        QCOMPARE(outcome.status, 1);
        QCOMPARE(studio.files(), before);
        QVERIFY(studio.read("a.gif") == "GIF89a, the old one");
    }

    void aPageHoldsTheVideoThePaysTheRulesAndTheFigures()
    {
        const Studio studio;
        const ShellOutcome made = studio.run("$R report m -o a.html --seed 3" + tiny);
        QVERIFY2(made.status == 0, made.err);
        const QString page = QString::fromStdString(studio.read("a.html"));
        for (const char *part : {">Pay table</h2>", ">Rules</h2>", ">Summary</h2>", "<dd>500</dd>", "were chosen",
                                 "url(data:image/png;base64,iVBOR", "poster=\"data:image/jpeg;base64,/9j/",
                                 "title=\"&lt;script&gt;&quot;\"", "<h1>-i &lt;b&gt;&amp;concat:x</h1>"})
            QVERIFY2(page.contains(part), part);
        QVERIFY(!page.contains("<script"));
        QVERIFY(!page.contains(QRegularExpression("(src=\"|url\\()(?!data:)")));
        const QString video = page.section("data:video/mp4;base64,", 1).section('"', 0, 0);
        studio.write("a.mp4", QByteArray::fromBase64(video.toLatin1()).toStdString());
        QCOMPARE(studio.probe("a.mp4").value("streams")[0]["codec_name"].toString(), "h264");
    }

    void theEditorFilmsTickedRoundsOfTheLogOnUnsavedWork()
    {
        EditorDriver editor;
        editor.document().reset(Package{machineWith(maths)});
        editor.trigger("view.test");
        for (int rounds = 0; const char *stops : {"0,1,2", "0,0,1"}) {
            editor.type("forcedStops", stops);
            hurry(editor.player());
            ++rounds;
            QTRY_COMPARE_WITH_TIMEOUT(editor.find<QTableView>("log").model()->rowCount(), rounds, 20'000);
        }
        QStringList listed;
        bool couldSaveNothing = true;
        onDialog("rw::VideoDialog", [&](QDialog &dialog) {
            auto &list = editor.find<QListWidget>("rounds", &dialog);
            auto &save = editor.find<QPushButton>("saveVideo", &dialog);
            listed << list.item(0)->text() << list.item(1)->text();
            editor.find<QRadioButton>("chosenRounds", &dialog).click();
            couldSaveNothing = save.isEnabled();
            list.item(1)->setCheckState(Qt::Checked);
            editor.find<QComboBox>("format", &dialog).setCurrentIndex(2);
            for (const auto &[field, value] : {std::pair("width", 64), {"height", 36}, {"fps", 4}})
                editor.find<QSpinBox>(field, &dialog).setValue(value);
            answerFileDialog(editor.path("clip"));
            save.click();
        });
        editor.trigger("file.shareVideo");
        QCOMPARE(listed, (QStringList{"Round 1: wins 0 · forced", "Round 2: wins 2 · forced"}));
        QVERIFY(!couldSaveNothing);
        QVERIFY2(editor.notice().contains("clip.gif"), qPrintable(editor.notice()));
        QCOMPARE(QImage(editor.path("clip.gif")).size(), QSize(64, 36));
        QFile gif(editor.path("clip.gif"));
        QVERIFY(gif.open(QIODevice::ReadOnly) && gif.readAll().contains("Rounds: Round 2"));
        QVERIFY(scenariosOf(editor.document().package()).empty());
    }

    void theEditorCancelsAPageAndWritesNothing()
    {
        EditorDriver editor;
        bool stayedOpen = false;
        onDialog("rw::VideoDialog", [&](QDialog &dialog) {
            answerFileDialog(editor.path("page.html"));
            onDialog("QProgressDialog", [](QDialog &progress) { progress.findChild<QPushButton *>()->click(); });
            editor.find<QPushButton>("saveVideo", &dialog).click();
            stayedOpen = dialog.isVisible();
            dialog.reject();
        });
        editor.trigger("file.sharePage");
        QVERIFY(stayedOpen);
        QVERIFY(!QFile::exists(editor.path("page.html")));
    }
};

const Suite<VideoTest> suite;

} // namespace rw::test::video_test

#include "video_test.moc"
