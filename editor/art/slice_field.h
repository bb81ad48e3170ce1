#pragma once

#include "editor/art/property_fields.h"

namespace rw {

/// A part's picture under the four borders of its nine slices, which can be dragged.
class SliceField : public QWidget
{
    Q_OBJECT

public:
    SliceField(Document &document, PropertyOwner owner);

    /// Where the border is drawn: 0 to 3 are left, top, right and bottom.
    QLineF borderLine(int border) const;

private:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

    std::string file() const;
    QSize naturalSize() const;
    QRectF pictureRect() const;
    std::array<int, 4> borders() const;
    /// -1 if none is near.
    int borderAt(QPointF position) const;

    Document &m_document;
    PropertyOwner m_owner;
    int m_dragged = -1;
    int m_gesture = 0;
};

} // namespace rw
