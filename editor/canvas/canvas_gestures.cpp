// The Canvas's gestures: selecting, moving, resizing, turning and nudging.

#include "editor/canvas/canvas.h"

#include "editor/art/attachments.h"

#include <QMouseEvent>

namespace rw {
namespace {

constexpr int dragThreshold = 4;

bool contains(const PartIds &ids, const std::string &id)
{
    return std::ranges::count(ids, id) > 0;
}

QPoint arrowDirection(int key)
{
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

} // namespace

void Canvas::selectAll()
{
    PartIds ids;
    for (const Part &part : m_document.layout().parts) {
        if (part.parent.empty() && canClick(part))
            ids.push_back(part.id);
    }
    m_document.select(ids);
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    if (m_drag)
        return;
    m_drag = Drag{.origin = event->position(),
                  .latest = event->position(),
                  .theme = m_document.theme(),
                  .look = m_document.look(),
                  .layout = m_document.layout()};
    m_hovered.clear();
    const std::optional<Point> handle = handleAt(event->position());
    if (event->button() == Qt::MiddleButton || m_spaceHeld) {
        m_drag->kind = Drag::Pan;
    } else if (m_tool && event->button() == Qt::LeftButton && m_tool->grabHandle(event->position())) {
        m_drag->kind = Drag::Tool;
    } else if (handle && event->button() == Qt::LeftButton) {
        m_drag->kind = handle->x == 0 && handle->y == 0 ? Drag::Turn : Drag::Resize;
        m_drag->handle = *handle;
    } else {
        pressOnStage(*event);
        if (m_tool && event->button() == Qt::LeftButton && m_drag->kind == Drag::Move
            && m_tool->grabSelection(event->position()))
            m_drag->kind = Drag::Tool;
    }
    m_drag->box = selectionBox().value_or(Box());
    if (event->button() == Qt::RightButton)
        m_drag.reset();
}

void Canvas::pressOnStage(const QMouseEvent &event)
{
    const Layout &layout = m_document.layout();
    const Point point = toStage(event.position());
    const bool adds = event.modifiers() & Qt::ShiftModifier;
    PartIds selection = m_document.selection();
    const Part *part = partAt(point);
    // What cannot be clicked, such as the backdrop, can still be dragged once it is selected in the layer list.
    if (const Part *only = selection.size() == 1 ? layout.find(selection[0]) : nullptr;
        only && !adds && !canClick(*only) && !only->properties.flag("locked") && touches(*only, point)) {
        m_drag->clicked = part ? PartIds{part->parent.empty() ? part->id : part->parent} : PartIds();
        return;
    }
    if (!part) {
        m_drag->kind = Drag::Band;
        m_drag->clicked = adds ? selection : PartIds();
        m_document.select(m_drag->clicked);
        return;
    }

    // A click takes a whole row of reels or buttons, or a whole group, unless Ctrl is held or the user is inside it.
    const bool inside =
        event.modifiers() & Qt::ControlModifier
        || std::ranges::any_of(
            selection,
            [&](const std::string &id) { return !part->parent.empty() && layout.find(id)->parent == part->parent; })
        || selection == PartIds{part->id};
    const PartIds hit =
        inside ? PartIds{part->id} : withGroups(layout, {part->parent.empty() ? part->id : part->parent});
    const bool wasSelected = contains(selection, hit.front());
    if (adds) {
        std::erase_if(selection, [&](const std::string &id) { return contains(hit, id); });
        m_drag->clicked = selection;
        selection.insert(selection.end(), hit.begin(), hit.end());
        m_drag->clicked = wasSelected ? m_drag->clicked : selection;
    } else {
        m_drag->clicked = hit;
    }
    if (!wasSelected)
        m_document.select(m_drag->clicked);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const Part *part = partAt(toStage(event->position())); part && event->modifiers() == Qt::NoModifier)
        m_document.select({part->id});
    else
        mousePressEvent(event);
}

void Canvas::showHover(QPointF position)
{
    const std::optional<Point> handle = handleAt(position);
    const Part *part = handle ? nullptr : partAt(toStage(position));
    if (const auto own = m_tool ? m_tool->cursorAt(position) : std::nullopt)
        setCursor(*own);
    else if (!handle)
        setCursor(m_spaceHeld ? Qt::OpenHandCursor : Qt::ArrowCursor);
    else if (handle->x == 0 || handle->y == 0)
        setCursor(handle->x != 0 ? Qt::SizeHorCursor : handle->y != 0 ? Qt::SizeVerCursor : Qt::CrossCursor);
    else
        setCursor(handle->x == handle->y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor);
    const std::string hovered = !part ? std::string() : part->parent.empty() ? part->id : part->parent;
    if (std::exchange(m_hovered, hovered) != hovered)
        update();
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag) {
        showHover(event->position());
        return;
    }
    const QPointF step = event->position() - std::exchange(m_drag->latest, event->position());
    m_drag->begun = m_drag->begun || (m_drag->latest - m_drag->origin).manhattanLength() >= dragThreshold;
    if (m_drag->kind == Drag::Pan)
        pan(step);
    else if (m_drag->begun && m_drag->kind == Drag::Move)
        dragMove(event->modifiers());
    else if (m_drag->begun && m_drag->kind == Drag::Resize)
        dragResize(event->modifiers());
    else if (m_drag->begun && m_drag->kind == Drag::Turn)
        dragTurn(event->modifiers());
    else if (m_drag->begun && m_drag->kind == Drag::Tool)
        m_tool->drag(m_drag->latest, event->modifiers(), m_drag->gesture);
    else if (m_drag->begun)
        dragBand();
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_drag && m_drag->kind == Drag::Tool)
        m_tool->release(m_drag->begun && event);
    if (m_drag && !m_drag->begun
        && (m_drag->kind == Drag::Move || (m_drag->kind == Drag::Tool && !m_drag->clicked.empty())))
        m_document.select(m_drag->clicked);
    m_drag.reset();
    m_guideX = m_guideY = std::nullopt;
    update();
}

PartIds Canvas::carried() const
{
    return withAttached(m_document.look(), m_document.layout(), m_document.selection());
}

Snapper Canvas::snapper(Qt::KeyboardModifiers modifiers) const
{
    if (modifiers & Qt::AltModifier)
        return {};
    Snapper result{.reach = handleReach / zoom(), .grid = m_snapsToGrid ? canvasGrid : 1};
    if (!m_snapsToParts)
        return result;
    const PartIds &moving = m_document.selection();
    result.targets.push_back(m_drag->layout.stage);
    for (const Part &part : m_drag->layout.parts) {
        const bool follows =
            hangsFrom(m_drag->layout, part, moving) || (part.id == "reel-frame" && contains(moving, "reels"));
        if (!follows && part.kind != PartKind::Lines && part.kind != PartKind::Emitter && part.hasPlace()
            && m_player.look()->part(QString::fromStdString(part.id))->shown())
            result.targets.push_back(part.bounds());
    }
    return result;
}

void Canvas::editDrag(const QString &label, const std::function<void(Arranger &, Theme &)> &change)
{
    m_document.editTheme({label, m_drag->gesture}, [&](Theme &theme) {
        theme = m_drag->theme;
        Arranger arranger(theme, m_drag->look, m_drag->layout);
        change(arranger, theme);
    });
}

void Canvas::dragMove(Qt::KeyboardModifiers modifiers)
{
    const std::optional<Rect> start = boundsOf(m_drag->layout, m_document.selection());
    if (!start)
        return;
    const QPointF by = (m_drag->latest - m_drag->origin) / zoom();
    const Rect box = start->moved(by.x(), by.y());
    const Snapper pull = snapper(modifiers);
    Snapper::Snap across = pull.snap({box.x, box.centre().x, box.right()}, true),
                  down = pull.snap({box.y, box.centre().y, box.bottom()}, false);
    if (modifiers & Qt::ShiftModifier && std::abs(by.x()) > std::abs(by.y()))
        down = {-by.y()};
    else if (modifiers & Qt::ShiftModifier)
        across = {-by.x()};
    m_guideX = across.guide;
    m_guideY = down.guide;
    editDrag(tr("Move"), [&](Arranger &arranger, Theme & /*theme*/) {
        arranger.move(carried(), by.x() + across.shift, by.y() + down.shift);
    });
}

void Canvas::dragResize(Qt::KeyboardModifiers modifiers)
{
    const Box &box = m_drag->box;
    const Point handle = m_drag->handle;
    Point point =
        toStage(m_drag->latest + handlePosition(box, handle) - m_drag->origin).turned(box.rect.centre(), -box.rotation);
    const Snapper pull = box.rotation == 0 ? snapper(modifiers) : Snapper();
    const Snapper::Snap across = pull.snap({point.x}, true), down = pull.snap({point.y}, false);
    m_guideX = handle.x != 0 ? across.guide : std::nullopt;
    m_guideY = handle.y != 0 ? down.guide : std::nullopt;
    point = {point.x + across.shift, point.y + down.shift};
    // A turned part is resized in its own frame, and then put back so that the opposite side stays still.
    const Rect upright = resized(box.rect, handle, point, modifiers & Qt::ShiftModifier);
    const Rect target = upright.centredOn(upright.centre().turned(box.rect.centre(), box.rotation));
    editDrag(tr("Resize"),
             [&](Arranger &arranger, Theme & /*theme*/) { arranger.stretch(carried(), box.rect, target); });
}

void Canvas::dragTurn(Qt::KeyboardModifiers modifiers)
{
    const double step = modifiers & Qt::ShiftModifier ? 15 : 1;
    const double degrees = std::remainder(90 - QLineF(toView(m_drag->box.rect.centre()), m_drag->latest).angle(), 360);
    editDrag(tr("Turn"), [&](Arranger &arranger, Theme & /*theme*/) {
        arranger.set(m_document.selection().front(), "rotation", std::round(degrees / step) * step + 0.0);
    });
}

void Canvas::dragBand()
{
    const QPolygonF band(QRectF(m_drag->origin, m_drag->latest).normalized());
    PartIds ids = m_drag->clicked;
    for (const Part &part : m_document.layout().parts) {
        if (part.parent.empty() && canClick(part)
            && band.intersects(outline({part.rect(), part.properties.number("rotation")})))
            ids.push_back(part.id);
    }
    m_document.select(withGroups(m_document.layout(), ids));
}

bool Canvas::event(QEvent *event)
{
    // In the middle of a drag the keys are the canvas's, so that no command pulls the parts from under it.
    if (event->type() == QEvent::ShortcutOverride && m_drag) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
        setCursor(Qt::OpenHandCursor);
    } else if (event->key() == Qt::Key_Escape && m_drag) {
        editDrag(tr("Move"), [](Arranger & /*arranger*/, Theme & /*theme*/) {});
        m_drag->begun = true;
        mouseReleaseEvent(nullptr);
    } else if (event->key() == Qt::Key_Escape) {
        m_document.select({});
    } else if (const QPoint direction = arrowDirection(event->key()); !direction.isNull() && !m_drag) {
        // Holding a key down is one gesture.
        m_nudgeGesture = event->isAutoRepeat() ? m_nudgeGesture : newGesture();
        const QPointF by = QPointF(direction) * (event->modifiers() & Qt::ShiftModifier ? canvasGrid : 1);
        m_document.arrange({tr("Nudge"), m_nudgeGesture},
                           [&](Arranger &arranger) { arranger.move(carried(), by.x(), by.y()); });
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        unsetCursor();
    }
}

} // namespace rw
