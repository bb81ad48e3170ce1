#include "core/formats/templates.h"
#include "core/io/file_source.h"
#include "qml/art/asset_check.h"
#include "qml/art/particle_art.h"
#include "qml/art/picture_store.h"
#include "qml/art/raster_file.h"
#include "qml/art/theme_check.h"
#include "qml/player/player_window.h"
#include "tests/support/suite.h"
#include "tests/ui_support/stage_probe.h"

#include <QTest>
#include <QtEndian>

namespace rw::test::animated_picture_test {

using namespace std::string_literals;

namespace {

QByteArray fixture(const QString &name)
{
    return QByteArray::fromStdString(readFile(REELWRIGHT_TESTS_DIR "/fixtures/media/" + name, largestPackageBytes));
}

AssetProblem problemWith(const QByteArray &bytes)
{
    return checkAsset(*makeAsset(bytes.toStdString()), AssetKind::Picture).value_or(AssetProblem());
}

/// Each page of the fixtures is clear but for its own third.
constexpr QRgb pageColours[] = {0xffff0000, 0xff00ff00, 0xff0000ff};

Package withSign(const QByteArray &picture)
{
    Package package = loadTemplate("blank");
    package.theme().files["sign.png"] = makeAsset(picture.toStdString());
    package.theme().parts.push_back({"sign", PartKind::Image, placeOf({0, 0, 240, 160})});
    package.theme().part("sign").properties.overlay({{"image", "sign.png"s}, {"fit", "stretch"s}});
    return package;
}

int pageOfSign(const QImage &stage)
{
    for (int page = 0; page < 3; ++page) {
        if (stage.pixel(80 * page + 40, 80) == pageColours[page])
            return page;
    }
    return -1;
}

} // namespace

class AnimatedPictureTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPageIsWholeAndHasItsTime_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const char *name : {"moving.gif", "moving.webp", "moving.png", "moving-cleared.png"})
            QTest::newRow(name) << fixture(name);
    }

    void everyPageIsWholeAndHasItsTime()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(pageTimesOf(bytes), (std::vector{50, 120, 200}));
        const AssetRef asset = makeAsset(bytes.toStdString());
        for (const int page : {2, 0, 1}) {
            const QImage image = PictureCache().frame(asset, {.page = page}, {24, 16});
            for (int place = 0; place < 3; ++place)
                QCOMPARE(image.pixel(8 * place + 4, 8), place == page ? pageColours[page] : 0U);
        }
        QVERIFY(PictureCache().frame(asset, {.page = 3}, {24, 16}).isNull());
        for (qsizetype size = bytes.size() - 1; size >= 12; size -= 7)
            QCOMPARE(problemWith(bytes.left(size)).message, "the file is cut short");
    }

    void aPartPlaysItsPicture_data() { everyPageIsWholeAndHasItsTime_data(); }

    void aPartPlaysItsPicture()
    {
        QFETCH(QByteArray, bytes);
        const Package package = withSign(bytes);
        for (const auto &[time, page] : {std::pair(0, 0), {49, 0}, {50, 1}, {169, 1}, {170, 2}, {370, 0}, {425, 1}})
            QCOMPARE(pageOfSign(renderScreen(package, {}, "game", {}, {}, time)), page);
        QCOMPARE(pageOfSign(renderScreen(package, {}, "game")), 0);
    }

    void aStageWithNoOtherMotionKeepsPlayingIt()
    {
        failOnWarnings();
        const auto restore =
            qScopeGuard([was = PictureWaiter::setInBackground(true)] { PictureWaiter::setInBackground(was); });
        Package package = withSign(fixture("moving.gif"));
        for (const char *id : {"idle-particles", "title"})
            package.theme().part(id).properties["hidden"] = true;
        // So large that each page is left to a worker.
        package.theme().part("sign").properties["height"] = 720.0;
        package.theme().part("sign").properties["width"] = 1200.0;
        PlayerWindow window(std::make_shared<Package>(package), {});
        window.resize(1280, 720);
        window.show();
        QTRY_COMPARE(window.grabWindow().pixel(1000, 360), pageColours[2]);
        QTRY_COMPARE(window.grabWindow().pixel(600, 360), pageColours[1]);
        QTRY_COMPARE(window.grabWindow().pixel(200, 360), pageColours[0]);
    }

    void aBonusPlaysItsOwnPicturesToo()
    {
        Package package = loadTemplate("golden-sevens");
        package.theme().files["a.gif"] = makeAsset(fixture("moving.gif").toStdString());
        package.theme().part("wheel").properties["hub_image"] = "a.gif"s;
        const auto shows = [&](double time, int page) {
            const QImage stage = renderScreen(package, {}, "wheel", {}, {}, time).convertToFormat(QImage::Format_RGB32);
            const auto *first = reinterpret_cast<const QRgb *>(stage.constBits());
            return std::count(first, first + stage.sizeInBytes() / 4, pageColours[page]) > 100;
        };
        // In the third loop, by when the wheel has faded in.
        QVERIFY(shows(2 * 370 + 100, 1) && !shows(2 * 370 + 100, 2));
        QVERIFY(shows(2 * 370 + 300, 2) && !shows(2 * 370 + 300, 1));
    }

    void particlesPlayItToo()
    {
        const Package package = withSign(fixture("moving.webp"));
        const Art art(std::make_shared<PictureCache>(), package.machine, package.look());
        Part coins = *layOut(package.machine, package.look()).find("tier-particles");
        QVERIFY(particlesTumble(art, coins));
        coins.properties["image"] = "sign.png"s;
        const std::vector<QImage> pictures = particlePictures(art, coins, 24);
        QCOMPARE(pictures.size(), 3U);
        QCOMPARE(pictures[2].pixel(20, 12), pageColours[2]);
        QCOMPARE(particleFrameTime(art, coins), 370.0 / 3);
        QVERIFY(!particlesTumble(art, coins));
    }

    void tooManyFramesOrPixelsAreRefused()
    {
        QCOMPARE(problemWith(fixture("too-long.gif")).message, "it has 601 frames, over the limit of 600");
        QByteArray vast = fixture("moving.gif");
        qToLittleEndian<quint16>(8000, vast.data() + 6);
        qToLittleEndian<quint16>(8000, vast.data() + 8);
        QCOMPARE(problemWith(vast).severity, Severity::Error);
        QVERIFY(problemWith(vast).message.starts_with("its 3 frames of 8000 × 8000 px"));
    }

    void aFrameThatItsPictureLacksIsAFault()
    {
        Package package = loadTemplate("blank");
        package.theme().files["a.gif"] = makeAsset(fixture("moving.gif").toStdString());
        package.theme().symbols["A"].animations = {{"idle", {{{.image = "a.gif", .page = 3}}}},
                                                   {"win", {{{"a.gif", {30, 0, 8, 8}}}}}};
        const Faults faults = checkThemes(package);
        QCOMPARE(faults.size(), 2U);
        QCOMPARE(faults[0].path, "symbols.A.idle.frames[0]"s);
    }

    void anAttemptDoesNotWaitButARenderDoes()
    {
        const auto restore =
            qScopeGuard([was = PictureWaiter::setInBackground(true)] { PictureWaiter::setInBackground(was); });
        const AssetRef asset = makeAsset(pngOf(Qt::red, {1500, 1500}).toStdString());
        PictureCache cache;
        int arrivals = 0;
        PictureWaiter waiter([&] { ++arrivals; });
        QImage image;
        const auto draw = [&] {
            image = cache.remembered("copy", [&] { return cache.picture(asset, {40, 40}, Fit::Stretch); });
        };
        QVERIFY(!waiter.attempt(draw));
        QCOMPARE(image, blankImage({40, 40}));
        QTRY_COMPARE(arrivals, 1);
        QVERIFY(waiter.attempt(draw));
        QCOMPARE(image.pixelColor(20, 20), QColor(Qt::red));

        Package package = loadTemplate("blank");
        package.theme().files["wide.png"] = makeAsset(pngOf(Qt::blue, {1600, 900}).toStdString());
        package.theme().part("backdrop").properties["image"] = "wide.png"s;
        QCOMPARE(renderScreen(package, {}, "game").pixelColor(20, 300), QColor(Qt::blue));
    }
};

const Suite<AnimatedPictureTest> suite;

} // namespace rw::test::animated_picture_test

#include "animated_picture_test.moc"
