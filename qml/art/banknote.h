#pragma once

#include "core/base/money.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace rw {

/// Draws one coin or note, as large as fits in the middle of `box`. Notes are twice as wide as they are high.
void drawMoney(QPainter &painter, const QRectF &box, Money denomination, const QString &currencyLabel);

} // namespace rw
