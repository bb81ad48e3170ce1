#include "tests/ui_support/stage_probe.h"

#include "core/io/file_source.h"
#include "core/io/file_writing.h"
#include "qml/lobby/languages.h"
#include "qml/player/player_window.h"

#include <QBuffer>
#include <QFile>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTest>

#include <mutex>

namespace rw::test {
namespace {

void collect(QQuickItem *item, const std::function<bool(QQuickItem *)> &wanted, QList<QQuickItem *> &found)
{
    if (wanted(item))
        found << item;
    for (QQuickItem *child : item->childItems())
        collect(child, wanted, found);
}

QList<QQuickItem *> itemsWhere(QQuickItem *root, const std::function<bool(QQuickItem *)> &wanted)
{
    QList<QQuickItem *> found;
    collect(root, wanted, found);
    return found;
}

} // namespace

void failOnWarnings()
{
    static std::once_flag once;
    std::call_once(once, chooseQuickBackend);
    useLanguage("en_US");
    qputenv("SDL_AUDIODRIVER", "dummy");
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths: )"));
}

QQuickItem *findItem(QQuickItem *root, const QString &objectName)
{
    return itemsWhere(root, [&](QQuickItem *item) { return item->objectName() == objectName; }).value(0);
}

QList<QQuickItem *> visibleItems(QQuickItem *root, const QString &objectName)
{
    return itemsWhere(root, [&](QQuickItem *item) { return item->objectName() == objectName && item->isVisible(); });
}

QPoint centreOf(const QQuickItem *item)
{
    // Rows and grids place their children only before a frame, and the test may be quicker than that.
    const QList<QQuickItem *> all = itemsWhere(item->window()->contentItem(), [](QQuickItem *) { return true; });
    std::for_each(all.rbegin(), all.rend(), [](QQuickItem *each) {
        if (each->inherits("QQuickBasePositioner"))
            each->ensurePolished();
    });
    return item->mapToScene(item->boundingRect().center()).toPoint();
}

QString shownText(QQuickItem *root, const QString &partId)
{
    const auto captions = itemsWhere(
        findItem(root, partId), [](QQuickItem *item) { return item->inherits("rw::Caption") && item->isVisible(); });
    return captions.isEmpty() ? QString() : captions.first()->property("text").toString();
}

void hurry(Player &player)
{
    player.director().timeline().setSpeed(60);
}

bool isIdle(Player &player)
{
    return !player.director().scene().busy;
}

const WheelShow &wheelOf(Player &player)
{
    return dynamic_cast<WheelShow &>(*player.bonusShow("wheel"));
}

const PickShow &pickOf(Player &player)
{
    return dynamic_cast<PickShow &>(*player.bonusShow("pick"));
}

std::uint64_t GivenDraws::below(std::uint64_t bound)
{
    if (m_numbers.empty())
        return 0;
    const std::uint64_t number = m_numbers.front();
    m_numbers.pop_front();
    return number % bound;
}

QByteArray pngOf(const QColor &colour, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

QByteArray shortWav()
{
    return QByteArray::fromStdString(readFile(":/sounds/button.wav", largestPackageBytes));
}

QString writeFile(const QString &path, const QByteArray &bytes)
{
    writeFileAtomically(path, bytes.toStdString());
    return path;
}

} // namespace rw::test
