#include "editor/bonuses/script/state_graph.h"

#include "editor/widgets/appearance.h"
#include "qml/art/words.h"

#include <QMouseEvent>
#include <QPainter>

namespace rw {
namespace {

constexpr int widestText = 150;
/// It scrolls rather than shrink further.
constexpr double leastScale = 0.75;

} // namespace

StateGraph::StateGraph(const ScriptHandle &handle)
    : m_handle(handle)
{
    setObjectName("graph");
    setAccessibleName(tr("The states"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&handle, &ScriptHandle::changed, this, &StateGraph::layOut);
    layOut();
}

void StateGraph::layOut()
{
    const Scripted &script = m_handle.script();
    const QFontMetrics metrics = fontMetrics();
    const int end = int(script.states.size());
    m_names.clear();
    m_labels.clear();
    m_arrows.clear();
    for (int state = 0; state < std::min(end, Scripted::mostStates); ++state) {
        const QString mark = state == script.startState() ? "▸ " : "";
        m_names << mark + metrics.elidedText(qs(script.states[size_t(state)].name), Qt::ElideRight, widestText);
        std::map<int, QStringList> ways;
        const std::vector<ScriptArrow> arrows =
            end > Scripted::mostStates ? std::vector<ScriptArrow>() : arrowsFrom(script, state);
        for (const ScriptArrow &arrow : arrows)
            ways[arrow.to < 0 ? end : arrow.to]
                << (arrow.label.empty() && arrows.size() > 1 ? tr("otherwise") : qs(arrow.label));
        for (const auto &[to, labels] : ways) {
            m_labels << metrics.elidedText(labels.join(" / "), Qt::ElideRight, widestText);
            m_arrows.push_back({state, to,
                                m_labels.last().isEmpty()
                                    ? QSizeF(0, 0)
                                    : QSizeF(metrics.horizontalAdvance(m_labels.last()) + 8, metrics.height())});
        }
    }
    m_names << tr("End");
    std::vector<QSizeF> sizes;
    for (const QString &name : std::as_const(m_names))
        sizes.emplace_back(std::max(84, metrics.horizontalAdvance(name) + 34), metrics.height() + 14);
    m_boxes = layOutGraph(sizes, std::clamp(script.startState(), 0, int(sizes.size()) - 1), m_arrows);
    m_bounds = {};
    for (const QRectF &box : m_boxes)
        m_bounds |= box;
    for (const GraphArrow &arrow : m_arrows)
        m_bounds |= arrow.path.boundingRect() | arrow.label;
    m_bounds.adjust(-16, -16, 16, 16);
    setMinimumSize((m_bounds.size() * leastScale).toSize());
    update();
}

void StateGraph::light(int selected, int running)
{
    m_selected = selected;
    m_running = running;
    update();
}

QTransform StateGraph::view() const
{
    const double scale = std::min({1.2, width() / m_bounds.width(), height() / m_bounds.height()});
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-m_bounds.center().x(), -m_bounds.center().y());
}

QRect StateGraph::boxOf(int state) const
{
    return state >= 0 && state < std::ssize(m_boxes) ? view().mapRect(m_boxes[size_t(state)]).toRect() : QRect();
}

void StateGraph::drawArrow(QPainter &painter, const GraphArrow &arrow) const
{
    const QColor colour = arrow.from == m_selected ? palette().link().color() : quietColour();
    const QPointF tip = arrow.path.currentPosition();
    const double back = tip.y() > m_boxes[size_t(arrow.to)].center().y() ? 8 : -8;
    painter.strokePath(arrow.path, QPen(colour, arrow.from == m_selected ? 1.8 : 1.2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-4, back), tip + QPointF(4, back)}));
}

void StateGraph::drawBox(QPainter &painter, int state) const
{
    const Scripted &script = m_handle.script();
    const QRectF &box = m_boxes[size_t(state)];
    const bool isEnd = state + 1 == m_names.size(), selected = state == m_selected;
    const bool faulty = !isEnd && m_handle.mistakeIn(script.listPath(m_handle.path(), state));
    const double radius = isEnd ? box.height() / 2 : 6;
    if (state == m_running) {
        painter.setPen(QPen(goodColour(), 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box.adjusted(-4, -4, 4, 4), radius + 3, radius + 3);
    }
    painter.setPen(faulty ? QPen(errorColour(), 2) : QPen(selected ? palette().link().color() : quietColour(), 1));
    painter.setBrush(selected ? palette().highlight() : isEnd ? palette().base() : palette().button());
    painter.drawRoundedRect(box, radius, radius);
    painter.setPen(selected ? palette().highlightedText().color() : isEnd ? quietColour() : palette().text().color());
    painter.drawText(box, Qt::AlignCenter, m_names[state]);
}

void StateGraph::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(view());
    for (const GraphArrow &arrow : m_arrows)
        drawArrow(painter, arrow);
    for (size_t index = 0; index < m_arrows.size(); ++index) {
        painter.fillRect(m_arrows[index].label, palette().base());
        painter.setPen(m_arrows[index].from == m_selected ? palette().text().color() : quietColour());
        painter.drawText(m_arrows[index].label, Qt::AlignCenter, m_labels[qsizetype(index)]);
    }
    for (int state = 0; state < m_names.size(); ++state)
        drawBox(painter, state);
}

void StateGraph::mousePressEvent(QMouseEvent *event)
{
    for (int state = 0; state + 1 < m_names.size(); ++state) {
        if (boxOf(state).contains(event->pos()))
            emit stateChosen(state);
    }
}

void StateGraph::keyPressEvent(QKeyEvent *event)
{
    const int count = int(m_names.size()) - 1;
    const bool onwards = event->key() == Qt::Key_Down || event->key() == Qt::Key_Right;
    if (count > 0 && (onwards || event->key() == Qt::Key_Up || event->key() == Qt::Key_Left))
        emit stateChosen((std::max(m_selected, 0) + (onwards ? 1 : count - 1)) % count);
    else
        QWidget::keyPressEvent(event);
}

} // namespace rw
