#include "qml/cabinet/voucher_painter.h"

#include "core/base/text.h"
#include "core/cabinet/amount_words.h"
#include "core/io/file_source.h"
#include "core/io/file_writing.h"
#include "qml/art/art.h"
#include "qml/art/words.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

namespace rw {
namespace {

struct Printed {
    Q_DECLARE_TR_FUNCTIONS(Voucher)
};

/// As real text, so that a PDF can be searched, at the largest size up to `size` that fits.
void print(QPainter &painter, const QRectF &box, const QString &text, QFont font, int size, int flags = Qt::AlignCenter)
{
    for (font.setPixelSize(size); font.pixelSize() > 4; font.setPixelSize(font.pixelSize() - 1)) {
        painter.setFont(font);
        const QRectF needed = painter.boundingRect(box, flags, text);
        if (needed.width() <= box.width() && needed.height() <= box.height())
            break;
    }
    painter.drawText(box, flags | Qt::TextDontClip, text);
}

/// Bars that differ from voucher to voucher. They encode nothing.
void drawBars(QPainter &painter, const QRectF &box, const Voucher &voucher, const QColor &ink)
{
    Random random(std::uint64_t(voucher.number), std::uint64_t(voucher.machineNumber));
    for (double x = box.left(); x < box.right() - 6;) {
        const double width = 2.0 * double(1 + random.below(3));
        painter.fillRect(QRectF(x, box.top(), width, box.height()), ink);
        x += width + 2.0 * double(1 + random.below(3));
    }
}

} // namespace

void drawVoucher(QPainter &painter, const Voucher &voucher, const VoucherStyle &style)
{
    const QRectF sheet({}, voucherSize);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.paper);
    painter.drawRoundedRect(sheet, 14, 14);
    painter.drawImage(sheet, style.picture);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(style.ink, 3));
    painter.drawRoundedRect(sheet.adjusted(14, 14, -14, -14), 8, 8);
    painter.setPen(QPen(style.ink, 1));
    painter.drawRoundedRect(sheet.adjusted(21, 21, -21, -21), 4, 4);
    painter.drawLine(60, 128, 940, 128);
    painter.drawLine(60, 318, 940, 318);

    const QLocale locale;
    const QString figures = locale.toString(qlonglong(voucher.amount / oneCredit)) + locale.decimalPoint()
                            + QString::number(oneCredit + voucher.amount % oneCredit).mid(1);
    //: The code of this catalogue's language.
    const QLocale spoken(Printed::tr("en", "the language of the amount in words"));
    const QString words = Printed::tr("%1 %2").arg(amountInWords(voucher.amount, spoken.language()), voucher.currency);
    print(painter, {60, 28, 880, 68}, voucher.casino, builtInFont(2), 52);
    print(painter, {60, 96, 880, 30}, Printed::tr("CASH-OUT VOUCHER"), style.font, 20);
    print(painter, {60, 134, 880, 116}, figures + ' ' + voucher.currencyLabel, builtInFont(1), 112);
    print(painter, {60, 246, 880, 68}, locale.toUpper(words), style.font, 24, Qt::AlignCenter | Qt::TextWordWrap);
    const int left = Qt::AlignLeft | Qt::AlignVCenter;
    print(painter, {60, 326, 520, 30},
          Printed::tr("Machine %1 · Voucher %2").arg(voucher.machineNumber).arg(voucher.number), style.font, 20, left);
    const QDateTime local = voucher.date.toLocalTime();
    print(painter, {60, 354, 520, 30},
          locale.toString(local.date(), QLocale::LongFormat) + " · " + locale.toString(local.time(), "HH:mm"),
          style.font, 20, left);
    print(painter, {60, 384, 520, 26}, Printed::tr("Fictional money. It has no cash value."), style.font, 15, left);
    drawBars(painter, {620, 334, 320, 70}, voucher, style.ink);
}

void saveVoucher(const Voucher &voucher, const VoucherStyle &style, const QString &file)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (file.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter pdf(&bytes);
        pdf.setTitle(Printed::tr("Voucher %1").arg(voucher.number));
        pdf.setResolution(144);
        pdf.setPageSize(QPageSize(voucherSize / 2, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        QPainter painter(&pdf);
        drawVoucher(painter, voucher, style);
    } else {
        QImage image = blankImage((voucherSize * 2).toSize());
        QPainter painter(&image);
        painter.scale(2, 2);
        drawVoucher(painter, voucher, style);
        image.save(&bytes, "png");
    }
    writeFileAtomically(file, {bytes.data().constData(), size_t(bytes.size())});
}

} // namespace rw
