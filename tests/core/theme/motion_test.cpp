#include "core/formats/theme_json.h"
#include "core/theme/clip_presets.h"
#include "core/theme/emitter_presets.h"
#include "core/theme/file_uses.h"
#include "core/theme/motion_edits.h"
#include "core/theme/package.h"
#include "core/theme/particles.h"
#include "core/theme/pose.h"
#include "core/theme/sequences.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::motion_test {

using namespace std::string_literals;

namespace {

/// `members` has single quotes for double ones.
Theme themeOf(QString members, Faults &faults)
{
    Theme theme;
    readTheme(members.prepend("{'format': 2, ").append('}').replace('\'', '"').toStdString(), theme, faults);
    return theme;
}

Theme themeOf(const QString &members)
{
    Faults faults;
    Theme theme = themeOf(members, faults);
    QTest::qVerify(faults.empty(), "faults.empty()", faults.empty() ? "" : faults[0].describe().c_str(), __FILE__,
                   __LINE__);
    return theme;
}

Choreography clipsFrom(const QString &list)
{
    return Choreography(themeOf("'parts': {'title': {'clips': " + list + "}}").parts[0].clips);
}

Machine barMachine()
{
    return machineWith(QString("'symbols': {'bar': {}}, 'reels': [['bar'], ['bar'], ['bar']], 'lines': [[1, 1, 1]],"
                               "'pays': [{'run': 'bar', 'pays': {'3': 1}}]")
                           .replace('\'', '"')
                           .toStdString());
}

const QString everything =
    "'symbols': {'bar': {'pivot_y': 1, 'clips': [{'on': 'win', 'preset': 'pop', 'strength': 2}],"
    "  'layers': [{'id': 'wing', 'image': 'wing.svg', 'behind': true, 'clips': [{'preset': 'sway', 'speed': 3}]}]}},"
    "'parts': {'body': {'kind': 'image', 'x': 20, 'y': 300, 'width': 100, 'height': 200, 'group': 'hero'},"
    "  'arm': {'kind': 'image', 'x': 70, 'y': 350, 'width': 50, 'height': 20, 'parent': 'body', 'clips': [{'on':"
    "    ['win:bar', 'tier'], 'play': 'hold', 'delay': 40, 'rotation': [[100, 9, 'back'], [200, 0, [0.1, 2, 0.5, 1]]],"
    "    'sounds': [[10, 'yay.ogg']]}]},"
    "  'snow': {'kind': 'emitter', 'preset': 'snow', 'on': 'idle land:bar', 'rate': 9}},"
    "'groups': {'hero': {'pivot_y': 1, 'clips': [{'preset': 'bob'}]}},"
    "'tiers': [{'id': 'nice', 'stakes': 5, 'text': 'NICE', 'sound': 'nice.ogg', 'clips': [{'preset': 'pulse'}]}],"
    "'features': {'free': {'music': 'free.ogg', 'intro': {'image': 'intro.svg', 'time': 900}}}";

} // namespace

class MotionTest : public QObject
{
    Q_OBJECT

private slots:
    void allOfItIsWrittenAsItWasRead()
    {
        Theme theme = themeOf(everything), again;
        theme.source.reset();
        Faults faults;
        readTheme(themeText(theme), again, faults);
        again.source.reset();
        QVERIFY(faults.empty() && again == theme);
        QVERIFY(QString::fromStdString(themeText(theme)).contains("\"format\": 2"));
        QCOMPARE(theme.tiers[0].clips[0].on, std::vector{"tier"s});
        QStringList files;
        for (const FileUse &use : fileUses(theme))
            files << QString::fromStdString(use.file);
        QCOMPARE(files, QStringList({"yay.ogg", "wing.svg", "nice.ogg", "free.ogg", "intro.svg"}));
    }

    void whatIsFaultyOrPastALimitIsRefused_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("fault");
        const auto clip = [](const QString &text) { return "'parts': {'title': {'clips': [" + text + "]}}"; };
        QStringList keys;
        for (int time = 0; time <= mostKeysInTrack; ++time)
            keys << QString("[%1, 0]").arg(time);
        QTest::newRow("keys") << clip("{'x': [" + keys.join(',') + "]}")
                              << "there are 257 keys in one track and the limit is 256";
        QTest::newRow("clips") << clip(QStringList(33, "{}").join(',')) << "there are 33 clips and the limit is 32";
        QTest::newRow("order") << clip("{'x': [[5, 0], [5, 1]]}") << "each key must be later than the one before";
        QTest::newRow("key") << clip("{'x': [5]}") << "a key is [time, value]";
        QTest::newRow("curve") << clip("{'x': [[5, 1, [1, 2]]]}") << "a curve is";
        QTest::newRow("moment") << clip("{'on': 'tiers:big'}") << "did you mean \"tier\"";
        QTest::newRow("emitter's moment") << "'parts': {'win-particles': {'on': 'win lnad'}}" << "is not a moment";
        QTest::newRow("particles") << "'parts': {'a': {'kind': 'emitter', 'preset': 'snow', 'rate': 100}}"
                                   << "900 particles would be alive at once and the limit is 400";
        QTest::newRow("circle") << "'parts': {'title': {'parent': 'deck'}, 'deck': {'parent': 'title'}}"
                                << "would be its own parent";
        QTest::newRow("tiers") << "'tiers': [{'id': 'a'}, {'id': 'a'}]" << "is used twice";
    }

    void whatIsFaultyOrPastALimitIsRefused()
    {
        QFETCH(QString, members);
        QFETCH(QString, fault);
        Faults faults;
        themeOf(members, faults);
        QVERIFY(hasErrors(faults));
        QVERIFY2(QString::fromStdString(faults[0].message).contains(fault), faults[0].message.c_str());
        QVERIFY(faults[0].line > 0);
    }

    void everyEasingRunsFromOneKeyToTheNext()
    {
        for (int kind = 0; kind <= int(Easing::Kind::Curve); ++kind) {
            const Easing easing{Easing::Kind(kind), {0.3, 0, 0.7, 1}};
            QVERIFY(std::abs(eased(easing, 1e-6)) < 1e-3);
            QVERIFY(easing.kind == Easing::Kind::Step || std::abs(eased(easing, 1 - 1e-6) - 1) < 1e-3);
        }
        QVERIFY(std::abs(eased({Easing::Kind::Curve, {0.25, 0.25, 0.75, 0.75}}, 0.3) - 0.3) < 1e-5);
        QCOMPARE(valueAt(Channel::Scale, {{100, 3, {Easing::Kind::Linear}}}, 50), 2.0);
    }

    void clipsOverlapAndReturnToIdle()
    {
        const Choreography clips = clipsFrom("[{'x': [[1000, 10, 'linear']]}, {'on': 'win', 'x': [[100, 5, 'linear']]},"
                                             "{'on': 'tier:big', 'play': 'hold', 'scale': [[100, 2]]}]");
        const std::vector<Occurrence> log{{"win:bar", 100, 120}, {"tier:big", 100, 600}, {"tier:bigger", 600}};
        const auto at = [&](double time) { return clips.poseAt({log, time, time}); };
        QCOMPARE(at(50).x, 0.5);
        QCOMPARE(at(150).x, 4.0);
        QCOMPARE(at(500).scaleX, 2.0);
        QVERIFY(at(700).scaleX > 1 && at(700).scaleX < 2);
        QCOMPARE(at(1900), (Pose{.x = 9}));
        QVERIFY(clips.isBusy({log, 700}) && !clips.isBusy({log, 900}));
        QCOMPARE(clips.poseAt({log, 150, 150, true}), (Pose{.presence = 1}));
    }

    void aSymbolPlaysOnlyInTheCellsConcerned()
    {
        const Choreography clips(usualSymbolClips());
        const MotionTime time{{{"land:bar", 0, 0, {{1, 2}}}}, 90};
        QVERIFY(clips.poseAt(time, CellPlace{1, 2}).scaleY < 0.9);
        QCOMPARE(clips.poseAt(time, CellPlace{1, 1}), Pose());
    }

    void aBakedPresetPlaysTheSame()
    {
        for (const ClipPreset &preset : clipPresets()) {
            const Clip clip{.on = {"win"}, .preset = preset.keyword, .strength = 1.5, .speed = 0.5};
            Clip baked = clip;
            bakePreset(baked);
            QVERIFY(baked.preset.empty() && !flashesTooFast(clip, Channel::Opacity));
            bool moved = false;
            for (double now = 0; now < 9000; now += 170) {
                const MotionTime time{{{"win:bar"}}, now};
                const Pose pose = Choreography({clip}).poseAt(time);
                QCOMPARE(Choreography({baked}).poseAt(time), pose);
                moved = moved || pose != Pose{.presence = pose.presence};
            }
            QVERIFY2(moved, preset.keyword.c_str());
        }
    }

    void nothingFlashesMoreThanThreeTimesASecond_data()
    {
        QTest::addColumn<QString>("clip");
        QTest::addColumn<bool>("warns");
        QTest::newRow("a quick loop") << "{'opacity': [[50, 0], [100, 1]]}" << true;
        QTest::newRow("a hurried preset") << "{'preset': 'flicker', 'speed': 10, 'strength': 5}" << true;
        QTest::newRow("a slow loop") << "{'opacity': [[200, 0], [400, 1]]}" << false;
        QTest::newRow("a quick moment") << "{'on': 'reel_stop', 'opacity': [[30, 0], [60, 1]]}" << false;
        QTest::newRow("a quick lasting moment") << "{'on': 'win', 'opacity': [[30, 0], [60, 1]]}" << false;
    }

    void nothingFlashesMoreThanThreeTimesASecond()
    {
        QFETCH(QString, clip);
        const Theme theme = themeOf("'parts': {'title': {'clips': [" + clip + "]}}");
        QTEST(!motionWarnings(theme).empty(), "warns");
        const Choreography clips(theme.parts[0].clips);
        MotionTime time;
        for (int start = 0; start < 3000; start += 80)
            time.occurrences.insert(time.occurrences.end(), {{"reel_stop:0", 1.0 * start, 1.0 * start},
                                                             {"win:bar", 1.0 * start, start + 80.0}});
        int flashes = 0;
        for (bool wasDim = false; time.now < 3000; time.ambient = time.now += 2) {
            const bool isDim = clips.poseAt(time).opacity < 0.85;
            flashes += isDim && !wasDim;
            wasDim = isDim;
        }
        QVERIFY2(flashes <= 9, QByteArray::number(flashes));
    }

    void particlesFollowFromTheTimeAlone()
    {
        for (const EmitterPreset &preset : emitterPresets()) {
            const Emitter emitter(Part{.id = "e",
                                       .kind = PartKind::Emitter,
                                       .properties = withEmitterPreset({{"preset", preset.keyword}, {"on", "win"s}})});
            const auto at = [&](double now) { return emitter.particlesAt({{{"win:bar", 100, 3000}}, now}, {}); };
            QVERIFY(at(99).empty() && at(20000).empty() && !at(1500).empty());
            QVERIFY(std::ssize(at(2900)) <= liveParticles(preset.properties) + 1);
            // Each goes on from where it was.
            const std::vector<Particle> later = at(1501);
            for (const Particle &particle : at(1500)) {
                const auto same = std::ranges::find(later, particle.lot, &Particle::lot);
                QVERIFY(same == later.end() || std::hypot(same->at.x - particle.at.x, same->at.y - particle.at.y) < 2);
            }
            QVERIFY(emitter.particlesAt({{{"win:bar"}}, 500, 500, true}, {}).empty());
        }
    }

    void aChildKeepsItsPlaceOnItsParentInEveryLayout()
    {
        const Theme theme = themeOf(everything);
        for (const double aspect : {0.45, 0.5625, 1.5, 2.4}) {
            const Layout layout = layOut(barMachine(), theme, {.aspect = aspect});
            const Rect body = layout.find("body")->rect(), arm = layout.find("arm")->rect();
            QVERIFY(std::abs(arm.x - body.centre().x) < 1e-6 && std::abs(arm.y - body.y - body.height / 4) < 1e-6);
            QVERIFY(std::abs(layout.find("arm")->zoom - arm.width / 50) < 1e-6);
        }
    }

    void editsStartFromWhatIsInheritedAndFollowNewNames()
    {
        Package package{barMachine(), {themeOf(everything), Theme{.id = "skin", .inherits = "base"}}};
        package.themes[0].id = "base";
        const ClipOwner symbol{ClipOwner::Kind::Symbol, "bar"};
        Clips &clips = editClips(package.themes[1], package.look("skin"), symbol);
        QCOMPARE(clips.size(), 2U);
        setKey(clips[0], Channel::Scale, 140, 3);
        QCOMPARE(clipsOf(package.look("skin"), symbol)[0].tracks.at(Channel::Scale)[0].value, 3.0);
        QCOMPARE(clipsOf(package.look("base"), symbol)[0].preset, "pop"s);

        renameSymbol(package, "bar", "gold bar");
        QCOMPARE(package.themes[0].findPart("arm")->clips[0].on[0], "win:gold bar"s);
        QCOMPARE(momentsIn(package.themes[0].findPart("snow")->properties.text("on")),
                 std::vector({"idle"s, "land:gold bar"s}));
        QCOMPARE(cardOf(package.look("skin"), "intro:free").properties.number("time"), 900.0);
    }
};

const Suite<MotionTest> suite;

} // namespace rw::test::motion_test

#include "motion_test.moc"
