#include "qml/bonus/mine_times.h"

#include <QCoreApplication>
#include <QSettings>

namespace rw {
namespace {

struct MineWords {
    Q_DECLARE_TR_FUNCTIONS(MineWords)
};

QString keyOf(const FieldSize &size)
{
    return QString("minefield/best-%1x%2-%3").arg(size.width).arg(size.height).arg(size.mines);
}

} // namespace

QString fieldLevelName(int level)
{
    return QStringList{MineWords::tr("Beginner"), MineWords::tr("Intermediate"), MineWords::tr("Expert"),
                       MineWords::tr("Custom")}
        .at(level);
}

QString fieldSizeText(const FieldSize &size)
{
    return MineWords::tr("%1 × %2, %n mine(s)", nullptr, size.mines).arg(size.width).arg(size.height);
}

std::vector<BestTime> bestTimes(const FieldSize &size)
{
    std::vector<BestTime> times;
    for (const QString &entry : QSettings().value(keyOf(size)).toStringList().mid(0, BestTime::kept)) {
        bool isNumber = false;
        if (const int tenths = entry.section(' ', 0, 0).toInt(&isNumber); isNumber && tenths >= 0)
            times.push_back({tenths, entry.section(' ', 1)});
    }
    return times;
}

int addBestTime(const FieldSize &size, const BestTime &time)
{
    QStringList entries;
    int place = 0;
    const auto entryOf = [](const BestTime &each) { return QString::number(each.tenths) + ' ' + each.name; };
    for (const BestTime &earlier : bestTimes(size)) {
        entries << entryOf(earlier);
        place += earlier.tenths <= time.tenths;
    }
    if (place >= BestTime::kept)
        return -1;
    entries.insert(place, entryOf(time));
    QSettings().setValue(keyOf(size), entries.mid(0, BestTime::kept));
    return place;
}

} // namespace rw
