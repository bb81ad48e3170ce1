#include "editor/art/slice_field.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"
#include "tests/ui_support/player_table.h"

#include <QBuffer>
#include <QComboBox>
#include <QPainter>

namespace rw::test::styling_test {

using namespace std::string_literals;

namespace {

AssetRef drawn(QSize size, const QColor &ground, const QList<std::pair<QRect, QColor>> &patches = {})
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(ground);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const auto &[rect, colour] : patches)
        painter.fillRect(rect, colour);
    painter.end();
    QBuffer png;
    image.save(&png, "png");
    return makeAsset(png.data().toStdString());
}

/// The box round the pixels of that colour.
QRect areaOf(const QImage &image, const QColor &colour)
{
    QRect area;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            area |= image.pixel(x, y) == colour.rgb() ? QRect(x, y, 1, 1) : QRect();
    }
    return area;
}

Package withSign(PartKind kind, const Properties &style)
{
    Package package{machineWith(fruit + plainPays)};
    package.themes[0].parts.push_back({"sign", kind, placeOf({0, 100, 300, 100})});
    package.themes[0].parts.back().properties.overlay(style);
    return package;
}

} // namespace

class StylingTest : public QObject
{
    Q_OBJECT

    Document &document() { return m_editor->document(); }
    Rect rect(const std::string &id) { return document().layout().find(id)->rect(); }
    QImage picture(const std::string &screen = "game") { return renderScreen(document().package(), {}, screen); }
    void open(const Package &package)
    {
        m_editor->window().storage().adoptCopy(package);
        m_editor->window().stage().showScreen("game");
    }

    std::unique_ptr<EditorDriver> m_editor;

private slots:
    void initTestCase()
    {
        m_editor = std::make_unique<EditorDriver>();
        m_editor->trigger("view.art");
    }
    void cleanupTestCase() { m_editor.reset(); }
    void init() { failOnWarnings(); }

    void eachLayoutIsArrangedByItself()
    {
        open(withSign(PartKind::Image, {{"fill", "accent"s}}));
        const Rect wide = rect("spin");
        m_editor->choose("shapes", 1);
        QCOMPARE(m_editor->player().look()->size(), QSizeF(720, 1280));
        Canvas &canvas = m_editor->canvas();
        dragMouse(canvas, canvas.toView(rect("spin").centre()), canvas.toView({715, 600}), Qt::AltModifier);
        QVERIFY(std::abs(rect("spin").centre().y - 600) < 4);
        QCOMPARE(m_editor->undoSteps(), 1);
        m_editor->type("radius", "3");
        m_editor->click("layoutOnly");
        m_editor->type("border_width", "9");
        m_editor->click("layoutOnly");
        QCOMPARE(document().layout().find("spin")->number("border_width"), 9.0);
        m_editor->trigger("stage.otherLayout");
        QVERIFY(rect("spin") == wide);
        QCOMPARE(document().layout().find("spin")->number("radius"), 3.0);
        QCOMPARE(document().layout().find("spin")->number("border_width"), 2.5);
        QTRY_VERIFY(std::ranges::any_of(m_editor->window().analyst().faults(), [](const Fault &fault) {
            return fault.message.ends_with("off the stage in the portrait layout");
        }));

        m_editor->choose("shapes", m_editor->find<QComboBox>("shapes").count() - 1);
        QCOMPARE(m_editor->player().look()->size(), QSizeF(1680, 720));
        document().select({"sign"});
        m_editor->type("x", "20");
        QCOMPARE(rect("sign").x, 220.0);
        m_editor->choose("anchor_x", 1);
        QCOMPARE(rect("sign").x, 20.0);
    }

    void aNewSizeOffersToScaleEverything()
    {
        open(withSign(PartKind::Text, {{"font_size", 20.0}}));
        QVERIFY(m_editor->window().findChild<QWidget *>("scaleParts")->isHidden());
        m_editor->type("width", "1920");
        m_editor->type("height", "1080");
        m_editor->click("scaleParts");
        QVERIFY(rect("sign") == (Rect{0, 150, 450, 150}));
        QCOMPARE(document().layout().find("sign")->number("font_size"), 30.0);
        QVERIFY(m_editor->window().findChild<QWidget *>("scaleParts")->isHidden());
        m_editor->undo();
        QCOMPARE(rect("sign").width, 300.0);
    }

    void nineSliceBordersAreDragged()
    {
        Package package = withSign(PartKind::Image, {{"image", "a.png"s}, {"fit", "slice"s}});
        package.themes[0].files["a.png"] = drawn({60, 60}, Qt::red, {{{20, 20, 20, 20}, Qt::green}});
        open(package);
        QVERIFY(QRect(20, 120, 260, 60).contains(areaOf(picture(), Qt::green)));
        QCOMPARE(areaOf(picture(), Qt::red), QRect(0, 100, 300, 100));
        QVERIFY(areaOf(picture(), Qt::green).width() > 240);
        document().select({"sign"});
        auto &field = m_editor->find<SliceField>("sliceBorders");
        QCoreApplication::processEvents();
        const QPointF left = field.borderLine(0).center(), right = field.borderLine(2).center();
        dragMouse(field, left, left - (right - left) / 2);
        QCOMPARE(document().layout().find("sign")->number("slice_left"), 10.0);
        QCOMPARE(document().layout().find("sign")->number("slice_top"), 20.0);
        QCOMPARE(m_editor->undoSteps(), 1);
    }

    void aClickGoesThroughTransparentPixels()
    {
        Package package = withSign(PartKind::Image, placeOf({200, 50, 900, 550}));
        package.themes[0].part("sign").properties["image"] = "a.png"s;
        package.themes[0].files["a.png"] = drawn({90, 55}, Qt::red, {{{10, 10, 70, 35}, Qt::transparent}});
        open(package);
        for (const auto &[point, id] : {std::pair(Point{640, 330}, "reels"), std::pair(Point{640, 130}, "sign")}) {
            document().select({});
            QTest::mouseClick(&m_editor->canvas(), Qt::LeftButton, {}, m_editor->canvas().toView(point).toPoint());
            QCOMPARE(document().selection(), PartIds{id});
        }
    }

    void symbolsAreTrimmedAndEvenedOut()
    {
        Package package{machineWith(fruit + plainPays)};
        Theme &theme = package.themes[0];
        theme.files = {{"c.png", drawn({100, 100}, Qt::transparent, {{{4, 4, 40, 40}, Qt::green}})},
                       {"d.png", drawn({80, 80}, Qt::blue)}};
        theme.symbols["a"].properties["image"] = "c.png"s;
        theme.symbols["b"].properties["image"] = "d.png"s;
        open(package);
        m_editor->showPanel("symbols");
        m_editor->trigger("evenOutSymbols");
        QTRY_COMPARE(m_editor->undoSteps(), 1);
        const QImage image = renderScreen(document().package(), {}, "game", parseStops("1,7,7"));
        const QRect small = areaOf(image, Qt::green), large = areaOf(image, Qt::blue);
        QVERIFY(large.width() > 100 && std::abs(small.width() - large.width()) <= 8);
        QVERIFY(std::abs(small.center().x() - large.center().x()) <= 2);
    }

    void aBannersPictureKeepsItsOwnWords()
    {
        Package package{machineWith(withFeature(R"({"kind": "free_spin"})"))};
        package.themes[0].files["a.png"] = drawn({56, 23}, Qt::green);
        open(package);
        m_editor->showPanel("layers");
        document().select({"banner"});
        m_editor->chooseFromMenu("image", "a.png");
        const QImage banner = picture("banner").copy(toQRect(rect("banner").share(0.05, 0.1, 0.9, 0.6)).toRect());
        QImage plain = banner;
        plain.fill(Qt::green);
        QVERIFY(banner == plain);
        m_editor->click("reset_image");
        QVERIFY(document().package() == package);
    }

    void aButtonHasPicturesForHoverAndPress()
    {
        Package package{machineWith(fruit + plainPays)};
        Theme &theme = package.themes[0];
        theme.files = {
            {"a.png", drawn({8, 8}, Qt::red)}, {"b.png", drawn({8, 8}, Qt::green)}, {"c.png", drawn({8, 8}, Qt::blue)}};
        theme.part("spin").properties = {
            {"text", ""s}, {"image", "a.png"s}, {"image_hover", "b.png"s}, {"image_pressed", "c.png"s}};
        Table table(package);
        const QPoint centre = centreOf(table.item("spin"));
        const auto shown = [&] { return table.window.grabWindow().pixelColor(centre); };
        QTest::mouseMove(&table.window, {5, 5});
        QTRY_COMPARE(shown(), QColor(Qt::red));
        QTest::mouseMove(&table.window, centre);
        QTRY_COMPARE(shown(), QColor(Qt::green));
        QTest::mousePress(&table.window, Qt::LeftButton, {}, centre);
        QTRY_COMPARE(shown(), QColor(Qt::blue));
        QTest::mouseRelease(&table.window, Qt::LeftButton, {}, {5, 5});
    }

    void letteringFadesCastsAShadowAndComesFromASheet()
    {
        const auto signOf = [](const Package &package) {
            return renderScreen(package, {}, "game").copy(0, 100, 300, 100);
        };
        const QImage faded = signOf(withSign(PartKind::Text, {{"text", "I"s},
                                                              {"text_colour", "#f00"s},
                                                              {"text_colour_end", "#00f"s},
                                                              {"text_shadow", "#0f0"s},
                                                              {"text_shadow_x", 40.0},
                                                              {"text_shadow_y", 0.0}}));
        const QRect shadow = areaOf(faded, Qt::green);
        QVERIFY(shadow.height() > 40);
        QVERIFY(faded.pixelColor(shadow.center().x() - 40, shadow.top() + 4).red() > 200);
        QVERIFY(faded.pixelColor(shadow.center().x() - 40, shadow.bottom() - 4).blue() > 200);

        Package package =
            withSign(PartKind::Text,
                     {{"text", "ba"s}, {"glyph_sheet", "a.png"s}, {"glyph_characters", "AB"s}, {"glyph_spacing", 0.0}});
        package.themes[0].files["a.png"] =
            drawn({200, 100}, Qt::transparent, {{{10, 0, 80, 100}, Qt::green}, {{130, 0, 40, 100}, Qt::blue}});
        const QImage spelt = signOf(package);
        QCOMPARE(areaOf(spelt, Qt::blue), QRect(90, 0, 40, 100));
        QCOMPARE(areaOf(spelt, Qt::green), QRect(130, 0, 80, 100));
    }

    void helpColoursFollowThePage()
    {
        Package package{machineWith(fruit + plainPays)};
        Properties &page = package.themes[0].part("paytable").properties;
        page = {{"fill", "#f0e0b0"s}, {"border", ""s}};
        const auto has = [&](const QColor &colour) {
            return !areaOf(renderScreen(package, {}, "paytable").copy(20, 10, 1240, 550), colour).isEmpty();
        };
        QVERIFY(has(QColor(0xffcf4a)));
        page["text_colour"] = "#301808"s;
        QVERIFY(!has(QColor(0xffcf4a)));
        page.overlay({{"accent_colour", "#00f"s}, {"card", "#0f0"s}});
        QVERIFY(has(Qt::blue) && has(Qt::green));
    }
};

const Suite<StylingTest> suite;

} // namespace rw::test::styling_test

#include "styling_test.moc"
