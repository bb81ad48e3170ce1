#include "editor/timeline/puppet.h"

#include "core/theme/pose.h"
#include "core/theme/sequences.h"
#include "editor/art/attachments.h"
#include "editor/art/subject_fields.h"
#include "qml/art/symbol_fit.h"
#include "qml/art/symbol_layers.h"
#include "qml/art/words.h"

namespace rw {
namespace {

Point pivotIn(const Properties &properties)
{
    return {properties.number("pivot_x", 0.5), properties.number("pivot_y", 0.5)};
}

/// Gives a puppet that has only what it inherits the motion of its own clips too.
Puppet movedByItsClips(Puppet puppet, const ClipDesk &desk, const ClipOwner &owner)
{
    const Pose pose = Choreography(clipsOf(desk.document().look(), owner)).poseAt(desk.motionTime(), cellOfOwner(desk));
    const Affine own = Affine::of(pose, puppet.joint(), puppet.unit);
    puppet.motion = QTransform(own.a, own.b, own.c, own.d, own.dx, own.dy) * puppet.inherited;
    return puppet;
}

Puppet puppetOfSymbol(const ClipDesk &desk, const std::string &id, CellPlace cell)
{
    const Document &document = desk.document();
    const ClipOwner owner{ClipOwner::Kind::Symbol, id};
    const Part &reel = *document.layout().find("reel-" + std::to_string(cell.reel));
    const double rows = desk.stage().player().board()->reel(cell.reel).rows();
    const Rect room = reel.rect().share(0, cell.row / rows, 1, 1 / rows);
    const double scale =
        reel.number("symbol_scale") * (desk.moment().starts_with("win") ? document.art().winScale(id) : 1);
    const Rect drawn = Rect{0, 0, room.width * scale, room.height * scale}.centredOn(room.centre());
    const QRectF box = symbolPictureBox(document.art(), id, symbolExtent(document.art(), id, toQRect(drawn)));
    const Rect rect{box.x(), box.y(), box.width(), box.height()};
    return movedByItsClips({.rect = rect,
                            .pivot = pivotIn(propertiesOf(document.look(), owner)),
                            .unit = {rect.width / 100, rect.height / 100},
                            .inherited = desk.stage().player().motionOf(reel.id)},
                           desk, owner);
}

Puppet puppetOfLayer(const ClipDesk &desk, const ClipOwner &owner, const Puppet &symbol, int depth = 0)
{
    const Properties own = propertiesOf(desk.document().look(), owner);
    const std::string parent = own.text("parent");
    const QTransform inherited = parent.empty() || depth > mostLayers
                                     ? symbol.motion
                                     : puppetOfLayer(desk, {owner.kind, owner.id, parent}, symbol, depth + 1).motion;
    return movedByItsClips({symbol.rect.share(own.number("x") / 100, own.number("y") / 100,
                                              own.number("width", 100) / 100, own.number("height", 100) / 100),
                            own.number("rotation"), pivotIn(own), symbol.unit, inherited},
                           desk, owner);
}

} // namespace

Point Puppet::at(Point share) const
{
    const Point rest =
        Point{rect.x + share.x * rect.width, rect.y + share.y * rect.height}.turned(rect.centre(), rotation);
    const QPointF moved = motion.map(QPointF(rest.x, rest.y));
    return {moved.x(), moved.y()};
}

Point Puppet::shareAt(Point point) const
{
    const QPointF still = motion.inverted().map(QPointF(point.x, point.y));
    const Point unturned = Point{still.x(), still.y()}.turned(rect.centre(), -rotation);
    return {(unturned.x - rect.x) / rect.width, (unturned.y - rect.y) / rect.height};
}

Puppet puppetOf(const ClipDesk &desk, const Part &part)
{
    const Player &player = desk.stage().player();
    const Part *parent = desk.document().layout().carrierOf(part);
    return {part.rect(),
            part.properties.number("rotation"),
            pivotIn(part.properties),
            {part.zoom, part.zoom},
            parent ? player.motionOf(parent->id) : QTransform(),
            player.motionOf(part.id)};
}

std::optional<Puppet> puppetOf(const ClipDesk &desk)
{
    const std::optional<ClipOwner> owner = desk.owner();
    if (!owner)
        return std::nullopt;
    const Layout &layout = desk.document().layout();
    if (owner->kind == ClipOwner::Kind::Group) {
        const PartIds members = membersOf(layout, owner->id);
        const std::optional<Rect> bounds = boundsOf(layout, members);
        if (!bounds)
            return std::nullopt;
        const double zoom = layout.find(members[0])->zoom;
        return movedByItsClips({*bounds, 0, pivotIn(propertiesOf(desk.document().look(), *owner)), {zoom, zoom}}, desk,
                               *owner);
    }
    if (owner->kind == ClipOwner::Kind::Symbol || owner->kind == ClipOwner::Kind::Layer) {
        const std::optional<CellPlace> cell = cellOfOwner(desk);
        if (!cell)
            return std::nullopt;
        const Puppet symbol = puppetOfSymbol(desk, owner->id, *cell);
        return owner->kind == ClipOwner::Kind::Layer ? puppetOfLayer(desk, *owner, symbol) : symbol;
    }
    const Part *part = layout.find(owner->kind == ClipOwner::Kind::Part ? owner->id : "banner");
    if (!part || !part->hasPlace() || part->properties.flag("locked"))
        return std::nullopt;
    // The banner has the size of the card that it wears.
    Puppet puppet = puppetOf(desk, *part);
    if (const PartView *view = desk.stage().player().look()->part(qs(part->id)))
        puppet.rect = view->part().rect();
    return puppet;
}

std::optional<CellPlace> cellOfOwner(const ClipDesk &desk)
{
    const std::optional<ClipOwner> owner = desk.owner();
    if (!owner || (owner->kind != ClipOwner::Kind::Symbol && owner->kind != ClipOwner::Kind::Layer))
        return std::nullopt;
    std::optional<CellPlace> best;
    double nearest = std::numeric_limits<double>::infinity();
    const Layout &layout = desk.document().layout();
    for (const Part &part : layout.parts) {
        if (part.kind != PartKind::Reel)
            continue;
        const ReelView &reel = desk.stage().player().board()->reel(part.argument);
        for (int row = 0; row < reel.rows(); ++row) {
            const Point centre = layout.cellCentre(part.argument, row, reel.rows());
            // A moment is shown in the middle row.
            const double distance = std::abs(centre.x - layout.width / 2) + (row == reel.rows() / 2 ? 0 : layout.width);
            const QString shown = reel.tape().value(std::lround(reel.top() + row));
            if (distance < nearest && (shown == qs(owner->id) || owner->id == everyOne)) {
                nearest = distance;
                best = CellPlace{part.argument, row};
            }
        }
    }
    return best;
}

} // namespace rw
