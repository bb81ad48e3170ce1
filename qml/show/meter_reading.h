#pragma once

#include "core/rules/part_rules.h"

#include <QCoreApplication>

namespace rw {

/// What a meter shows at one count.
struct MeterReading {
    Q_DECLARE_TR_FUNCTIONS(MeterReading)

public:
    MeterReading(const MeterRules &meter, std::int64_t counter);

    /// Its multiplier or, if it never has one, the count.
    QString now;
    QString next;
    /// From the last level to the next; below 0 if there is none.
    double progress = -1;
    bool operator==(const MeterReading &) const = default;
};

} // namespace rw
