#include "core/theme/arranging.h"

#include "core/base/text.h"
#include "core/machine/edits.h"
#include "core/theme/layouts.h"

#include <numeric>
#include <utility>

namespace rw {
namespace {

bool contains(const PartIds &ids, const std::string &id)
{
    return std::ranges::find(ids, id) != ids.end();
}

/// To a hundredth of a pixel, and within what a theme file may hold.
Properties storable(const Rect &rect)
{
    Properties place = placeOf(rect);
    for (auto &[key, value] : place.edited()) {
        const PropertySpec &spec = *findSpec(schemaOf(PartKind::Image, {}), key);
        value = std::clamp(std::round(std::get<double>(value) * 100) / 100, spec.least, spec.most);
    }
    return place;
}

} // namespace

std::optional<Rect> boundsOf(const Layout &layout, const PartIds &ids)
{
    std::optional<Rect> box;
    for (const Part &part : layout.parts) {
        if (part.hasPlace() && contains(ids, part.id))
            box = box ? box->united(part.bounds()) : part.bounds();
    }
    return box;
}

bool touches(const Part &part, Point point)
{
    return part.hasPlace()
           && part.rect().contains(point.turned(part.rect().centre(), -part.properties.number("rotation")));
}

PartIds withGroups(const Layout &layout, const PartIds &ids)
{
    std::set<std::string> groups;
    for (const Part &part : layout.parts) {
        if (contains(ids, part.id))
            groups.insert(part.properties.text("group"));
    }
    groups.erase("");
    PartIds all;
    for (const Part &part : layout.parts) {
        if (contains(ids, part.id) || groups.contains(part.properties.text("group")))
            all.push_back(part.id);
    }
    return all;
}

std::vector<PartLook> copiesOf(const Layout &layout, const PartIds &ids)
{
    std::vector<PartLook> copies;
    for (const Part &part : layout.parts) {
        if (!contains(ids, part.id)
            || (part.kind != PartKind::Image && part.kind != PartKind::Text && part.kind != PartKind::Emitter))
            continue;
        copies.push_back({part.id, part.kind, part.properties});
        copies.back().properties.erase("locked");
        copies.back().properties.erase("name");
    }
    return copies;
}

Arranger::Arranger(Theme &theme, const Theme &look, const Layout &layout)
    : m_theme(theme)
    , m_look(look)
    , m_layout(layout)
{
}

std::vector<const Part *> Arranger::leaders(const PartIds &ids) const
{
    std::vector<const Part *> parts;
    for (const Part &part : m_layout.parts) {
        if (part.hasPlace() && contains(ids, part.id) && !contains(ids, part.parent) && !part.properties.flag("locked"))
            parts.push_back(&part);
    }
    return parts;
}

void Arranger::place(const std::string &id, const Rect &rect)
{
    const Part &part = *m_layout.find(id);
    if (rect == part.rect())
        return;
    placeIn(m_theme.part(id), m_layout).overlay(storable(part.onStage(rect)));
    for (const Part &child : m_layout.parts) {
        const PartLook *own = child.parent == id ? m_look.findPart(child.id) : nullptr;
        if (own && placeIn(*own, m_layout).contains("x"))
            placeIn(m_theme.part(child.id), m_layout)
                .overlay(storable(child.onStage(child.rect().mapped(part.rect(), rect))));
    }
}

void Arranger::set(const std::string &id, const std::string &key, const Value &value)
{
    propertiesFor(m_theme, m_look, m_layout, id, key)[key] = value;
}

void Arranger::move(const PartIds &ids, double dx, double dy)
{
    for (const Part *part : leaders(ids))
        place(part->id, part->rect().moved(dx, dy));
}

void Arranger::stretch(const PartIds &ids, const Rect &from, const Rect &to)
{
    for (const Part *part : leaders(ids))
        place(part->id, part->rect().mapped(from, to));
}

std::vector<std::pair<Rect, PartIds>> Arranger::things(const PartIds &ids) const
{
    std::map<std::pair<std::string, std::string>, PartIds> members;
    for (const Part *part : leaders(ids)) {
        const std::string group = part->properties.text("group");
        members[{group, group.empty() ? part->id : std::string()}].push_back(part->id);
    }
    std::vector<std::pair<Rect, PartIds>> result;
    for (const auto &[key, each] : members)
        result.emplace_back(*boundsOf(m_layout, each), each);
    return result;
}

void Arranger::align(const PartIds &ids, Edge edge)
{
    const auto all = things(ids);
    const Rect frame = all.size() > 1 ? *boundsOf(m_layout, ids) : m_layout.stage;
    const double share = (int(edge) % 3) / 2.0;
    for (const auto &[box, members] : all) {
        if (edge < Edge::Top)
            move(members, frame.x + share * (frame.width - box.width) - box.x, 0);
        else
            move(members, 0, frame.y + share * (frame.height - box.height) - box.y);
    }
}

void Arranger::distribute(const PartIds &ids, bool horizontally)
{
    auto all = things(ids);
    if (all.size() < 3)
        return;
    const auto start = horizontally ? &Rect::x : &Rect::y;
    const auto extent = horizontally ? &Rect::width : &Rect::height;
    std::ranges::sort(all, {}, [&](const auto &thing) { return thing.first.*start + thing.first.*extent / 2; });
    const Rect frame = *boundsOf(m_layout, ids);
    double spare = frame.*extent, next = frame.*start;
    for (const auto &[box, members] : all)
        spare -= box.*extent;
    for (const auto &[box, members] : all) {
        const double shift = next - box.*start;
        move(members, horizontally ? shift : 0, horizontally ? 0 : shift);
        next += box.*extent + spare / double(all.size() - 1);
    }
}

void Arranger::remove(const PartIds &ids)
{
    for (const std::string &id : ids) {
        if (m_theme.part(id).addedKind) {
            std::erase_if(m_theme.parts, [&](const PartLook &part) { return part.id == id; });
            std::erase(m_theme.order, id);
            for (PartLook &child : m_theme.parts) {
                if (child.properties.text("parent") == id)
                    child.properties.erase("parent");
            }
        } else {
            set(id, "hidden", true);
        }
    }
}

std::string Arranger::add(PartLook part)
{
    PartIds taken = builtInPartIds();
    for (const Theme *theme : {&std::as_const(m_theme), &m_look})
        std::ranges::transform(theme->parts, std::back_inserter(taken), &PartLook::id);
    const size_t lastLetter = part.id.find_last_not_of("0123456789");
    const bool numbered = lastLetter != std::string::npos && lastLetter > 0 && part.id[lastLetter] == '-';
    part.id = unusedName(numbered && contains(taken, part.id) ? part.id.substr(0, lastLetter) : part.id, taken);
    Rect rect = Part{.properties = part.properties}.rect().moved(-m_layout.stage.x, -m_layout.stage.y);
    if (m_layout.isSecond) {
        Properties &own = part.layouts[m_layout.orientation];
        std::ranges::copy_if(part.properties, std::inserter(own.edited(), own.edited().end()),
                             [](const auto &each) { return belongsToLayout(each.first); });
        own.overlay(storable(rect));
        rect = rect.fittedInto(
            rect.mapped(stageOf(m_look, m_layout.orientation), stageOf(m_look, mainOrientation(m_look))));
    }
    part.properties.overlay(storable(rect));
    return m_theme.parts.emplace_back(std::move(part)).id;
}

void Arranger::group(const PartIds &ids)
{
    PartIds taken;
    for (const Part &part : m_layout.parts)
        taken.push_back(part.properties.text("group"));
    for (const PartLook &part : m_theme.parts)
        taken.push_back(part.properties.text("group"));
    const std::string name = unusedName(tr("Group"), taken);
    for (const std::string &id : ids)
        m_theme.part(id).properties["group"] = name;
}

void Arranger::ungroup(const PartIds &ids)
{
    for (const std::string &id : ids) {
        if (m_layout.find(id)->properties.text("group").empty())
            continue;
        if (m_theme.inherits.empty())
            m_theme.part(id).properties.erase("group");
        else
            m_theme.part(id).properties["group"] = std::string();
    }
}

void Arranger::restack(const PartIds &ids, int behind)
{
    PartIds before, below, moved, above;
    for (const Part &part : m_layout.parts) {
        const bool moves = contains(ids, part.id) || contains(ids, part.parent);
        (moves ? moved : std::ssize(before) <= behind ? below : above).push_back(part.id);
        before.push_back(part.id);
    }
    below.insert(below.end(), moved.begin(), moved.end());
    below.insert(below.end(), above.begin(), above.end());
    if (below != before)
        m_theme.order = below;
}

} // namespace rw
