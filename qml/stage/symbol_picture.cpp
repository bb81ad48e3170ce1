#include "qml/stage/symbol_picture.h"

#include "qml/art/symbol_fit.h"

namespace rw {

SymbolPicture::SymbolPicture(QQuickItem *parent)
    : DrawnItem(parent)
{
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &SymbolPicture::nextFrame);
    connect(this, &SymbolPicture::restarted, this, [this] {
        m_frame = 0;
        m_ended = false;
        m_frameTimer.stop();
        emit redrawn();
    });
}

QRectF SymbolPicture::extent() const
{
    return symbolExtent(part()->art(), m_symbol.toStdString(), boundingRect());
}

const Animation *SymbolPicture::currentAnimation() const
{
    if (!part() || m_animation.isEmpty())
        return nullptr;
    const Animation *named =
        m_ended ? nullptr : part()->art().animation(m_symbol.toStdString(), m_animation.toStdString());
    const Animation *idle = part()->art().animation(m_symbol.toStdString(), "idle");
    return named ? named : idle && idle->loop ? idle : nullptr;
}

void SymbolPicture::nextFrame()
{
    if (const Animation *animation = currentAnimation(); animation && ++m_frame >= animation->frames.size()) {
        m_frame = 0;
        m_ended = m_ended || !animation->loop || m_animation == "landing";
    }
    emit redrawn();
}

QImage SymbolPicture::picture(QSize pixels)
{
    m_isSameSymbol = std::exchange(m_drawnSymbol, m_symbol) == m_symbol;
    if (m_symbol.isEmpty())
        return {};
    const Animation *animation = currentAnimation();
    if (!animation)
        return part()->art().symbol(m_symbol.toStdString(), pixels, m_blur);
    // Only a frame that is drawn asks for the next, so a hidden symbol costs nothing and no frame is skipped.
    const Frame &frame = animation->frames[m_frame % animation->frames.size()];
    QImage image = part()->art().frame(frame, pixels);
    if (PictureWaiter::isMissingAny())
        return part()->art().symbol(m_symbol.toStdString(), pixels);
    if (!m_frameTimer.isActive())
        m_frameTimer.start(frame.milliseconds);
    return image;
}

} // namespace rw
