#include "qml/bonus/mine_grid.h"

#include "qml/bonus/bonus_tile.h"

#include <QPainter>
#include <QPainterPath>

namespace rw {
namespace {

/// Faces are drawn in a square of this side.
constexpr double unit = 100;
constexpr QRectF square(0, 0, unit, unit);
constexpr QPointF middle = square.center();
constexpr std::array<QRgb, 8> numbersOnDark{0x6cc4ff, 0x6fe38b, 0xff7d7d, 0xc9a0ff,
                                            0xffb454, 0x52e5dc, 0xffffff, 0xb9b9c9};
constexpr std::array<QRgb, 8> numbersOnLight{0x1456c8, 0x16752b, 0xc81e1e, 0x52219c,
                                             0x8f4300, 0x00727a, 0x111111, 0x5c5c66};

void drawFlag(QPainter &painter, const QColor &cloth)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 110));
    painter.drawEllipse(QPointF(42, 80), 21, 6);
    painter.setPen(QPen(QColor(0, 0, 0, 150), 10, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(36, 20, 36, 77);
    QPainterPath pennant({37, 19});
    pennant.cubicTo(52, 17, 60, 33, 82, 35);
    pennant.cubicTo(66, 48, 52, 45, 37, 57);
    QLinearGradient folds(37, 20, 70, 55);
    folds.setStops({{0, cloth.lighter(135)}, {0.5, cloth}, {1, cloth.darker(135)}});
    painter.setPen(QPen(QColor(0, 0, 0, 150), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(folds);
    painter.drawPath(pennant);
    painter.setPen(QPen(QColor(0xf4f1ea), 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(36, 20, 36, 77);
}

void drawMine(QPainter &painter)
{
    // A pale rim keeps it visible on a dark tile.
    for (const QPen &pen : {QPen(QColor(0xc9cede), 11, Qt::SolidLine, Qt::RoundCap),
                            QPen(QColor(0x22242e), 6, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        for (int angle = 0; angle < 360; angle += 45)
            painter.drawLine(QLineF::fromPolar(32, angle).translated(middle));
        painter.drawEllipse(middle, 21, 21);
    }
    QRadialGradient steel({42, 41}, 34);
    steel.setStops({{0, QColor(0xe6eaf5)}, {0.25, QColor(0x6b7185)}, {1, QColor(0x101118)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(steel);
    painter.drawEllipse(middle, 24, 24);
    painter.setBrush(QColor(0xff4b3e));
    painter.drawEllipse(QPointF(54, 54), 5, 5);
}

void drawBlast(QPainter &painter)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xd6281e));
    painter.drawRoundedRect(square, 10, 10);
    QPolygonF star;
    for (int point = 0; point < 24; ++point)
        star << middle + QLineF::fromPolar(point % 2 == 0 ? 49 : 33, point * 15 + 7).p2();
    painter.setBrush(QColor(0xffd23e));
    painter.drawPolygon(star);
}

} // namespace

void MineGrid::setTable(MineTable *table)
{
    if (m_table)
        m_table->disconnect(this);
    m_table = table;
    if (table)
        connect(table, &MineTable::changed, this, &DrawnItem::redrawn);
    emit redrawn();
}

QImage MineGrid::picture(QSize pixels)
{
    if (!m_table)
        return {};
    const FieldView &view = m_table->view();
    const int columns = view.size.width, rows = view.size.height;
    const QSize side = QSize(pixels.width() / columns, pixels.height() / rows).expandedTo({1, 1});
    std::array<QImage, FieldView::WrongFlag + 1> faces;
    QImage image = blankImage(pixels);
    QPainter painter(&image);
    for (int cell = 0; cell < view.size.cells(); ++cell) {
        const int face = m_table->isPaused() ? FieldView::Closed : view.face(cell);
        QImage &drawn = faces[size_t(face)];
        if (drawn.isNull())
            drawn = faceImage(face, side);
        painter.drawImage(cell % columns * pixels.width() / columns, cell / columns * pixels.height() / rows, drawn);
    }
    return image;
}

QImage MineGrid::faceImage(int face, QSize pixels) const
{
    QImage image = blankImage(pixels);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(pixels.width() / unit, pixels.height() / unit);
    // At least a whole pixel parts the cells, however small they are.
    const double gap = std::max(1.0, std::round(pixels.width() * 0.06)) * unit / pixels.width();
    const QRectF box(0, 0, unit - gap, unit - gap), inner(12, 12, unit - 24, unit - 24);
    const bool flagged = face == FieldView::Flag || face == FieldView::WrongFlag;
    drawTile(painter, box, *part(), face != FieldView::Closed && !flagged);
    painter.scale(box.width() / unit, box.height() / unit);
    if (face == FieldView::Exploded)
        drawBlast(painter);

    if (face > FieldView::Closed) {
        if (const std::string file = part()->text(flagged ? TextKey("marker_image") : TextKey("hazard_image"));
            !file.empty())
            drawFile(painter, inner, file, Fit::Contain);
        else if (flagged)
            drawFlag(painter, look().accent());
        else
            drawMine(painter);
    } else if (face > 0 && face < FieldView::Closed) {
        const bool onLight = qGray(image.pixel(image.rect().center())) > 135;
        const QColor colour((onLight ? numbersOnLight : numbersOnDark)[size_t(face - 1)]);
        drawLettering(painter, square.adjusted(0, -4, 0, 4), QString::number(face), {part()->lettering().font, colour});
    }
    if (face == FieldView::WrongFlag) {
        painter.setPen(QPen(QColor(0xff4b3e), 10, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(22, 22, 78, 78);
        painter.drawLine(78, 22, 22, 78);
    }
    return image;
}

} // namespace rw
