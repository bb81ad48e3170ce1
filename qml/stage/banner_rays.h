#pragma once

#include "qml/stage/drawn_item.h"

namespace rw {

/// A glow with rays, for QML to turn behind the banner.
class BannerRays : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor colour MEMBER m_colour NOTIFY redrawn)

public:
    using DrawnItem::DrawnItem;

private:
    QImage picture(QSize pixels) override;

    QColor m_colour;
};

} // namespace rw
