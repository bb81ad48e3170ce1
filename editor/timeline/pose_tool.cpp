#include "editor/timeline/pose_tool.h"

#include "editor/art/attachments.h"
#include "editor/art/subject_fields.h"
#include "editor/widgets/appearance.h"

#include <QPainter>

namespace rw {
namespace {

constexpr double knobDistance = 24;
constexpr QColor recordingInk(255, 84, 96), jointInk(255, 200, 60);

QPolygonF outlineOf(const Puppet &puppet, const Canvas &canvas)
{
    QPolygonF shape;
    for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{1, 1}, Point{0, 1}})
        shape << canvas.toView(puppet.at(corner));
    return shape;
}

void paintPivot(QPainter &painter, QPointF at, const QColor &ink, double radius)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(Qt::black, 3.5), QPen(ink, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(at, radius, radius);
        painter.drawLine(at - QPointF(radius + 3, 0), at + QPointF(radius + 3, 0));
        painter.drawLine(at - QPointF(0, radius + 3), at + QPointF(0, radius + 3));
    }
}

void paintBone(QPainter &painter, QPointF from, QPointF to)
{
    for (const QPen &pen : {QPen(Qt::black, 3.5), QPen(jointInk, 1.5)}) {
        painter.setPen(pen);
        painter.drawLine(from, to);
    }
}

double inSteps(double value, double perUnit)
{
    return std::round(value * perUnit) / perUnit + 0.0;
}

} // namespace

PoseTool::PoseTool(ClipDesk &desk)
    : QObject(&desk)
    , m_desk(desk)
    , m_canvas(desk.stage().canvas())
{
    connect(&desk, &ClipDesk::changed, &m_canvas, qOverload<>(&QWidget::update));
    connect(&desk, &ClipDesk::timeChanged, &m_canvas, qOverload<>(&QWidget::update));
}

std::vector<PoseTool::Handle> PoseTool::handles() const
{
    const std::optional<Puppet> puppet = hasHandles() ? puppetOf(m_desk) : std::nullopt;
    if (!puppet)
        return {};
    if (m_desk.editsJoints()) {
        const QPointF pivot = m_canvas.toView(puppet->joint());
        std::vector<Handle> joints{{Grip::Pivot, pivot}};
        if (m_desk.owner()->kind == ClipOwner::Kind::Part)
            joints.push_back({Grip::Link, pivot + QPointF(knobDistance, -knobDistance)});
        return joints;
    }
    // The knob that turns is on the side that is further from the pivot, where a limb's end is.
    const QPointF middle = m_canvas.toView(puppet->at({0.5, 0.5}));
    QLineF stalk(middle, m_canvas.toView(puppet->at({0.5, puppet->pivot.y < 0.5 ? 1.0 : 0.0})));
    stalk.setLength(stalk.length() + knobDistance);
    std::vector<Handle> all{{Grip::Turn, stalk.p2()}};
    for (const Point share :
         std::initializer_list<Point>{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}})
        all.push_back({Grip::Scale, m_canvas.toView(puppet->at(share)), share});
    return all;
}

std::optional<PoseTool::Handle> PoseTool::handleAt(QPointF position) const
{
    for (const Handle &handle : handles()) {
        if (QLineF(handle.position, position).length() <= handleReach + (handle.grip == Grip::Scale ? 0 : 3))
            return handle;
    }
    // What is not a part cannot be clicked on the canvas, so its box is a handle.
    const std::optional<ClipOwner> &subject = m_desk.document().subject();
    if (subject && (m_desk.isRecording() || subject->kind == ClipOwner::Kind::Layer)) {
        const std::optional<Puppet> puppet = puppetOf(m_desk);
        if (puppet && outlineOf(*puppet, m_canvas).containsPoint(position, Qt::OddEvenFill))
            return Handle{Grip::Body, position};
    }
    return std::nullopt;
}

std::optional<Qt::CursorShape> PoseTool::cursorAt(QPointF position) const
{
    const std::optional<Handle> handle = handleAt(position);
    if (!handle)
        return std::nullopt;
    return handle->grip == Grip::Body ? Qt::SizeAllCursor : Qt::CrossCursor;
}

bool PoseTool::begin(const Handle &handle, QPointF position)
{
    m_desk.setPlaying(false);
    if (const std::optional<Puppet> puppet = puppetOf(m_desk))
        m_hold = Hold{handle,
                      position,
                      position,
                      *puppet,
                      m_desk.clip().value_or(m_desk.newClip()),
                      propertiesOf(m_desk.document().look(), *m_desk.owner())};
    return m_hold.has_value();
}

bool PoseTool::grabHandle(QPointF position)
{
    const std::optional<Handle> handle = handleAt(position);
    return handle && begin(*handle, position);
}

bool PoseTool::grabSelection(QPointF position)
{
    // Even with nothing to record, a drag must not change the parts' places.
    if (m_desk.isRecording() && !begin({Grip::Body, position}, position) && !m_desk.owner())
        emit m_desk.document().notice(tr("To record, select one part or one whole group."));
    return m_desk.isRecording();
}

Point PoseTool::offset(Qt::KeyboardModifiers modifiers) const
{
    const QTransform back = m_hold->puppet.inherited.inverted();
    const QPointF by = back.map((m_hold->latest - m_hold->origin) / m_canvas.zoom()) - back.map(QPointF());
    const bool straight = modifiers & Qt::ShiftModifier, across = std::abs(by.x()) > std::abs(by.y());
    return {straight && !across ? 0 : std::round(by.x() / m_hold->puppet.unit.x),
            straight && across ? 0 : std::round(by.y() / m_hold->puppet.unit.y)};
}

std::map<Channel, double> PoseTool::posed(Qt::KeyboardModifiers modifiers) const
{
    const Puppet &puppet = m_hold->puppet;
    std::map<Channel, double> values;
    if (m_hold->handle.grip == Grip::Turn) {
        const double step = modifiers & Qt::ShiftModifier ? 15 : 1;
        const double turned = puppet.inherited.determinant() < 0 ? -m_hold->turned : m_hold->turned;
        values[Channel::Rotation] = std::round((valueBefore(Channel::Rotation) + turned) / step) * step + 0.0;
    } else if (m_hold->handle.grip == Grip::Scale) {
        const Point share = m_hold->handle.share;
        const Point now = puppet.shareAt(m_canvas.toStage(m_hold->handle.position + m_hold->latest - m_hold->origin));
        const Point pivot = puppet.shareAt(puppet.joint());
        const auto arm = [&](Point end) {
            return QPointF(share.x == 0.5 ? 0 : (end.x - pivot.x) * puppet.rect.width,
                           share.y == 0.5 ? 0 : (end.y - pivot.y) * puppet.rect.height);
        };
        const Channel channel = share.x == 0.5 ? Channel::ScaleY : share.y == 0.5 ? Channel::ScaleX : Channel::Scale;
        if (const double square = QPointF::dotProduct(arm(share), arm(share)); square > 1)
            values[channel] = inSteps(valueBefore(channel) * QPointF::dotProduct(arm(now), arm(share)) / square, 100);
    } else {
        const Point by = offset(modifiers);
        for (const auto &[channel, distance] : {std::pair(Channel::X, by.x), std::pair(Channel::Y, by.y)}) {
            if (distance != 0)
                values[channel] = std::round(valueBefore(channel) + distance) + 0.0;
        }
    }
    return values;
}

void PoseTool::drag(QPointF position, Qt::KeyboardModifiers modifiers, int gesture)
{
    if (!m_hold || !m_desk.owner())
        return;
    Document &document = m_desk.document();
    const Puppet &puppet = m_hold->puppet;
    const QPointF pivot = m_canvas.toView(puppet.joint());
    // Step by step, so that it can go round more than half a turn.
    m_hold->turned += std::remainder(QLineF(pivot, m_hold->latest).angle() - QLineF(pivot, position).angle(), 360);
    m_hold->latest = position;
    const auto set = [&](const QString &label, const Properties &values) {
        ClipOwner owner = *m_desk.owner();
        if (owner.kind >= ClipOwner::Kind::Tier)
            owner = {ClipOwner::Kind::Part, "banner"};
        document.editTheme({label, gesture},
                           [&](Theme &theme) { editProperties(theme, document.look(), owner).overlay(values); });
    };
    if (m_hold->handle.grip == Grip::Pivot) {
        const Point share =
            puppet.upright().shareAt(m_canvas.toStage(m_hold->handle.position + position - m_hold->origin));
        const double fineness = modifiers & Qt::ShiftModifier ? 2 : 100;
        const PropertySpec &spec = *findSpec(schemaOf(PartKind::Image, {}), "pivot_x");
        set(tr("Move the pivot"), {{"pivot_x", std::clamp(inSteps(share.x, fineness), spec.least, spec.most)},
                                   {"pivot_y", std::clamp(inSteps(share.y, fineness), spec.least, spec.most)}});
    } else if (m_desk.isRecording()) {
        m_desk.editClip({tr("Record a pose"), gesture}, [&](Clip &clip) {
            clip = m_hold->clip;
            for (const auto &[channel, value] : posed(modifiers))
                setKey(clip, channel, m_desk.time(), value);
        });
    } else if (m_hold->handle.grip == Grip::Body) {
        const Point by = offset(modifiers);
        const PropertySpec &spec = *findSpec(symbolLayerSchema(), "x");
        set(tr("Move"), {{"x", std::clamp(m_hold->properties.number("x") + by.x, spec.least, spec.most)},
                         {"y", std::clamp(m_hold->properties.number("y") + by.y, spec.least, spec.most)}});
    }
}

const Part *PoseTool::linkTarget() const
{
    return m_canvas.partAt(m_canvas.toStage(m_hold->latest), m_desk.owner()->id);
}

void PoseTool::release(bool completed)
{
    if (completed && m_hold && m_desk.owner()) {
        if (m_hold->handle.grip == Grip::Link) {
            const Part *parent = linkTarget();
            attachParts(m_desk.document(), {m_desk.owner()->id}, parent ? parent->id : std::string());
        } else if (m_desk.isRecording()) {
            TimedKeys keys = m_desk.keys();
            const TimedKeys before = keysOf(m_hold->clip);
            for (TimedKey &key : keys)
                key.selected = std::ranges::none_of(
                    before, [&](const TimedKey &old) { return old.track == key.track && old.frame == key.frame; });
            m_desk.selectKeys(keys);
        }
    }
    m_hold.reset();
}

void PoseTool::paintJoints(QPainter &painter) const
{
    const Layout &layout = m_desk.document().layout();
    const auto jointOf = [this](const Part &part) { return m_canvas.toView(puppetOf(m_desk, part).joint()); };
    for (const Part &part : layout.parts) {
        if (const Part *parent = layout.find(part.properties.text("parent"));
            parent && !part.properties.flag("hidden")) {
            paintBone(painter, jointOf(part), jointOf(*parent));
            painter.setPen(Qt::black);
            painter.setBrush(jointInk);
            painter.drawEllipse(jointOf(part), 3, 3);
            painter.drawEllipse(jointOf(*parent), 3, 3);
        }
    }
    if (m_hold && m_hold->handle.grip == Grip::Link) {
        paintBone(painter, m_canvas.toView(m_hold->puppet.joint()), m_hold->latest);
        painter.setBrush(QColor(255, 200, 60, 60));
        if (const Part *parent = linkTarget())
            painter.drawPolygon(outlineOf(puppetOf(m_desk, *parent), m_canvas));
    }
}

void PoseTool::paint(QPainter &painter) const
{
    painter.setBrush(Qt::NoBrush);
    if (m_desk.isRecording()) {
        painter.setPen(QPen(recordingInk, 4));
        painter.drawRect(m_canvas.rect());
    }
    if (m_desk.editsJoints())
        paintJoints(painter);
    const std::optional<Puppet> puppet = puppetOf(m_desk);
    const std::optional<ClipOwner> &subject = m_desk.document().subject();
    if (!puppet || (!hasHandles() && (!subject || subject->kind >= ClipOwner::Kind::Tier)))
        return;
    const QColor ink = m_desk.isRecording() ? recordingInk : jointInk;
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(QColor(0, 0, 0, 150), 3), QPen(ink, 1)}) {
        painter.setPen(pen);
        painter.drawPolygon(outlineOf(*puppet, m_canvas));
    }
    if (hasHandles())
        paintPivot(painter, m_canvas.toView(puppet->joint()), ink, m_desk.editsJoints() ? 7 : 3);
    for (const Handle &handle : handles()) {
        painter.setPen(QPen(ink.darker(200), 1));
        painter.setBrush(Qt::white);
        if (handle.grip == Grip::Scale) {
            painter.drawRect(QRectF(handle.position - QPointF(3, 3), QSizeF(6, 6)));
        } else if (handle.grip == Grip::Turn) {
            painter.drawEllipse(handle.position, 5.5, 5.5);
        } else if (handle.grip == Grip::Link) {
            painter.setPen(QPen(ink, 1.5));
            painter.setBrush(m_canvas.palette().window());
            painter.drawEllipse(handle.position, 10, 10);
            icon("link").paint(&painter, QRect(handle.position.toPoint() - QPoint(7, 7), QSize(14, 14)));
        }
    }
}

} // namespace rw
