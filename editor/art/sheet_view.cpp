#include "editor/art/sheet_view.h"

#include "editor/widgets/appearance.h"

#include <QMouseEvent>
#include <QPainter>

namespace rw {

SheetView::SheetView()
{
    setObjectName("sheet");
    setMinimumSize(440, 320);
    setCursor(Qt::CrossCursor);
}

void SheetView::showSheet(const QImage &picture, QSize size, const QList<QRect> &frames, int current)
{
    m_picture = picture;
    m_size = size;
    m_frames = frames;
    m_current = current;
    update();
}

QTransform SheetView::sheetToView() const
{
    const QSizeF sheet = m_size.expandedTo({1, 1});
    const double scale = std::min((width() - 16) / sheet.width(), (height() - 16) / sheet.height());
    return QTransform::fromTranslate((width() - sheet.width() * scale) / 2, (height() - sheet.height() * scale) / 2)
        .scale(scale, scale);
}

QRect SheetView::cut() const
{
    return sheetToView().inverted().mapRect(QRectF(m_drag->p1(), m_drag->p2()).normalized()).toRect()
           & QRect({}, m_size);
}

void SheetView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_picture.isNull()) {
        painter.setPen(quietColour());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Open a sprite sheet, or numbered files"));
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(sheetToView().mapRect(QRectF({}, m_size)), m_picture);
    for (int index = 0; index <= m_frames.size(); ++index) {
        const QRect frame = index < m_frames.size() ? m_frames[index] : m_drag ? cut() : QRect();
        if (frame.isEmpty())
            continue;
        const QRectF shown = sheetToView().mapRect(QRectF(frame));
        painter.setPen(
            QPen(index == m_current ? warningColour() : palette().link().color(), index == m_current ? 3 : 1));
        painter.drawRect(shown);
        painter.drawText(shown.adjusted(4, 2, 0, 0), QString::number(index + 1));
    }
}

void SheetView::mousePressEvent(QMouseEvent *event)
{
    m_drag = QLineF(event->position(), event->position());
}

void SheetView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag)
        m_drag->setP2(event->position());
    update();
}

void SheetView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    const QRect frame = m_drag && m_drag->length() > 6 ? cut() : QRect();
    m_drag.reset();
    if (!frame.isEmpty())
        emit frameCut(frame);
    update();
}

} // namespace rw
