#pragma once

#include "qml/stage/drawn_item.h"

namespace rw {

/// A symbol: still, blurred, or playing one of its animations. An animation that ends gives way to the idle one.
class SymbolPicture : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString symbol MEMBER m_symbol NOTIFY restarted)
    Q_PROPERTY(QString animation MEMBER m_animation NOTIFY restarted)
    Q_PROPERTY(int blur MEMBER m_blur NOTIFY redrawn)

public:
    explicit SymbolPicture(QQuickItem *parent = nullptr);

signals:
    void restarted();

private:
    QImage picture(QSize pixels) override;
    QRectF extent() const override;
    bool mayShowLastPicture() const override { return m_isSameSymbol; }
    const Animation *currentAnimation() const;
    void nextFrame();

    QString m_symbol;
    QString m_drawnSymbol;
    bool m_isSameSymbol = false;
    QString m_animation;
    int m_blur = 0;
    size_t m_frame = 0;
    bool m_ended = false;
    QTimer m_frameTimer;
};

} // namespace rw
