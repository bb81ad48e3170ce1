#pragma once

#include "qml/stage/drawn_item.h"

namespace rw {

/// The shade over the stage and the rays behind the banner, while that wears a tier's or a feature's card.
/// Both are one small upright picture, as the software renderer takes four times as long to turn one.
class BannerLight : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT

public:
    using DrawnItem::DrawnItem;

private:
    void componentComplete() override;
    void follow();
    QImage picture(QSize pixels) override;

    /// For each pixel of a square round the rays: its place in m_colours while they stand at angle 0.
    std::vector<std::uint16_t> m_places;
    /// By the phase within a ray, and then by the nearness to the centre.
    std::vector<QRgb> m_colours;
    /// What m_colours were mixed for.
    Animator::Light m_mixed;
};

} // namespace rw
