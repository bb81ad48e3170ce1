#pragma once

#include <QString>

#include "core/features/minefield/field_view.h"

namespace rw {

/// Translated. `level` is an index of fieldLevels, or customLevel.
QString fieldLevelName(int level);
/// "9 × 9, 10 mines".
QString fieldSizeText(const FieldSize &size);

struct BestTime {
    static constexpr int kept = 5;

    int tenths = 0;
    /// The profile's; may be empty.
    QString name;
};

/// Fastest first. There is one list for each size, shared by the user's profiles, the lobby and every machine.
std::vector<BestTime> bestTimes(const FieldSize &size);
/// Gives its place in the list from 0, or -1 if it was too slow.
int addBestTime(const FieldSize &size, const BestTime &time);

} // namespace rw
