// The Canvas's view: zoom and pan, what is where, and what it draws over the stage.

#include "editor/canvas/canvas.h"

#include "qml/art/part_picture.h"
#include "qml/art/words.h"

#include <QPainter>
#include <QWheelEvent>

namespace rw {
namespace {

constexpr double fitMargin = 28;
constexpr double turnHandleDistance = 22;

std::vector<Point> handlesOf(size_t selected)
{
    std::vector<Point> handles{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    if (selected == 1)
        handles.emplace_back();
    return handles;
}

} // namespace

Point Canvas::Box::at(Point handle) const
{
    return Point{rect.centre().x + handle.x * rect.width / 2, rect.centre().y + handle.y * rect.height / 2}.turned(
        rect.centre(), rotation);
}

Canvas::Canvas(Document &document, Player &player, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_player(player)
{
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::replaced, this, &Canvas::fit);
    connect(&document, &Document::changed, this, [this] {
        if (std::exchange(m_viewing, m_document.viewing()) != m_document.viewing())
            m_originAndZoom.reset();
        emit viewportChanged();
    });
    connect(this, &Canvas::viewportChanged, this, qOverload<>(&QWidget::update));
}

QRectF Canvas::viewport() const
{
    const QSizeF stage(m_document.layout().width, m_document.layout().height);
    if (m_originAndZoom)
        return {m_originAndZoom->first, stage * m_originAndZoom->second};
    const QSizeF fitted =
        stage.scaled((QSizeF(size()) - QSizeF(2, 2) * fitMargin).expandedTo({32, 32}), Qt::KeepAspectRatio);
    return {QPointF(qRound((width() - fitted.width()) / 2), qRound((height() - fitted.height()) / 2)), fitted};
}

QPointF Canvas::toView(Point point) const
{
    return viewport().topLeft() + QPointF(point.x, point.y) * zoom();
}

Point Canvas::toStage(QPointF point) const
{
    const QPointF onStage = (point - viewport().topLeft()) / zoom();
    return {onStage.x(), onStage.y()};
}

void Canvas::zoomBy(double factor, std::optional<QPointF> around)
{
    const QPointF pivot = around.value_or(QRectF(rect()).center());
    const double wanted = std::clamp(zoom() * factor, 0.05, 4.0);
    m_originAndZoom = {(pivot - (pivot - viewport().topLeft()) * wanted / zoom()).toPoint(), wanted};
    emit viewportChanged();
}

void Canvas::pan(QPointF by)
{
    m_originAndZoom = {viewport().topLeft() + by, zoom()};
    emit viewportChanged();
}

void Canvas::fit()
{
    m_originAndZoom.reset();
    emit viewportChanged();
}

void Canvas::setSnapsToGrid(bool on)
{
    m_snapsToGrid = on;
    update();
}

void Canvas::resizeEvent(QResizeEvent * /*event*/)
{
    emit viewportChanged();
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoomBy(std::pow(1.0015, event->angleDelta().y()), event->position());
    else
        pan((event->modifiers() & Qt::ShiftModifier ? event->angleDelta().transposed() : event->angleDelta()) / 3);
}

bool Canvas::canClick(const Part &part) const
{
    const PartView *view = m_player.look()->part(qs(part.id));
    return view && view->shown() && view->motion().opacity > 0 && part.hasPlace() && part.kind != PartKind::Lines
           && part.kind != PartKind::Emitter && part.id != "backdrop" && !part.properties.flag("locked");
}

QTransform Canvas::shownMotionOf(const Part &part) const
{
    const PartView *view = m_player.look()->part(qs(part.id));
    return view ? toQTransform(view->motion().transform) : QTransform();
}

bool Canvas::isSeenThrough(const Part &part, Point point) const
{
    const bool hasWords = part.kind != PartKind::Image
                          && (part.kind != PartKind::Text || !m_player.look()->part(qs(part.id))->caption().isEmpty());
    if (hasWords)
        return false;
    if (!part.text("image").empty())
        return pictureOpacityAt(m_document.art().cache(), m_document.look(), part, point) < 0.1;
    const Rect hollow = part.rect().grown(-part.number("border_width") - handleReach / zoom());
    return part.text("fill").empty() && !part.text("border").empty()
           && hollow.contains(point.turned(hollow.centre(), -part.number("rotation")));
}

const Part *Canvas::partAt(Point point, const std::string &except) const
{
    const std::vector<Part> &parts = m_document.layout().parts;
    const auto found = std::find_if(parts.rbegin(), parts.rend(), [&](const Part &part) {
        if (part.id == except || !canClick(part))
            return false;
        const QPointF unmoved = shownMotionOf(part).inverted().map(QPointF(point.x, point.y));
        const Point atRest{unmoved.x(), unmoved.y()};
        return touches(part, atRest) && !isSeenThrough(part, atRest);
    });
    return found == parts.rend() ? nullptr : &*found;
}

std::string Canvas::symbolAt(Point point) const
{
    const Part *part = partAt(point);
    if (!part || part->kind != PartKind::Reel)
        return {};
    const Rect rect = part->rect();
    const ReelView &reel = m_player.board()->reel(part->argument);
    const double down = (point.turned(rect.centre(), -part->properties.number("rotation")).y - rect.y) / rect.height;
    return reel.tape().value(qsizetype(reel.top() + down * reel.rows())).toStdString();
}

std::optional<Canvas::Box> Canvas::selectionBox() const
{
    if (m_tool && m_tool->hasHandles())
        return std::nullopt;
    const PartIds &ids = m_document.selection();
    const std::optional<Rect> bounds = boundsOf(m_document.layout(), ids);
    if (!bounds || ids.size() > 1)
        return bounds ? std::optional(Box{*bounds}) : std::nullopt;
    const Part &part = *m_document.layout().find(ids[0]);
    return part.properties.flag("locked") ? std::nullopt
                                          : std::optional(Box{part.rect(), part.properties.number("rotation")});
}

QPointF Canvas::handlePosition(const Box &box, Point handle) const
{
    const bool turns = handle.x == 0 && handle.y == 0;
    return toView(box.at(turns ? Point{0, -1 - 2 * turnHandleDistance / zoom() / box.rect.height} : handle));
}

std::optional<Point> Canvas::handleAt(QPointF position) const
{
    const std::optional<Box> box = selectionBox();
    for (const Point handle : box ? handlesOf(m_document.selection().size()) : std::vector<Point>()) {
        if (QLineF(handlePosition(*box, handle), position).length() <= handleReach)
            return handle;
    }
    return std::nullopt;
}

QPolygonF Canvas::outline(const Box &box) const
{
    return {toView(box.at({-1, -1})), toView(box.at({1, -1})), toView(box.at({1, 1})), toView(box.at({-1, 1}))};
}

void Canvas::paintGrid(QPainter &painter) const
{
    const QRectF stage = viewport();
    double step = canvasGrid * zoom();
    while (step < 8)
        step *= 2;
    painter.setPen(QColor(128, 128, 128, 90));
    for (int line = 0; line * step <= stage.width(); ++line)
        painter.drawLine(QLineF(stage.topLeft(), stage.bottomLeft()).translated(line * step, 0));
    for (int line = 0; line * step <= stage.height(); ++line)
        painter.drawLine(QLineF(stage.topLeft(), stage.topRight()).translated(0, line * step));
}

void Canvas::paintEvent(QPaintEvent * /*event*/)
{
    const QColor ink(40, 200, 255);
    QPainter painter(this);
    if (m_snapsToGrid)
        paintGrid(painter);
    if (const Rect &stage = m_document.layout().stage; stage.x > 0 || stage.y > 0) {
        painter.setPen(QPen(QColor(255, 255, 255, 150), 1, Qt::DashLine));
        painter.drawPolygon(outline({stage}));
    }
    for (const Part &part : m_document.layout().parts) {
        const bool selected = std::ranges::count(m_document.selection(), part.id) > 0;
        if (!part.hasPlace() || (!selected && part.id != m_hovered))
            continue;
        QPolygonF shape = outline({part.rect(), part.properties.number("rotation")});
        // The canvas's own handles are for the part's place at rest.
        if (m_player.poseTime() && (!selected || (m_tool && m_tool->hasHandles()))) {
            const QTransform view(zoom(), 0, 0, zoom(), viewport().x(), viewport().y());
            shape = (view.inverted() * shownMotionOf(part) * view).map(shape);
        }
        // Thin plain lines, with a shadow to show on any art: wide or smoothed ones are too slow for hundreds of parts.
        painter.setPen(Qt::black);
        painter.drawPolygon(shape.translated(1, 1));
        painter.setPen(QPen(ink, 1, selected ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolygon(shape);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::optional<Box> box = selectionBox()) {
        painter.setPen(QPen(ink, 1, Qt::DotLine));
        painter.drawPolygon(outline(*box));
        painter.setPen(QPen(ink.darker(200), 1));
        painter.setBrush(Qt::white);
        for (const Point handle : handlesOf(m_document.selection().size())) {
            const double radius = handle.x == 0 && handle.y == 0 ? 4.5 : 1;
            painter.drawRoundedRect(QRectF(handlePosition(*box, handle) - QPointF(4, 4), QSizeF(8, 8)), radius, radius);
        }
    }
    if (m_tool)
        m_tool->paint(painter);
    painter.setPen(QPen(QColor(255, 70, 200), 1));
    if (m_guideX)
        painter.drawLine(QLineF(0, 0, 0, height()).translated(toView({*m_guideX, 0}).x(), 0));
    if (m_guideY)
        painter.drawLine(QLineF(0, 0, width(), 0).translated(0, toView({0, *m_guideY}).y()));
    if (m_drag && m_drag->begun && m_drag->kind == Drag::Band) {
        painter.setPen(ink);
        painter.setBrush(QColor(40, 200, 255, 40));
        painter.drawRect(QRectF(m_drag->origin, m_drag->latest));
    }
}

} // namespace rw
