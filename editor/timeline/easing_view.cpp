#include "editor/timeline/easing_view.h"

#include "editor/widgets/appearance.h"

#include <QMouseEvent>
#include <QPainter>

namespace rw {
namespace {

/// How far a handle may go below 0 and above 1.
constexpr double overshootRoom = 0.6;

} // namespace

std::array<double, 4> nearestCurve(const Easing &easing)
{
    switch (easing.kind) {
    case Easing::Kind::Smooth:
        return {0.37, 0, 0.63, 1};
    case Easing::Kind::Linear:
        return {0.33, 0.33, 0.67, 0.67};
    case Easing::Kind::In:
        return {0.33, 0, 0.67, 0.33};
    case Easing::Kind::Out:
    case Easing::Kind::Bounce:
        return {0.33, 0.67, 0.67, 1};
    case Easing::Kind::Back:
    case Easing::Kind::Elastic:
        return {0.33, 1.57, 0.67, 1};
    case Easing::Kind::Step:
        return {0.9, 0, 1, 0.1};
    case Easing::Kind::Curve:
        break;
    }
    return easing.curve;
}

EasingView::EasingView(Binding<Easing> binding)
    : m_binding(std::move(binding))
{
    setObjectName("easingCurve");
    setAccessibleName(tr("Easing curve"));
    setToolTip(tr("The way to this key. Drag a handle to shape it."));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
}

QRectF EasingView::graph() const
{
    const QRectF room = QRectF(rect()).adjusted(10, 6, -10, -6);
    const double unit = room.height() / (1 + 2 * overshootRoom);
    return {room.x(), room.y() + overshootRoom * unit, room.width(), unit};
}

QPointF EasingView::toView(double share, double progress) const
{
    return graph().bottomLeft() + QPointF(share * graph().width(), -progress * graph().height());
}

QPointF EasingView::handlePosition(size_t handle) const
{
    const std::array<double, 4> curve = nearestCurve(m_binding.get());
    return toView(curve[2 * handle], std::clamp(curve[2 * handle + 1], -overshootRoom, 1 + overshootRoom));
}

void EasingView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().mid().color());
    painter.drawRect(graph());
    painter.setRenderHint(QPainter::Antialiasing);
    const Easing easing = m_binding.get();
    QPolygonF line;
    constexpr int steps = 96;
    for (int step = 0; step <= steps; ++step)
        line << toView(double(step) / steps, eased(easing, double(step) / steps));
    painter.setPen(QPen(palette().link().color(), 2));
    painter.drawPolyline(line);
    const QColor ink = easing.kind == Easing::Kind::Curve ? warningColour() : quietColour();
    painter.setPen(ink);
    painter.setBrush(ink);
    for (const size_t handle : {size_t(0), size_t(1)}) {
        painter.drawLine(toView(double(handle), double(handle)), handlePosition(handle));
        painter.drawEllipse(handlePosition(handle), 4, 4);
    }
}

void EasingView::mousePressEvent(QMouseEvent *event)
{
    const auto distance = [&](size_t handle) { return QLineF(handlePosition(handle), event->position()).length(); };
    m_handle = distance(1) < distance(0) ? 1 : 0;
    m_gesture = newGesture();
}

void EasingView::mouseMoveEvent(QMouseEvent *event)
{
    if (!(event->buttons() & Qt::LeftButton))
        return;
    const QPointF from = event->position() - graph().bottomLeft();
    const auto within = [](double value, double least, double most) {
        return std::round(std::clamp(value, least, most) * 100) / 100 + 0.0;
    };
    Easing easing{Easing::Kind::Curve, nearestCurve(m_binding.get())};
    easing.curve[2 * m_handle] = within(from.x() / graph().width(), 0, 1);
    easing.curve[2 * m_handle + 1] = within(-from.y() / graph().height(), -overshootRoom, 1 + overshootRoom);
    m_binding.set(easing, {tr("Shape the easing"), m_gesture});
}

} // namespace rw
