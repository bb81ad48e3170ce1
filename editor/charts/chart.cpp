#include "editor/charts/chart.h"

#include "editor/widgets/appearance.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLocale>
#include <QPainter>
#include <QScrollArea>

#include <cmath>
#include <map>

namespace rw {

QColor chartColour(ChartTone tone)
{
    const bool dark = QApplication::palette().window().color().lightness() < 128;
    switch (tone) {
    case ChartTone::Main:
        return {dark ? "#9486ff" : "#6d5ce0"};
    case ChartTone::Second:
        return {dark ? "#ffc857" : "#d18a00"};
    case ChartTone::Good:
        return goodColour();
    case ChartTone::Bad:
        return errorColour();
    case ChartTone::Quiet:
        break;
    }
    return quietColour();
}

ChartAxis ChartAxis::around(double low, double high, int marks)
{
    if (high - low <= std::abs(high) * 1e-9) {
        const double margin = high == 0 ? 1 : std::abs(high) / 10;
        return around(low == 0 ? 0 : low - margin, high + margin, marks);
    }
    const double rough = (high - low) / std::max(marks, 1);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double lead = rough / decade;
    const double step = decade * (lead < 1.3 ? 1 : lead < 3 ? 2 : lead < 7 ? 5 : 10);
    return {std::floor(low / step + 1e-9) * step, std::ceil(high / step - 1e-9) * step, step};
}

std::vector<double> ChartAxis::marks() const
{
    std::vector<double> values;
    for (int mark = 0; least + mark * step <= most + step * 1e-6; ++mark)
        values.push_back(least + mark * step);
    return values;
}

int ChartAxis::decimals(double factor) const
{
    return std::max(0, int(-std::floor(std::log10(step * factor) + 1e-9)));
}

QString briefNumber(double number)
{
    const QString units[] = {Chart::tr("%1k", "thousands"), Chart::tr("%1M", "millions"), Chart::tr("%1B", "billions")};
    if (number < 999.5 || number >= 999.5e9)
        return QLocale().toString(number, 'g', number < 999.5 ? 3 : 1);
    int unit = 0;
    for (number /= 1000; number >= 999.5; number /= 1000)
        ++unit;
    return units[unit].arg(QLocale().toString(number, 'g', 3));
}

Chart::Chart(const QString &name, const QString &title)
{
    setObjectName(name);
    setAccessibleName(title);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

QString Chart::hoverText() const
{
    return m_texts.value(m_hovered);
}

void Chart::setStale(bool stale)
{
    if (std::exchange(m_stale, stale) != stale)
        update();
}

void Chart::setItems(QStringList texts)
{
    m_texts = std::move(texts);
    m_hovered = m_hovered < m_texts.size() ? m_hovered : -1;
    m_stale = false;
    describe();
    updateGeometry();
    update();
}

void Chart::describe()
{
    // Of a long series, a screen reader is given evenly spread items; the arrow keys reach the rest.
    constexpr qsizetype mostRead = 24;
    QStringList read;
    for (qsizetype item = m_texts.size() - 1; item >= 0; item -= 1 + m_texts.size() / mostRead)
        read.prepend(m_texts[item]);
    setAccessibleDescription((m_hovered < 0 ? read.join(". ") : hoverText()).replace('\n', "; "));
}

QFont Chart::smallFont() const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    return small;
}

void Chart::hover(int item)
{
    if (std::exchange(m_hovered, item) == item)
        return;
    describe();
    update();
}

void Chart::mouseMoveEvent(QMouseEvent *event)
{
    hover(m_texts.isEmpty() ? -1 : itemAt(event->position().toPoint()));
}

void Chart::leaveEvent(QEvent * /*event*/)
{
    hover(-1);
}

void Chart::focusOutEvent(QFocusEvent * /*event*/)
{
    hover(-1);
}

void Chart::keyPressEvent(QKeyEvent *event)
{
    const int last = int(m_texts.size()) - 1;
    const std::map<int, int> targets{
        {Qt::Key_Left, m_hovered - 1}, {Qt::Key_Up, m_hovered - 1}, {Qt::Key_Right, m_hovered + 1},
        {Qt::Key_Down, m_hovered + 1}, {Qt::Key_Home, 0},           {Qt::Key_End, last}};
    if (last < 0 || !targets.contains(event->key())) {
        QWidget::keyPressEvent(event);
        return;
    }
    hover(std::clamp(targets.at(event->key()), 0, last));
    for (QWidget *outer = parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(outer)) {
            const QPoint centre = mapTo(area->widget(), itemRect(m_hovered).center());
            area->ensureVisible(centre.x(), centre.y());
        }
    }
}

void Chart::paintEvent(QPaintEvent *event)
{
    if (m_texts.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(m_stale ? 0.4 : 1);
    draw(painter, event->rect());
    painter.setOpacity(1);
    if (m_hovered >= 0)
        drawBubble(painter);
}

void Chart::drawBubble(QPainter &painter) const
{
    constexpr int pad = 6;
    const QRect room = visibleRegion().boundingRect().adjusted(1, 1, -1, -1);
    const QRect item = itemRect(m_hovered);
    QFont bold = smallFont();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    const QStringList lines = hoverText().split('\n');
    int widest = metrics.horizontalAdvance(lines.first());
    for (const QString &line : lines)
        widest = std::max(widest, QFontMetrics(smallFont()).horizontalAdvance(line));
    QRect box(0, 0, std::min(widest + 2 * pad + 2, room.width()), int(lines.size()) * metrics.height() + 2 * pad);
    if (item.width() > item.height())
        box.moveTopRight({room.right(), item.bottom() + box.height() < room.bottom() ? item.bottom() + 1
                                                                                     : item.top() - box.height()});
    else
        box.moveTopLeft(
            {item.x() > room.center().x() ? item.left() - pad - box.width() : item.right() + pad, item.top()});
    box.moveTo(std::max(room.left(), std::min(box.left(), room.right() - box.width())),
               std::max(room.top(), std::min(box.top(), room.bottom() - box.height())));
    painter.setPen(palette().color(QPalette::Highlight));
    painter.setBrush(QApplication::palette().toolTipBase());
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(palette().color(QPalette::Text));
    QRect line(box.left() + pad, box.top() + pad, box.width() - 2 * pad, metrics.height());
    for (const QString &text : lines) {
        painter.setFont(&text == &lines.first() ? bold : smallFont());
        painter.drawText(line, Qt::AlignLeft, painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, metrics.height());
    }
}

} // namespace rw
