#include "core/io/file_source.h"
#include "qml/art/art.h"
#include "qml/art/asset_check.h"
#include "qml/art/font_file.h"
#include "qml/art/lettering.h"
#include "tests/support/suite.h"
#include "tests/ui_support/stage_probe.h"

#include <QBuffer>
#include <QColorSpace>
#include <QPainterPath>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace rw::test::picture_test {

namespace {

AssetRef assetFrom(const QByteArray &bytes)
{
    return makeAsset(bytes.toStdString());
}

QByteArray mediaFixture(const QString &name)
{
    return QByteArray::fromStdString(readFile(REELWRIGHT_TESTS_DIR "/fixtures/media/" + name, largestPackageBytes));
}

QByteArray svgOf(const QByteArray &body, const QByteArray &size = "viewBox='0 0 100 100'")
{
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' " + size + '>' + body
           + "</svg>";
}

QByteArray svgSquare(const QByteArray &attributes)
{
    return "<rect width='100' height='100' " + attributes + "/>";
}

QByteArray svgShowing(const QByteArray &link)
{
    return svgOf("<image width='100' height='100' xlink:href='" + link + "'/>");
}

QByteArray svgEmbedding(const QByteArray &type, const QByteArray &bytes)
{
    return svgShowing("data:" + type + ";base64," + bytes.toBase64());
}

QByteArray savedAs(const char *format, const QColor &colour, const QColorSpace &space = {})
{
    QImage image(64, 64, QImage::Format_RGB32);
    image.fill(colour);
    image.setColorSpace(space);
    QBuffer file;
    image.save(&file, format, 100);
    return file.data();
}

QImage drawnSquare(const QByteArray &bytes)
{
    return PictureCache().picture(assetFrom(bytes), {100, 100}, Fit::Stretch);
}

AssetProblem problemWith(const QByteArray &bytes, AssetKind kind = AssetKind::Picture)
{
    return checkAsset(*assetFrom(bytes), kind).value_or(AssetProblem());
}

bool isNearColour(const QColor &one, const QColor &other)
{
    return std::max({std::abs(one.red() - other.red()), std::abs(one.green() - other.green()),
                     std::abs(one.blue() - other.blue()), std::abs(one.alpha() - other.alpha())})
           <= 3;
}

} // namespace

class PictureTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void theMiddleHasTheRightColour_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QColor>("colour");
        const QColor lime(Qt::green), none(0, 0, 0, 0);
        const QByteArray green = svgSquare("fill='lime'");
        const QByteArray gradient = "<linearGradient id='g'><stop stop-color='lime'/></linearGradient>";
        QTest::newRow("clip") << svgOf("<clipPath id='c'><rect width='9' height='9'/></clipPath>"
                                       + svgSquare("clip-path='url(#c)'"))
                              << none;
        QTest::newRow("mask") << svgOf("<mask id='m'/>" + svgSquare("mask='url(#m)'")) << none;
        QTest::newRow("filter") << svgOf("<filter id='f'><feFlood flood-color='lime'/></filter>"
                                         + svgSquare("filter='url(#f)'"))
                                << lime;
        QTest::newRow("blend") << svgOf(green + svgSquare("fill='#888' style='mix-blend-mode:multiply'"))
                               << QColor("#080");
        QTest::newRow("group opacity") << svgOf("<style><![CDATA[svg > .o{opacity:.5}]]></style><g class='o'>"
                                                + svgSquare("fill='red'") + green + "</g>")
                                       << QColor(0, 255, 0, 128);
        QTest::newRow("href") << svgOf(gradient + "<linearGradient id='h' href='#g'/>" + svgSquare("fill='url(#h)'"))
                              << lime;
        QTest::newRow("quoted url") << svgOf(gradient + svgSquare("style='fill:url(\"#g\")'")) << lime;
        QTest::newRow("nested") << svgOf("<svg viewBox='0 0 1 1'><rect width='1' height='1' fill='lime'/></svg>")
                                << lime;
        QTest::newRow("percent") << svgOf("<circle cx='50%' cy='50%' r='9%' fill='lime'/>", "width='512' height='512'")
                                 << lime;
        QTest::newRow("entities") << "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'><!ENTITY c 'lime'>]>"
                                     "<svg xmlns='&ns;'>"
                                         + svgSquare("fill='&c;'") + "</svg>"
                                  << lime;
        QTest::newRow("no namespace") << "<svg>" + green + "</svg>" << lime;
        QTest::newRow("utf-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(svgOf(green))))
                                << lime;
        QTest::newRow("embedded svg") << svgEmbedding("image/svg+xml", svgOf(green)) << lime;
        QTest::newRow("embedded under a wrong type") << svgEmbedding("img/png", savedAs("jpeg", lime)) << lime;
        QTest::newRow("over 10 MB") << svgOf(svgSquare("fill='lime' id='" + QByteArray(11 << 20, 'x') + '\'')) << lime;

        for (const char *format : {"png", "jpeg", "webp"}) {
            const QByteArray wide = savedAs(format, {200, 100, 50}, QColorSpace::DisplayP3);
            QTest::addRow("Display P3 %s", format) << wide << QColor(215, 93, 31);
            QTest::addRow("embedded Display P3 %s", format) << svgEmbedding("", wide) << QColor(215, 93, 31);
        }
        QTest::newRow("Adobe RGB") << savedAs("jpeg", {100, 150, 20}, QColorSpace::AdobeRgb) << QColor(66, 151, 0);
        QTest::newRow("linear") << savedAs("png", {128, 128, 128}, QColorSpace::SRgbLinear) << QColor(188, 188, 188);
        QTest::newRow("cmyk") << mediaFixture("cmyk.jpg") << QColor(119, 119, 119);
        QTest::newRow("gamma 2.2") << mediaFixture("gamma.png") << QColor(20, 20, 20);
        QTest::newRow("data after a JPEG") << savedAs("jpeg", lime) + "a video" << lime;
    }

    void theMiddleHasTheRightColour()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QColor, colour);
        QCOMPARE(problemWith(bytes).message, "");
        const QColor drawn = drawnSquare(bytes).pixelColor(50, 50);
        QVERIFY2(isNearColour(drawn, colour), qPrintable(drawn.name(QColor::HexArgb)));
    }

    void anSvgKeepsItsSizeAndShapeAndCanBeCropped()
    {
        PictureCache cache;
        const AssetRef wide =
            assetFrom(svgOf(svgSquare("fill='lime'"), "width='200' height='100' viewBox='0 0 100 100'"));
        QCOMPARE(cache.naturalSize(wide), QSize(200, 100));
        const QImage whole = cache.picture(wide, {200, 200}, Fit::Contain);
        QCOMPARE(whole.pixelColor(51, 51), QColor(Qt::green));
        QCOMPARE(whole.pixelColor(48, 100).alpha() + whole.pixelColor(100, 48).alpha(), 0);
        const QImage right = cache.picture(wide, {20, 20}, Fit::Stretch, {100, 0, 100, 100});
        QCOMPARE(right.pixelColor(9, 10), QColor(Qt::green));
        QCOMPARE(right.pixelColor(10, 10).alpha(), 0);
        QCOMPARE(cache.naturalSize(assetFrom(svgOf("", "width='1in' height='25.4mm'"))), QSize(96, 96));
        QCOMPARE(cache.naturalSize(assetFrom(svgOf("", "width='100%' viewBox='5 5 30 20'"))), QSize(30, 20));
    }

    void svgTextHasTheBuiltInFonts()
    {
        // Qt's own copy of the font must not get in the way.
        builtInFont(3);
        const auto lettered = [](const QByteArray &family) {
            return drawnSquare(svgOf("<text y='80' font-size='90' font-family='" + family + "'>8</text>"));
        };
        QVERIFY(lettered("No Such Font") != blankImage({100, 100}));
        QVERIFY(lettered("DSEG7 Classic") != lettered("No Such Font"));
        QVERIFY(lettered("DSEG7 Classic") != lettered("Lobster Two"));
    }

    void noSvgShowsAnotherFile()
    {
        const QTemporaryDir folder;
        const QByteArray picture = writeFile(folder.filePath("red.png"), pngOf(Qt::red)).toUtf8();
        for (const QByteArray &link : {picture, "file://" + picture}) {
            const QByteArray inner = svgShowing(link);
            for (const QByteArray &outer :
                 {inner, svgEmbedding("image/svg+xml", inner), svgEmbedding("image/png", inner),
                  svgShowing("data:image/svg+xml," + inner.toPercentEncoding()),
                  svgEmbedding("image/svg+xml", svgEmbedding("image/svg+xml", inner))}) {
                QCOMPARE(problemWith(outer).severity, Severity::Error);
                QVERIFY(problemWith(outer).message.find("outside itself") != std::string::npos);
                QVERIFY(drawnSquare(outer).isNull());
            }
            // What the check does not follow, librsvg itself refuses.
            const QByteArray used =
                svgOf("<use href='data:image/svg+xml;base64,"
                      + svgOf("<image id='i' width='100' height='100' href='" + link + "'/>").toBase64() + "#i'/>");
            QCOMPARE(drawnSquare(used), blankImage({100, 100}));
        }
        const QByteArray sheet = writeFile(folder.filePath("red.css"), "rect{fill:red}").toUtf8();
        QCOMPARE(drawnSquare(svgOf("<style>@import url('file://" + sheet + "');</style>" + svgSquare("")))
                     .pixelColor(50, 50),
                 QColor(Qt::black));
        QVERIFY(drawnSquare(mediaFixture("square.svgz")).isNull());
        QCOMPARE(drawnSquare(svgEmbedding("image/svg+xml", mediaFixture("square.svgz"))), blankImage({100, 100}));
    }

    void aFileThatIsCutAnywhereIsAFault_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("isFont");
        for (const char *format : {"png", "jpeg", "webp"})
            QTest::newRow(format) << savedAs(format, Qt::red) << false;
        QTest::newRow("thumbnail") << savedAs("jpeg", Qt::red).insert(2, "\xFF\xED\0\6\xFF\xD8\xFF\xD9", 8) << false;
        QTest::newRow("ttf") << mediaFixture("book.ttf") << true;
        QTest::newRow("otf") << bytesOf(*builtInFontFiles()[0]) << true;
    }

    void aFileThatIsCutAnywhereIsAFault()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(bool, isFont);
        const AssetKind kind = isFont ? AssetKind::Font : AssetKind::Picture;
        QCOMPARE(problemWith(bytes, kind).message, "");
        // A font's last table may be padded.
        for (qsizetype size = bytes.size() - (isFont ? 4 : 1); size >= 12; size -= 1 + bytes.size() / 50) {
            const AssetProblem problem = problemWith(bytes.left(size), kind);
            QCOMPARE(problem.message, "the file is cut short");
            QVERIFY(!problem.usable);
        }
    }

    void aDamagedPictureInsideAnSvgIsAFault()
    {
        const AssetProblem problem = problemWith(svgEmbedding("image/png", pngOf(Qt::red).chopped(30)));
        QCOMPARE(problem.message, "a picture inside it is left out: the file is cut short");
        QVERIFY(problem.usable);
    }

    void eachFontFileDrawsAsItselfThoughItsFamilyIsInstalled()
    {
        for (const auto &[file, width] : {std::pair("light.ttf", 20), {"black-italic.ttf", 80}, {"book.ttf", 40}}) {
            const QFont font = loadFont(assetFrom(mediaFixture(file))).value();
            QCOMPARE(qRound(letteringWidth("I", font, 100)), width);
            QFont small = font;
            small.setPixelSize(50);
            QPainterPath letter;
            letter.addText(0, 0, small, "I");
            // Neither slanted nor thickened by Qt.
            QCOMPARE(letter.boundingRect().toRect(), QRect(0, -35, width / 2, 35));
        }
        QCOMPARE(loadFont(assetFrom(mediaFixture("black-italic.ttf")))->weight(), QFont::Black);
    }
};

const Suite<PictureTest> suite;

} // namespace rw::test::picture_test

#include "picture_test.moc"
