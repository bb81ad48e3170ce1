#pragma once

#include "qml/stage/animator.h"

#include <QQuickItem>

namespace rw {

/// Has the Animator make a frame just before its window draws one. A window that is hidden draws none, so its motion
/// costs nothing.
class MotionDriver : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::Animator *animator READ animator WRITE setAnimator REQUIRED)

public:
    using QQuickItem::QQuickItem;

    Animator *animator() const { return m_animator; }
    void setAnimator(Animator *animator)
    {
        m_animator = animator;
        if (animator)
            connect(&animator->clock(), &MotionClock::changed, this, &QQuickItem::polish);
        polish();
    }

private:
    void updatePolish() override
    {
        if (m_animator)
            m_animator->frame();
    }

    QPointer<Animator> m_animator;
};

} // namespace rw
