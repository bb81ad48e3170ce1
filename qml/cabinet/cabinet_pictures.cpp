#include "qml/cabinet/cabinet_pictures.h"

#include "qml/art/banknote.h"

#include <QPainter>

namespace rw {

void MoneyPicture::draw(QPainter &painter)
{
    drawMoney(painter, boundingRect(), m_hundredths, m_label);
}

void VoucherPicture::setCabinet(CabinetScreens *cabinet)
{
    m_cabinet = cabinet;
    if (cabinet)
        connect(cabinet, &CabinetScreens::changed, this, &DrawnItem::redrawn);
    emit redrawn();
}

void VoucherPicture::draw(QPainter &painter)
{
    if (!m_cabinet)
        return;
    const double scale = std::min(width() / voucherSize.width(), height() / voucherSize.height());
    painter.translate((width() - scale * voucherSize.width()) / 2, (height() - scale * voucherSize.height()) / 2);
    painter.scale(scale, scale);
    drawVoucher(painter, m_cabinet->voucher(), m_cabinet->voucherStyle());
}

} // namespace rw
