#pragma once

#include "qml/bonus/pick_show.h"
#include "qml/bonus/wheel_show.h"
#include "qml/player/player.h"

class QQuickItem;

namespace rw::test {

/// From now on any warning fails the test, QML's included, except notes that there is no desktop.
/// Numbers are written as in the United States, and sound goes nowhere.
void failOnWarnings();

/// Repeater delegates are not QObject children, so this walks the items. Null if there is none.
QQuickItem *findItem(QQuickItem *root, const QString &objectName);
QList<QQuickItem *> visibleItems(QQuickItem *root, const QString &objectName);
QPoint centreOf(const QQuickItem *item);
/// The first text that QML really shows in the part.
QString shownText(QQuickItem *root, const QString &partId);

/// Runs the player's animations many times as fast.
void hurry(Player &player);
bool isIdle(Player &player);
const WheelShow &wheelOf(Player &player);
const PickShow &pickOf(Player &player);

/// Gives the listed numbers, and then zeros.
class GivenDraws : public Draws
{
public:
    explicit GivenDraws(std::deque<std::uint64_t> numbers)
        : m_numbers(std::move(numbers))
    {
    }
    std::uint64_t below(std::uint64_t bound) override;

private:
    std::deque<std::uint64_t> m_numbers;
};

QByteArray pngOf(const QColor &colour, QSize size = {64, 64});
QByteArray shortWav();
/// Makes the folders too, and returns `path`.
QString writeFile(const QString &path, const QByteArray &bytes);

} // namespace rw::test
