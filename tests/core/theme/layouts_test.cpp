#include "core/base/decimal.h"
#include "core/base/text.h"
#include "core/formats/theme_json.h"
#include "core/theme/arranging.h"
#include "core/theme/layout_check.h"
#include "core/theme/layouts.h"
#include "core/theme/mechanic_parts.h"
#include "core/theme/skins.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::layouts_test {

using namespace std::string_literals;

namespace {

const Viewing upright{Orientation::Portrait};

Machine threeReels()
{
    return machineWith(R"("symbols": {"a": {}}, "reels": [["a"], ["a"], ["a"]], "lines": [[1, 1, 1]],)"
                       R"("pays": [{"run": "a", "pays": {"3": 5}}])");
}

Theme themeFrom(const std::string &id, const std::string &members)
{
    Theme theme{.id = id};
    Faults faults;
    readTheme(R"({"format": 2, )" + members + '}', theme, faults);
    if (!faults.empty())
        qFatal("%s", faults[0].message.c_str());
    return theme;
}

Rect rectOf(const Theme &theme, const std::string &id, const Viewing &viewing = {})
{
    return layOut(threeReels(), theme, viewing).find(id)->rect();
}

std::string warningsOf(const Theme &theme, const Machine &machine = threeReels())
{
    std::vector<std::string> messages;
    for (const Fault &fault : layoutWarnings(machine, theme, [](const Part &, Point) { return false; }))
        messages.push_back(fault.message);
    return joined(messages, "\n");
}

} // namespace

class LayoutsTest : public QObject
{
    Q_OBJECT

private slots:
    void theNearerShapeIsChosen()
    {
        QVERIFY(orientationFor({}, {.aspect = 1}) == Orientation::Landscape);
        QVERIFY(orientationFor({}, {.aspect = 0.9}) == Orientation::Portrait);
        const Theme tall = themeFrom("", R"("stage": {"width": 600, "height": 1000})");
        QVERIFY(!layOut(threeReels(), tall).isSecond);
        QCOMPARE(layOut(threeReels(), tall, {.aspect = 16.0 / 9}).width, 1280.0);
        QVERIFY(!layOut(threeReels(), themeFrom("", R"("stage": {"one_layout": true})"), {.aspect = 0.5}).isSecond);
    }

    void theDefaultPortraitLayoutSuitsThumbsOnAnyMachine()
    {
        for (const int reels : {1, 3, 6, 12}) {
            for (const int rows : {1, 4, 12}) {
                Machine machine = threeReels();
                machine.spin.reels.resize(size_t(reels));
                machine.rows.assign(size_t(reels), rows);
                machine.bets.amounts.resize(size_t(reels), Decimal(1));
                machine.features = {{"free", FreeSpin()}};
                if (rows > 1)
                    addEveryMechanic(machine, reels / 3);
                QCOMPARE(warningsOf({}, machine), "");
                const Layout layout = layOut(machine, {}, upright);
                for (const Part &part : layout.parts) {
                    const Rect rect = part.rect(), stage = layout.stage.grown(0.01);
                    QVERIFY2(!part.hasPlace()
                                 || (stage.contains({rect.x, rect.y}) && stage.contains({rect.right(), rect.bottom()})),
                             part.id.c_str());
                    QVERIFY2(part.kind != PartKind::Button || std::min(rect.width, rect.height) >= 80, part.id.c_str());
                }
            }
        }
    }

    void layoutsShareArtButNotPlaces()
    {
        Theme theme =
            themeFrom("", R"("parts": {"spin": {"x": 1100, "y": 600, "width": 160, "height": 80, "image": "a.png"},)"
                          R"("reels": {"x": 300, "y": 100, "width": 600, "height": 400},)"
                          R"("reel-frame": {"x": 270, "y": 80, "width": 660, "height": 440, "image": "b.png"}})");
        const Layout layout = layOut(threeReels(), theme, upright);
        QCOMPARE(layout.find("spin")->text("image"), "a.png");
        QCOMPARE(layout.find("spin")->rect().width / layout.find("spin")->rect().height, 2.0);
        QCOMPARE(layout.find("reel-frame")->rect().width / layout.find("reels")->rect().width, 1.1);
        const Theme look = theme;
        Arranger(theme, look, layout).place("spin", {10, 20, 100, 50});
        QVERIFY(rectOf(theme, "spin", upright) == (Rect{10, 20, 100, 50}));
        QVERIFY(rectOf(theme, "spin") == rectOf(look, "spin"));
    }

    void anchorsFollowTheWindow()
    {
        Theme theme = themeFrom(
            "", R"("parts": {)"
                R"("a": {"kind": "image", "x": 10, "y": 10, "width": 50, "height": 50, "anchor_x": "left"},)"
                R"("b": {"kind": "image", "x": 1200, "y": 10, "width": 50, "height": 50, "anchor_x": "right"}})");
        const Viewing wide{.aspect = 1680.0 / 720}, tablet{.aspect = 4.0 / 3};
        QCOMPARE(rectOf(theme, "a", wide).x, 10.0);
        QCOMPARE(rectOf(theme, "b", wide).x, 1600.0);
        QCOMPARE(rectOf(theme, "reels", wide).centre().x, 840.0);
        QVERIFY(rectOf(theme, "backdrop", wide) == (Rect{0, 0, 1680, 720}));
        QCOMPARE(rectOf(theme, "deck", tablet).bottom(), 960.0);
        QCOMPARE(rectOf(theme, "bet-0", tablet).y, rectOf(theme, "bet-0").y + 240);

        const Theme look = theme;
        const Layout layout = layOut(threeReels(), look, wide);
        Arranger(theme, look, layout).move({"b"}, -30, 0);
        QCOMPARE(rectOf(theme, "b").x, 1170.0);
    }

    void aBackdropWithTheFramePaintedInStaysInRegister()
    {
        const Theme theme =
            themeFrom("", R"("parts": {"backdrop": {"image": "a.png"}, "reel-frame": {"hidden": true}})");
        for (const Viewing &viewing : {Viewing{.aspect = 2.4}, Viewing{.aspect = 0.5}}) {
            const Rect reels =
                rectOf(theme, "reels", viewing).mapped(rectOf(theme, "backdrop", viewing), {0, 0, 1280, 720});
            QCOMPARE(reels.x, rectOf(theme, "reels").x);
            QCOMPARE(reels.bottom(), rectOf(theme, "reels").bottom());
        }
    }

    void controlsOutOfReachAreNamed()
    {
        QCOMPARE(warningsOf(themeFrom("", R"("parts": {"spin": {"portrait": {"x": 700}}})")),
                 "\"Spin button\" is off the stage in the portrait layout");
        const std::string lid =
            R"("parts": {"lid": {"kind": "image", "x": 1100, "y": 630, "width": 180, "height": 90, )";
        QCOMPARE(warningsOf(themeFrom("", lid + R"("fill": "panel"}})")),
                 "\"Spin button\" is covered by \"lid\" in the landscape layout");
        // moc loses its way at a # in a raw string.
        QCOMPARE(warningsOf(themeFrom("", lid + "\"fill\": \"#00000020\"}}")), "");
        QCOMPARE(warningsOf(themeFrom("", lid + R"("fill": "panel", "screen": "win"}})")), "");
    }

    void aPortraitSkinStaysUprightInFreeSpinsAndCanBeLaidOutAfresh()
    {
        Package package{
            threeReels(),
            {themeFrom("day", R"("stage": {"free_spin_skin": "night"}, "parts": {"spin": {"x": 1100, "y": 600}})"),
             themeFrom("night", R"("inherits": "day")"),
             themeFrom("tall", R"("inherits": "day", "stage": {"width": 720, "height": 1280})")}};
        package.themes[1][Section::Palette]["accent"] = "#00f"s;
        QVERIFY(!warningsOf(package.look("tall")).empty());
        layOutAfresh(package.themes[2], package.look("day"), package.machine,
                     layOut(package.machine, package.look("tall")));
        QCOMPARE(warningsOf(package.look("tall")), "");
        const Theme free = freeSpinLook(package, "tall");
        QCOMPARE(free[Section::Palette].text("accent"), "#00f");
        QCOMPARE(layOut(package.machine, free).height, 1280.0);
        QVERIFY(rectOf(free, "spin") == rectOf(package.look("tall"), "spin"));
    }

    void aSkinKeepsItsBackdropWhenItsParentsIsReplaced()
    {
        Package before{
            threeReels(),
            {themeFrom(
                 "day",
                 R"("parts": {"backdrop": {"image": "a.png", "portrait": {"image": "b.png"}}, "deck": {"image": "c.png"}})"),
             themeFrom("night", R"("inherits": "day")")}};
        before.themes[1].files = {{"a.png", makeAsset("a")}, {"b.png", makeAsset("b")}};
        Package after = before;
        after.themes[0].part("backdrop").properties["image"] = "new.png"s;
        after.themes[0].part("deck").properties["image"] = "new.png"s;
        keepSkinsFiles(before, after);
        const Theme night = after.look("night");
        QCOMPARE(layOut(after.machine, night).find("backdrop")->text("image"), "a.png");
        QCOMPARE(layOut(after.machine, night, upright).find("backdrop")->text("image"), "b.png");
        QCOMPARE(night.findPart("deck")->properties.text("image"), "new.png");
    }

    void aFileBecomesFormatTwoOnlyWhenItMust()
    {
        Theme theme;
        Faults faults;
        readTheme(R"({"format": 1, "parts": {"spin": {"x": 5}}})", theme, faults);
        theme.part("spin").properties["x"] = 6.0;
        QCOMPARE(themeText(theme), R"({"format": 1, "parts": {"spin": {"x": 6}}})");
        theme.part("spin").layouts.portrait["x"] = 7.0;
        theme.stages.portrait["height"] = 1500.0;
        theme.symbols["a"].animations["win"].frames = {{"a.gif", {1, 2, 3, 4}, 50, 3, true, {5, 6, 7, 8}}};
        theme.pairings["A.gif"] = {"win", "a.gif", "12"};
        Theme reread;
        readTheme(themeText(theme), reread, faults);
        QVERIFY(faults.empty() && themeText(theme).find(R"("format": 2)") != std::string::npos);
        reread.source = theme.source;
        QVERIFY(reread == theme);
    }
};

const Suite<LayoutsTest> suite;

} // namespace rw::test::layouts_test

#include "layouts_test.moc"
