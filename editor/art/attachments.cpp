#include "editor/art/attachments.h"

#include "core/base/text.h"
#include "core/theme/layouts.h"
#include "qml/art/words.h"

namespace rw {

PartIds membersOf(const Layout &layout, const std::string &group)
{
    PartIds members;
    for (const Part &part : layout.parts) {
        if (part.properties.text("group") == group)
            members.push_back(part.id);
    }
    return members;
}

bool hangsFrom(const Layout &layout, const Part &part, const PartIds &ids)
{
    const Part *next = &part;
    for (size_t step = 0; next && step < layout.parts.size(); ++step, next = layout.carrierOf(*next)) {
        if (std::ranges::count(ids, next->id) > 0)
            return true;
    }
    return false;
}

PartIds withAttached(const Theme &look, const Layout &layout, PartIds ids)
{
    PartIds free = ids;
    std::erase_if(free, [&](const std::string &id) { return layout.find(id)->properties.flag("locked"); });
    for (const Part &part : layout.parts) {
        if (part.properties.text("parent").empty() || std::ranges::count(ids, part.id) > 0)
            continue;
        const PartLook *own = look.findPart(part.id);
        const bool follows = layout.isSecond && part.added && !(own && placeIn(*own, layout).contains("x"));
        if (!follows && hangsFrom(layout, part, free))
            ids.push_back(part.id);
    }
    return ids;
}

std::vector<std::pair<std::string, std::string>> possibleParents(const Layout &layout, const PartIds &ids)
{
    std::vector<std::pair<std::string, std::string>> parents;
    for (const Part &part : layout.parts) {
        if (part.hasPlace() && !hangsFrom(layout, part, ids))
            parents.emplace_back(part.id, part.name);
    }
    std::ranges::reverse(parents);
    return parents;
}

void attachParts(Document &document, const PartIds &ids, const std::string &parent)
{
    const Layout &layout = document.layout();
    if (!parent.empty() && std::ranges::count(possibleParents(layout, ids), parent, &NamedScreen::first) == 0) {
        emit document.notice(
            qs(tr("“%1” cannot carry that: it has no place, or hangs from it.").arg(layout.find(parent)->name)));
        return;
    }
    document.editTheme(qs(parent.empty() ? tr("Detach") : tr("Attach")), [&](Theme &theme) {
        for (const std::string &id : ids) {
            if (!layout.find(id)->hasPlace() || layout.find(id)->properties.text("parent") == parent)
                continue;
            if (parent.empty() && theme.inherits.empty())
                theme.part(id).properties.erase("parent");
            else
                theme.part(id).properties["parent"] = parent;
        }
    });
}

} // namespace rw
