#pragma once

#include "qml/reels/board.h"

#include <QQuickItem>

namespace rw {

/// An emitter's particles, over the whole stage. Each is a small picture of its own, so that the software renderer
/// repaints only what they touch.
class ParticleField : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::PartView *part READ part WRITE setPart REQUIRED)
    Q_PROPERTY(rw::Board *board MEMBER m_board REQUIRED)

public:
    explicit ParticleField(QQuickItem *parent = nullptr);

    PartView *part() const { return m_part; }
    void setPart(PartView *part);
    /// Those of the latest frame.
    const std::vector<Particle> &particles() const { return m_particles; }

private:
    Look &look() const { return *static_cast<Look *>(m_part->parent()); }
    void restyle();
    void follow();
    QSGNode *updatePaintNode(QSGNode *node, UpdatePaintNodeData *data) override;

    QPointer<PartView> m_part;
    Board *m_board = nullptr;
    std::optional<Emitter> m_emitter;
    std::vector<Particle> m_particles;
    PictureWaiter m_waiter{[this] { restyle(); }};
    /// Empty until there is a particle to show.
    std::vector<QImage> m_pictures;
    bool m_picturesAreNew = false;
    double m_frameTime = 0;
    bool m_tumbles = false;
};

} // namespace rw
