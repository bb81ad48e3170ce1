#include "core/formats/templates.h"
#include "core/io/file_source.h"
#include "qml/art/asset_check.h"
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
        std::vector<int> times;
        RasterFile(bytes, largestImageSide).readPages([&](const QImage &, int time) { times.push_back(time); });
        QCOMPARE(times, (std::vector{50, 120, 200}));
        const AssetRef asset = makeAsset(bytes.toStdString());
        const QRgb colours[] = {0xffff0000, 0xff00ff00, 0xff0000ff};
        for (const int page : {2, 0, 1}) {
            const QImage image = PictureCache().frame(asset, {.page = page}, {24, 16});
            for (int place = 0; place < 3; ++place)
                QCOMPARE(image.pixel(8 * place + 4, 8), place == page ? colours[page] : 0U);
        }
        QVERIFY(PictureCache().frame(asset, {.page = 3}, {24, 16}).isNull());
        for (qsizetype size = bytes.size() - 1; size >= 12; size -= 7)
            QCOMPARE(problemWith(bytes.left(size)).message, "the file is cut short");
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
