#include "editor/art/slice_field.h"

#include "qml/art/part_picture.h"

#include <QMouseEvent>
#include <QPainter>

namespace rw {
namespace {

constexpr std::array sliceKeys{"slice_left", "slice_top", "slice_right", "slice_bottom"};
constexpr double sliceReach = 8;

} // namespace

SliceField::SliceField(Document &document, PropertyOwner owner)
    : m_document(document)
    , m_owner(std::move(owner))
{
    setFixedHeight(170);
    setMouseTracking(true);
    setAccessibleName(tr("Nine-slice borders"));
    setToolTip(tr("Drag the lines. The corners keep their shape, and the rest stretches."));
}

std::string SliceField::file() const
{
    return std::get<std::string>(m_owner.value("image"));
}

QSize SliceField::naturalSize() const
{
    return m_document.art().cache().naturalSize(m_document.look().file(file()));
}

QRectF SliceField::pictureRect() const
{
    const Rect natural{0, 0, double(naturalSize().width()), double(naturalSize().height())};
    return toQRect(natural.fittedInto(Rect{0, 0, double(width()), double(height())}.grown(-sliceReach)));
}

std::array<int, 4> SliceField::borders() const
{
    Part part;
    for (const char *key : sliceKeys)
        part.properties[key] = m_owner.value(key);
    const QMargins margins = sliceBorders(part, naturalSize());
    return {margins.left(), margins.top(), margins.right(), margins.bottom()};
}

QLineF SliceField::borderLine(int border) const
{
    const QRectF picture = pictureRect(), span = picture.adjusted(-5, -5, 5, 5);
    const double inset = borders()[size_t(border)] * picture.width() / naturalSize().width();
    const double x = border == 0 ? picture.left() + inset : picture.right() - inset;
    const double y = border == 1 ? picture.top() + inset : picture.bottom() - inset;
    return border % 2 == 0 ? QLineF(x, span.top(), x, span.bottom()) : QLineF(span.left(), y, span.right(), y);
}

int SliceField::borderAt(QPointF position) const
{
    int nearest = -1;
    double least = sliceReach;
    for (int border = 0; border < 4 && !naturalSize().isEmpty(); ++border) {
        const QPointF away = position - borderLine(border).p1();
        if (const double distance = std::abs(border % 2 == 0 ? away.x() : away.y()); distance < least) {
            least = distance;
            nearest = border;
        }
    }
    return nearest;
}

void SliceField::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (naturalSize().isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Choose a picture to slice."));
        return;
    }
    const QRectF picture = pictureRect();
    painter.fillRect(picture, QBrush(Qt::gray, Qt::Dense4Pattern));
    painter.drawImage(
        picture, m_document.art().picture(file(), (picture.size() * devicePixelRatioF()).toSize().expandedTo({1, 1}),
                                          Fit::Stretch));
    for (const QPen &pen : {QPen(Qt::black, 3), QPen(QColor(40, 200, 255), 1)}) {
        painter.setPen(pen);
        for (int border = 0; border < 4; ++border)
            painter.drawLine(borderLine(border));
    }
}

void SliceField::mousePressEvent(QMouseEvent *event)
{
    m_dragged = event->button() == Qt::LeftButton ? borderAt(event->position()) : -1;
    m_gesture = newGesture();
}

void SliceField::mouseMoveEvent(QMouseEvent *event)
{
    if (m_dragged < 0 || naturalSize().isEmpty()) {
        const int border = borderAt(event->position());
        setCursor(border < 0 ? Qt::ArrowCursor : border % 2 == 0 ? Qt::SplitHCursor : Qt::SplitVCursor);
        return;
    }
    const QRectF picture = pictureRect();
    const QPointF inward =
        m_dragged < 2 ? event->position() - picture.topLeft() : picture.bottomRight() - event->position();
    const bool across = m_dragged % 2 == 0;
    std::array<int, 4> now = borders();
    const int room = (across ? naturalSize().width() : naturalSize().height()) - 1 - now[size_t(m_dragged + 2) % 4];
    now[size_t(m_dragged)] =
        std::clamp(qRound((across ? inward.x() : inward.y()) * naturalSize().width() / picture.width()), 0, room);
    m_document.editTheme({tr("Move a nine-slice border"), m_gesture}, [&](Theme &theme) {
        for (size_t border = 0; border < now.size(); ++border)
            m_owner.write(theme, sliceKeys[border], double(now[border]));
    });
}

void SliceField::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_dragged = -1;
}

} // namespace rw
