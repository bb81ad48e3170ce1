#pragma once

#include "core/cabinet/till.h"

#include <QColor>
#include <QFont>
#include <QImage>

class QPainter;

namespace rw {

struct VoucherStyle {
    QColor paper;
    QColor ink;
    QFont font;
    /// Covers the paper, if there is one.
    QImage picture;
};

constexpr QSizeF voucherSize(1000, 440);

/// Fills `voucherSize` in the painter's units.
void drawVoucher(QPainter &painter, const Voucher &voucher, const VoucherStyle &style);
/// As a PDF if the name ends so, and otherwise as a PNG. Throws Error.
void saveVoucher(const Voucher &voucher, const VoucherStyle &style, const QString &file);

} // namespace rw
