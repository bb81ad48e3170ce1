#pragma once

#include "qml/stage/look.h"

#include <QPointer>
#include <QQuickItem>

namespace rw {

/// An item that draws something of a part into a picture of exactly its size on screen, and only when that changes.
/// Its pixels are copied one for one, which is sharp and fast; set `smooth` where QML scales or turns it.
/// Subclasses name it as rw::DrawnItem: qmllint does not find a base class without its namespace.
class DrawnItem : public QQuickItem
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(rw::PartView *part READ part WRITE setPart NOTIFY redrawn)

public:
    explicit DrawnItem(QQuickItem *parent = nullptr);

    PartView *part() const { return m_part; }
    void setPart(PartView *part);

signals:
    /// What it shows has changed. Subclasses use it as the NOTIFY signal of their properties.
    void redrawn();

protected:
    /// By default, draw() on a transparent picture.
    virtual QImage picture(QSize pixels);
    /// In the item's own units.
    virtual void draw(QPainter &painter);
    /// Where the picture goes, which may be past the item's own bounds.
    virtual QRectF extent() const { return boundingRect(); }
    /// An item whose size is not a whole number of pixels may lose or repeat one row and one column, so that it meets
    /// its neighbours. Return true where that would show more than a gap would.
    virtual bool keepsEveryPixel() const { return false; }
    /// Whether the last picture may stay on show while the files for the next are being read.
    virtual bool mayShowLastPicture() const { return true; }
    /// By default it takes the tint and the sheen of its part's motion.
    virtual void followPartEffect() { setEffect(m_part->motion().effect, m_part->motion().transform); }
    /// `transform` is what motion does to it, by which it knows whether its pixels must be smoothed.
    void setEffect(const PictureEffect &effect, const Affine &transform);
    Look &look() const;
    /// While it draws: the page to show of that file. If it is animated, the item is drawn again as each is due.
    int pageOf(const std::string &file) const;
    /// Draws one of the theme's pictures into `target`, at the painter's resolution.
    void drawFile(QPainter &painter, const QRectF &target, const std::string &file, Fit fit) const;

private:
    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *node, UpdatePaintNodeData *data) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;
    void invalidate();
    void drawPlainImage();
    int duePage(const std::vector<int> &times) const;
    void startPlaying();
    void turnPages();
    QRect inkedPixels();

    QPointer<PartView> m_part;
    PictureWaiter m_waiter{[this] { invalidate(); }};
    QImage m_plainImage;
    /// By file, the pages of the animated pictures in it; and those that it waits for, if it lacks a picture.
    mutable std::map<std::string, int> m_pages;
    std::map<std::string, int> m_awaitedPages;
    /// Null until it is asked for.
    QRect m_inked;
    PictureEffect m_effect;
    /// With the effect.
    QImage m_image;
    QRectF m_imageRect;
    qint64 m_uploaded = 0;
    bool m_stale = true;
    bool m_turned = false;
    bool m_effectIsStale = false;
    bool m_isShifted = false;
    bool m_isWarped = false;
};

/// The size in device pixels of something drawn with this painter.
QSize pixelSize(const QPainter &painter, const QSizeF &size);

} // namespace rw
