#include "core/base/decimal.h"
#include "core/base/text.h"
#include "core/features/pick/pick.h"
#include "core/features/wheel/wheel.h"
#include "core/theme/arranging.h"
#include "core/theme/markup.h"
#include "core/theme/motion_schemas.h"
#include "core/theme/package.h"
#include "core/theme/snapping.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::theme_test {

namespace {

Machine smallMachine()
{
    QString members = "'symbols': {'bar': {}}, 'reels': [['bar'], ['bar'], ['bar']], 'lines': [[1, 1, 1]],"
                      "'pay_scale': 0.5, 'pays': [{'run': 'bar', 'pays': {'2': 5, '3': 20}}]";
    return machineWith(members.replace('\'', '"').toStdString());
}

/// A theme with the three added pictures a, b and c.
struct Studio {
    Studio()
    {
        theme.parts = {{"a", PartKind::Image, placeOf({0, 0, 10, 10})},
                       {"b", PartKind::Image, placeOf({15, 20, 20, 10})},
                       {"c", PartKind::Image, placeOf({90, 40, 10, 10})}};
    }
    Layout now() const { return layOut(smallMachine(), theme); }
    Rect rect(const std::string &id) const { return now().find(id)->rect(); }
    Arranger arranger()
    {
        look = theme;
        layout = now();
        return {theme, look, layout};
    }

    Theme theme, look;
    Layout layout;
};

} // namespace

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void aChangeToPropertiesLeavesTheirCopiesAlone()
    {
        const Properties original{{"x", 1.0}, {"y", 2.0}};
        std::vector<Properties> copies(6, original);
        copies[0]["x"] = 5.0;
        copies[1].erase("x");
        copies[2].overlay({{"x", 5.0}});
        copies[3].underlay({{"x", 5.0}, {"width", 3.0}});
        copies[4].edited().clear();
        copies[5] = {};
        copies[5].overlay(original);
        copies[5]["y"] = 7.0;
        QVERIFY(original == Properties({{"x", 1.0}, {"y", 2.0}}));
        QVERIFY(copies[0] == copies[2] && copies[0].number("x") == 5);
        QVERIFY(copies[1] == Properties({{"y", 2.0}}));
        QVERIFY(copies[3] == Properties({{"x", 1.0}, {"y", 2.0}, {"width", 3.0}}));
        QVERIFY(copies[4].empty());
        QCOMPARE(copies[5].number("y"), 7);
    }

    void theKeysThatCompileAreThoseOfTheSchemas()
    {
        std::vector<Schema> schemas{symbolSchema(), symbolLayerSchema(), tierSchema(), cardSchema(),
                                    featureLookSchema()};
        for (size_t section = 0; section < sectionCount; ++section)
            schemas.push_back(schemaOf(Section(section)));
        for (const std::string &id : builtInPartIds())
            schemas.push_back(schemaOf(*builtInKind(id), id));
        std::array<QStringList, std::variant_size_v<Value>> keys;
        for (const Schema &schema : schemas) {
            for (const PropertySpec &spec : schema) {
                // These are only ever named by a reel's number.
                if (!spec.key.starts_with("reel_stop_"))
                    keys[spec.fallback.index()] << QString::fromStdString(spec.key);
            }
        }
        const std::array listed{propertyKeys<bool>, propertyKeys<double>, propertyKeys<std::string>};
        for (size_t type = 0; type < keys.size(); ++type) {
            keys[type].removeDuplicates();
            keys[type].sort();
            QCOMPARE(QString::fromStdString(std::string(listed[type])).split(' ', Qt::SkipEmptyParts), keys[type]);
        }
        static_assert(NumberKey::isListed("line_width") && !NumberKey::isListed("line_widht")
                      && !NumberKey::isListed("line") && !NumberKey::isListed("image"));
    }

    void anyShapeStaysOnTheStage_data()
    {
        QTest::addColumn<double>("width");
        QTest::addColumn<double>("height");
        QTest::newRow("landscape") << 1280.0 << 720.0;
        QTest::newRow("square") << 832.0 << 832.0;
        QTest::newRow("portrait") << 720.0 << 1280.0;
    }

    void anyShapeStaysOnTheStage()
    {
        QFETCH(double, width);
        QFETCH(double, height);
        Theme theme;
        theme[Section::Stage] = {{"width", width}, {"height", height}};
        Machine machine = smallMachine();
        machine.spin.cascade = Cascade{{1, 2}};
        machine.features = {{"a", FreeSpin()}, {"b", Bonus(Wheel())}, {"c", Bonus(Pick())}};
        const Rect stage = Rect{0, 0, width, height}.grown(0.01);
        for (int reels = 1; reels <= 12; ++reels) {
            machine.bets.amounts.emplace_back(reels + 1);
            for (int rows = 1; rows <= 12; ++rows) {
                machine.spin.reels.resize(size_t(reels));
                machine.rows.assign(size_t(reels), rows);
                const Layout layout = layOut(machine, theme);
                for (const Part &part : layout.parts) {
                    QVERIFY2(!part.hasPlace() || stage.united(part.bounds()).width <= stage.width + 1e-6,
                             part.id.c_str());
                    QVERIFY2(!part.hasPlace() || stage.united(part.bounds()).height <= stage.height + 1e-6,
                             part.id.c_str());
                }
                QVERIFY(layout.find("reels")->rect().contains(layout.cellCentre(reels - 1, rows - 1, rows)));
                QVERIFY(layout.find("reels")->rect().bottom() <= layout.find("deck")->rect().y);
            }
        }
    }

    void childrenFollowTheirParent()
    {
        Studio studio;
        studio.arranger().place("reel-0", {100, 100, 50, 50});
        const double before = studio.rect("reel-1").x;
        studio.arranger().move({"reels", "reel-0"}, 10, 0);
        QCOMPARE(studio.rect("reel-0").x, 110.0);
        QVERIFY(std::abs(studio.rect("reel-1").x - before - 10) < 0.02);
    }

    void aligningAndDistributing()
    {
        Studio studio;
        studio.arranger().distribute({"a", "b", "c"}, true);
        QCOMPARE(studio.rect("b").x, 40.0);
        studio.arranger().group({"a", "b"});
        QCOMPARE(joined(withGroups(studio.now(), {"b"}), " "), "a b");
        studio.arranger().align({"a", "b", "c"}, Arranger::Edge::Bottom);
        QCOMPARE(studio.rect("a").y, 20.0);
        QCOMPARE(studio.rect("b").y, 40.0);
        studio.arranger().align({"c"}, Arranger::Edge::Right);
        QCOMPARE(studio.rect("c").right(), studio.now().width);
        studio.theme.part("a").properties["locked"] = true;
        studio.arranger().move({"a"}, 5, 5);
        QCOMPARE(studio.rect("a").x, 0.0);
    }

    void addingRemovingAndRestacking()
    {
        Studio studio;
        QCOMPARE(studio.arranger().add(copiesOf(studio.now(), {"a"}).at(0)), "a-2");
        studio.arranger().restack({"c"}, -1);
        QCOMPARE(studio.now().parts[0].id, "c");
        studio.arranger().remove({"c", "spin"});
        QVERIFY(!studio.now().find("c"));
        QVERIFY(studio.now().find("spin")->properties.flag("hidden"));
    }

    void aPartSentBackLeavesTheScreensOverTheGame()
    {
        Studio studio;
        studio.theme.order = {"backdrop", "a", "b", "c", "reel-frame", "reels"};
        const std::vector<Part> parts = studio.now().parts;
        const auto depth = [&](const char *id) { return std::ranges::find(parts, id, &Part::id) - parts.begin(); };
        QVERIFY(depth("c") < depth("reels"));
        for (const char *id : {"reels", "reel-2", "title", "message"})
            QVERIFY2(depth(id) < depth("paytable"), id);
    }

    void snappingPrefersBoxesToTheGrid()
    {
        const Snapper snapper{{{100, 0, 50, 50}}, 5, 16};
        QCOMPARE(snapper.snap({97, 126}, true).shift, -1.0);
        QCOMPARE(snapper.snap({97, 126}, true).guide.value(), 125.0);
        QCOMPARE(snapper.snap({97, 126}, false).shift, -1.0);
        QVERIFY(!snapper.snap({97, 126}, false).guide);
        QVERIFY(resized({0, 0, 20, 10}, {-1, -1}, {-20, 5}, true) == (Rect{-20, -10, 40, 20}));
        QVERIFY(resized({0, 0, 20, 10}, {1, 0}, {-50, 0}, false) == (Rect{0, 0, 4, 10}));
    }

    void markupIsParsed()
    {
        using Kind = MarkupItem::Kind;
        const std::vector<MarkupLine> expected{
            {{Kind::Symbol, "bar"}, {Kind::Blank}, {Kind::Symbol, "a b"}, {Kind::Text, "@"}, {Kind::Pay, "", 0, 2}},
            {{Kind::Wrap}},
            {{Kind::Lines, "", 1, 5}}};
        QVERIFY(parseMarkup("@bar@X@{a b}@@@pay(0, 2)\r\n@wrap\n@1 5") == expected);
        QCOMPARE(withSymbolsRenamed("@bar @bars @@bar @bar", {{"bar", "X"}}), "@{X} @bars @@bar @{X}");
    }

    void typedPaysAreHeldToTheMaths()
    {
        const Machine machine = smallMachine();
        QCOMPARE(livePay(machine, 0, 2)->text(), "2.5");
        QCOMPARE(livePay(machine, 0, 0)->text(), "10");
        QCOMPARE(joined(markupWarnings("@bar @bar pays 2.5\n@bar @bar @bar pays 20\n@bra\n@pay(1)", machine), "\n"),
                 "line 2 of the page: it says 20, but the maths pays 10\n"
                 "line 3 of the page: unknown symbol \"bra\"; did you mean \"bar\"?\n"
                 "line 4 of the page: rule 1 has no such pay");
    }

    void skinsOutliveChangesToTheirParent()
    {
        Package package{smallMachine(), {{.id = "day"}, {.id = "night", .inherits = "day"}}};
        package.themes[0].symbols["bar"].properties["name"] = std::string("Gold");
        renameSymbol(package, "bar", "ingot");
        changeThemeId(package, "day", "noon");
        QCOMPARE(package.theme().id, "noon");
        removeTheme(package, "noon");
        QCOMPARE(package.look().symbolName("ingot"), "Gold");
        QCOMPARE(themeWithSymbols(package.look(), {{"coin", "ingot"}}).symbolName("coin"), "Gold");
    }
};

const Suite<ThemeTest> suite;

} // namespace rw::test::theme_test

#include "theme_test.moc"
