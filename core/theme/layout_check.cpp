#include "core/theme/layout_check.h"

#include "core/base/text.h"
#include "core/theme/arranging.h"
#include "core/theme/layouts.h"

namespace rw {
namespace {

bool isInSight(const Part &part)
{
    return part.hasPlace() && !part.properties.flag("hidden") && part.number("opacity") > 0;
}

/// Whether `above` is there for all the time that the player could want `control`.
bool staysOver(const Part &above, const Part &control)
{
    const std::string screen = above.text("screen"), own = control.text("screen");
    // The session's net takes turns with the win.
    const bool takesTurns = above.role == PartRole::SessionNet && control.role == PartRole::Win;
    return !takesTurns && (screen == "always" || screen == own || (screen == "game" && own == "always"));
}

/// Whether it, or a part that it moves with, appears only with its clips.
bool comesAndGoes(const Layout &layout, const Part &part)
{
    const Part *next = &part;
    for (size_t step = 0; next && step < layout.parts.size(); ++step, next = layout.carrierOf(*next)) {
        if (next->properties.text("appears") == "with_clips")
            return true;
    }
    return false;
}

bool hides(const Part &above, Point point, const PictureTest &pictureCovers)
{
    if (above.kind == PartKind::Reels || above.kind == PartKind::ButtonRow || above.kind == PartKind::Lines
        || above.kind == PartKind::Emitter || !touches(above, point))
        return false;
    if (above.kind == PartKind::Button)
        return true;
    if (above.number("opacity") < 0.75)
        return false;
    if (!above.text("image").empty())
        return pictureCovers(above, point);
    const std::string fill = above.text("fill");
    const bool isSheer = fill.size() == 9 && fill[0] == '#' && std::stoi(fill.substr(7), nullptr, 16) < 0x90;
    return !fill.empty() && !isSheer;
}

std::string problemWith(const Layout &layout, std::vector<Part>::const_iterator control,
                        const PictureTest &pictureCovers)
{
    const bool upright = layout.orientation == Orientation::Portrait;
    const Rect box = control->bounds();
    // A picture's margin may hang over the edge.
    const Rect heart = box.share(0.25, 0.25, 0.5, 0.5);
    if (!layout.stage.contains({heart.x, heart.y}) || !layout.stage.contains({heart.right(), heart.bottom()}))
        return (upright ? tr("%1 is off the stage in the portrait layout")
                        : tr("%1 is off the stage in the landscape layout"))
            .arg(inQuotes(control->name));
    const auto cover = std::find_if(control + 1, layout.parts.end(), [&](const Part &above) {
        return above.parent != control->id && touches(above, box.centre()) && isInSight(above)
               && !comesAndGoes(layout, above) && staysOver(above, *control)
               && hides(above, box.centre(), pictureCovers);
    });
    if (cover == layout.parts.end())
        return {};
    return (upright ? tr("%1 is covered by %2 in the portrait layout")
                    : tr("%1 is covered by %2 in the landscape layout"))
        .arg(inQuotes(control->name), inQuotes(cover->name));
}

} // namespace

Faults layoutWarnings(const Machine &machine, const Theme &look, const PictureTest &pictureCovers)
{
    Faults faults;
    for (const Orientation which : orientations) {
        if (orientationFor(look, {which}) != which)
            continue;
        const Layout layout = layOut(machine, look, {which});
        std::set<std::string> named;
        for (auto part = layout.parts.begin(); part != layout.parts.end(); ++part) {
            if ((part->kind != PartKind::Button && part->kind != PartKind::Meter) || !isInSight(*part))
                continue;
            // One warning does for a whole row.
            const std::string &whole = part->parent.empty() ? part->id : part->parent;
            const std::string problem =
                named.contains(whole) ? std::string() : problemWith(layout, part, pictureCovers);
            if (problem.empty())
                continue;
            named.insert(whole);
            const std::string place = keyPath("parts", look.findPart(part->id) ? part->id : whole);
            faults.push_back({Severity::Warning, layout.isSecond ? keyPath(place, keywordOf(which)) : place, problem});
        }
    }
    return faults;
}

} // namespace rw
