#include "qml/show/meter_reading.h"

#include "qml/art/words.h"

#include <QLocale>

#include <set>

namespace rw {

MeterReading::MeterReading(const MeterRules &meter, std::int64_t counter)
{
    const bool multiplies = !meter.multipliers.empty() || meter.each != 0;
    now = multiplies ? multiplierText(meter.multiplierAt(counter)) : QLocale().toString(qlonglong(counter));

    std::set<std::int64_t> levels{0};
    for (const auto &tier : meter.multipliers)
        levels.insert(tier.count);
    for (const auto &tier : meter.times) {
        if (tier.value > 0)
            levels.insert(tier.count);
    }
    const auto level = levels.upper_bound(counter);
    if (level == levels.end()) {
        next = meter.each != 0 ? tr("next %1").arg(multiplierText(meter.multiplierAt(counter + 1))) : tr("top level");
        return;
    }
    QStringList prizes;
    if (meter.multiplierAt(*level) != meter.multiplierAt(counter))
        prizes << multiplierText(meter.multiplierAt(*level));
    if (const auto *start = tierFor(meter.times, *level); start && start->count == *level && start->value > 0)
        prizes << '+' + QString::number(start->value);
    next = tr("%1 more to %2").arg(QString::number(*level - counter), prizes.isEmpty() ? now : prizes.join(' '));
    progress = double(counter - *std::prev(level)) / double(*level - *std::prev(level));
}

} // namespace rw
