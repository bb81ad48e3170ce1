#include "core/formats/package_file.h"
#include "core/formats/templates.h"
#include "qml/art/asset_check.h"
#include "qml/art/theme_check.h"
#include "qml/player/player_window.h"
#include "tests/support/suite.h"
#include "tests/ui_support/stage_probe.h"

#include <QBuffer>
#include <QDirIterator>
#include <QPainter>
#include <QQuickItem>
#include <QTest>

namespace rw::test::art_test {

using namespace std::string_literals;

namespace {

QByteArray svgWith(const QByteArray &body)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 10 10'>"
           + body + "</svg>";
}

/// The blank machine with one more part, a picture that covers the top left corner.
Package withPicture(const std::string &file, const QByteArray &bytes)
{
    Package package = loadTemplate("blank");
    package.themes[0].parts.push_back({"picture", PartKind::Image, {{"x", 0.0}, {"y", 0.0}, {"image", file}}});
    if (!bytes.isNull())
        package.themes[0].files[file] = makeAsset(bytes.toStdString());
    return package;
}

QColor colourAt(const QImage &image, Point point)
{
    return image.pixelColor(int(point.x), int(point.y));
}

} // namespace

class ArtTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void ourSvgsAreWholeAndNeedNoFont()
    {
        int checked = 0;
        for (const char *folder : {":/machines", ":/icons"}) {
            for (QDirIterator files(folder, {"*.svg"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
                 ++checked) {
                const AssetRef svg = makeAsset(readFile(files.next(), largestPackageBytes));
                QVERIFY2(!checkAsset(*svg, AssetKind::Picture) && !bytesOf(*svg).contains("<text"),
                         qPrintable(files.filePath()));
            }
        }
        QVERIFY(checked > 100);
    }

    void everyBundledThemeIsWholeAndDrawsEveryScreen()
    {
        for (const QString &id : templateIds()) {
            const auto package = std::make_shared<Package>(loadTemplate(id));
            QCOMPARE(checkThemes(*package).size(), 0U);
            for (const std::string &theme : package->playableThemeIds()) {
                PlayerWindow window(package, theme);
                window.resize(400, 300);
                window.show();
                QTRY_COMPARE(window.rootObject()->width(), 400);
                QList<QImage> seen;
                for (const auto &[screen, label] : window.player().screenNames()) {
                    window.player().pose(screen);
                    const QImage image = window.grabWindow();
                    QVERIFY2(!seen.contains(image), qPrintable(id + ' ' + label));
                    seen << image;
                }
            }
        }
    }

    void badPicturesAreNamedAndGetAStandIn_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("refused");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << QByteArray() << false << "missing";
        QTest::newRow("empty") << QByteArray("") << false << "empty";
        QTest::newRow("text") << QByteArray("not a picture") << false << "not a PNG";
        QTest::newRow("broken svg") << QByteArray("<svg><g></svg>") << false << "line 1";
        QTest::newRow("too wide") << pngOf(Qt::red, {8193, 1}) << true << "8,192";
        QTest::newRow("links out") << svgWith("<image xlink:href='../other.png'/>") << true << "outside itself";
    }

    void badPicturesAreNamedAndGetAStandIn()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(bool, refused);
        QFETCH(QString, cause);
        const Package package = withPicture("bad.png", bytes);
        const Faults faults = checkThemes(package);
        QCOMPARE(faults.size(), 1U);
        QCOMPARE(hasErrors(faults), refused);
        QCOMPARE(faults[0].path, "parts.picture.image"s);
        QVERIFY2(QString::fromStdString(faults[0].message).contains(cause), faults[0].message.c_str());
        QVERIFY(renderScreen(package, {}, "game").pixel(20, 20)
                != renderScreen(loadTemplate("blank"), {}, "game").pixel(20, 20));
    }

    void badSoundsAndFontsAreNamed()
    {
        QVERIFY(!checkAsset(*makeAsset(shortWav().toStdString()), AssetKind::Sound));
        QVERIFY(checkAsset(*makeAsset(shortWav().left(20).toStdString()), AssetKind::Sound));
        Package package = loadTemplate("blank");
        package.themes[0][Section::Sounds]["spin"] = "spin.wav"s;
        package.themes[0][Section::Stage]["font"] = "font.ttf"s;
        package.themes[0].files = {{"spin.wav", makeAsset("ID3")}, {"font.ttf", makeAsset("nonsense")}};
        QCOMPARE(checkThemes(package).size(), 2U);
        QVERIFY(!renderScreen(package, {}, "game").isNull());
    }

    void everyPictureFormatIsDrawn()
    {
        QImage red(16, 16, QImage::Format_RGB32);
        red.fill(Qt::red);
        QByteArrayList files{svgWith("<rect width='10' height='10' fill='red'/>")};
        for (const char *format : {"png", "jpeg", "webp"}) {
            QBuffer buffer;
            QVERIFY2(red.save(&buffer, format), format);
            files << buffer.data();
        }
        for (const QByteArray &bytes : files) {
            const QColor drawn = renderScreen(withPicture("any", bytes), {}, "game").pixelColor(60, 60);
            QVERIFY(drawn.red() > 240 && drawn.green() < 20);
        }
    }

    void vectorArtIsDrawnAtTheSizeItIsShown()
    {
        const Package package = withPicture(
            "half.svg",
            svgWith("<rect width='10' height='10' fill='black'/><rect width='5' height='10' fill='white'/>"));
        const QImage large = renderScreen(package, {}, "game", {}, {3840, 2160});
        QCOMPARE(large.pixelColor(191, 50), QColor(Qt::white));
        QCOMPARE(large.pixelColor(192, 50), QColor(Qt::black));
    }

    void letteringLosesNoPixelsWhereverItFalls()
    {
        const auto inkAt = [](double offset) {
            Package package = loadTemplate("blank");
            package.themes[0].parts = {{"note",
                                        PartKind::Text,
                                        {{"text", "SCORES"s},
                                         {"text_colour", "#ff00ff"s},
                                         {"x", 20 + offset},
                                         {"y", 20 + offset},
                                         {"width", 150.45},
                                         {"height", 30.45}}}};
            const QImage image = renderScreen(package, {}, "game").convertToFormat(QImage::Format_RGB32);
            const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
            return std::count(pixels, pixels + qsizetype(image.width()) * image.height(), qRgb(255, 0, 255));
        };
        const auto whole = inkAt(0);
        QVERIFY(whole > 100);
        for (const double offset : {0.2, 0.4, 0.6, 0.8})
            QCOMPARE(inkAt(offset), whole);
    }

    void aThemesTextIsPlainText()
    {
        Package package = loadTemplate("blank");
        package.themes[0].parts.push_back(
            {"note", PartKind::Text, {{"text", "<b></b>"s}, {"text_colour", "#ffffff"s}}});
        QVERIFY(renderScreen(package, {}, "game").copy(0, 0, 128, 128)
                != renderScreen(loadTemplate("blank"), {}, "game").copy(0, 0, 128, 128));
    }

    void ownPicturesServeForDigitsLinesButtonsAndBlur()
    {
        Package package = loadTemplate("blank");
        Theme &theme = package.themes[0];
        theme.files = {{"d0.png", makeAsset(pngOf(Qt::green).toStdString())},
                       {"on.png", makeAsset(pngOf(Qt::cyan).toStdString())},
                       {"line1.png", makeAsset(pngOf(Qt::magenta).toStdString())}};
        theme.part("win").properties["glyphs"] = "d#.png"s;
        theme.part("bet-buttons").properties = {{"image_on", "on.png"s}, {"text", ""s}};
        theme.part("lines").properties["line_images"] = "line#.png"s;
        theme.symbols["A"].properties["blur_fast"] = "on.png"s;
        PlayerWindow window(std::make_shared<Package>(package), {});
        window.player().board()->showLines(1);
        const QImage image = window.grabWindow();
        const Layout &layout = window.player().look()->layout();
        QCOMPARE(colourAt(image, layout.find("win")->rect().share(0.8, 0.5, 0.1, 0.3).centre()), QColor(Qt::green));
        QCOMPARE(colourAt(image, layout.find("bet-0")->rect().centre()), QColor(Qt::cyan));
        QVERIFY(colourAt(image, layout.find("bet-1")->rect().centre()) != QColor(Qt::cyan));
        QCOMPARE(colourAt(image, layout.find("reels")->rect().centre()), QColor(Qt::magenta));
        const Art &art = window.player().look()->art();
        QCOMPARE(art.symbol("A", {32, 32}, 3).pixelColor(16, 16), QColor(Qt::cyan));
        QVERIFY(art.symbol("A", {32, 32}, 1) != art.symbol("A", {32, 32})
                && art.symbol("A", {32, 32}, 1) != art.symbol("A", {32, 32}, 2));
    }

    void aSpriteSheetPlaysItsFrames()
    {
        QImage sheet(64, 32, QImage::Format_RGB32);
        sheet.fill(Qt::red);
        QPainter(&sheet).fillRect(32, 0, 32, 32, Qt::blue);
        QBuffer png;
        sheet.save(&png, "png");
        Package package = loadTemplate("blank");
        package.themes[0].files["sheet.png"] = makeAsset(png.data().toStdString());
        for (const std::string &id : package.machine.allSymbolIds())
            package.themes[0].symbols[id].animations["idle"] = {
                {{"sheet.png", {0, 0, 32, 32}, 70}, {"sheet.png", {32, 0, 32, 32}, 70}}, true};
        PlayerWindow window(std::make_shared<Package>(package), {});
        window.show();
        const Point centre = window.player().look()->layout().cellCentre(1, 1, 3);
        for (const QColor colour : {QColor(Qt::red), QColor(Qt::blue), QColor(Qt::red)})
            QVERIFY(QTest::qWaitFor([&] { return colourAt(window.grabWindow(), centre) == colour; }));
    }
};

const Suite<ArtTest> suite;

} // namespace rw::test::art_test

#include "art_test.moc"
