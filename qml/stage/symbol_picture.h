#pragma once

#include "qml/stage/drawn_item.h"

namespace rw {

/// A symbol: still, blurred, or alive in a cell, where it plays its frames and clips by the Animator's time.
class SymbolPicture : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString symbol MEMBER m_symbol NOTIFY recast)
    Q_PROPERTY(bool alive MEMBER m_alive NOTIFY recast)
    /// Whether it shows its frames for a win.
    Q_PROPERTY(bool winning MEMBER m_winning NOTIFY recast)
    Q_PROPERTY(int reel MEMBER m_reel NOTIFY recast)
    Q_PROPERTY(int row MEMBER m_row NOTIFY recast)
    Q_PROPERTY(int blur MEMBER m_blur NOTIFY redrawn)
    /// An opacity that is worked into its picture, which is quicker to draw for one that seldom changes.
    Q_PROPERTY(qreal strength MEMBER m_strength NOTIFY recast)

public:
    explicit SymbolPicture(QQuickItem *parent = nullptr);

    const Pose &pose() const { return m_pose; }

signals:
    void recast();

private:
    class Mover;

    void componentComplete() override;
    QImage picture(QSize pixels) override;
    QRectF extent() const override;
    bool mayShowLastPicture() const override { return m_isSameSymbol; }
    void followPartEffect() override {}
    void follow();
    /// Null where it shows its still picture.
    const Frame *frameNow(Animator &animator) const;
    std::optional<double> timeSince(const MotionTime &time, const std::string &moment) const;

    QString m_symbol;
    QString m_drawnSymbol;
    bool m_isSameSymbol = false;
    bool m_alive = false;
    bool m_winning = false;
    int m_reel = 0;
    int m_row = 0;
    int m_blur = 0;
    qreal m_strength = 1;
    qreal m_drawnStrength = 1;
    Pose m_pose;
    /// Empty unless it is alive and has layers.
    std::vector<Pose> m_layerPoses;
    std::optional<Frame> m_frame;
    Mover *m_mover;
};

} // namespace rw
