#pragma once

#include "qml/cabinet/cabinet_screens.h"
#include "qml/stage/drawn_item.h"

namespace rw {

/// One note or coin.
class MoneyPicture : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int hundredths MEMBER m_hundredths NOTIFY redrawn)
    Q_PROPERTY(QString label MEMBER m_label NOTIFY redrawn)

public:
    using DrawnItem::DrawnItem;

private:
    void draw(QPainter &painter) override;

    int m_hundredths = 100;
    QString m_label;
};

/// The voucher of the last cash-out, as large as fits.
class VoucherPicture : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::CabinetScreens *cabinet READ cabinet WRITE setCabinet NOTIFY redrawn)

public:
    using DrawnItem::DrawnItem;

    CabinetScreens *cabinet() const { return m_cabinet; }
    void setCabinet(CabinetScreens *cabinet);

private:
    void draw(QPainter &painter) override;

    QPointer<CabinetScreens> m_cabinet;
};

} // namespace rw
