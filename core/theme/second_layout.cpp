#include "core/theme/second_layout.h"

#include "core/theme/anchoring.h"
#include "core/theme/default_layout.h"
#include "core/theme/layouts.h"
#include "core/theme/portrait_layout.h"

namespace rw {
namespace {

using namespace std::string_literals;

bool hasFixedShape(const Part &part)
{
    return (!part.text("image").empty() && part.text("fit") != "slice") || part.number("row_height") > 0;
}

class Carrier
{
public:
    Carrier(const Theme &look, const Layout &main, Orientation orientation)
        : m_look(look)
        , m_main(main)
        , m_orientation(orientation)
        , m_stage(stageOf(look, orientation))
        , m_reels(main.find("reels")->rect())
        , m_frame(*main.find("reel-frame"))
        , m_hasFrame(!m_frame.text("image").empty() && !m_frame.properties.flag("hidden") && !fillsStage(m_frame))
        , m_isPainted((m_frame.properties.flag("hidden") || main.find("backdrop")->text("fit") != "cover")
                      && !main.find("backdrop")->text("image").empty() && !own("backdrop").contains("image")
                      && !own("reel-frame").contains("hidden"))
    {
    }

    Theme run(const Machine &machine)
    {
        findPlaces(machine);
        const Rect reels = placed("reels");
        for (const Part &part : m_main.parts) {
            if (!part.hasPlace() || part.id == "reels")
                continue;
            if (goesWithReels(part))
                carry(part, part.rect().mapped(m_reels, reels));
            else if (part.added)
                placeAdded(part, reels);
            else if (part.kind != PartKind::ButtonRow && part.id != "deck" && part.id != "backdrop"
                     && hasFixedShape(part) && isPlacedByTheme(part) && m_places.contains(part.id))
                carry(part, part.rect().fittedInto(Part{.properties = m_places[part.id]}.rect()));
        }
        for (const Part &part : m_main.parts)
            followParent(part, m_main.parts.size());
        m_places["reels"]["gap"] = m_main.find("reels")->number("gap") * reels.width / m_reels.width;
        return merged();
    }

private:
    void findPlaces(const Machine &machine)
    {
        if (m_orientation == Orientation::Portrait) {
            Rect dressing = m_hasFrame ? m_frame.rect().united(m_reels) : m_reels.grown(m_reels.width / 64);
            for (const char *id : {"title", "message"}) {
                if (const Part &part = *m_main.find(id); goesWithReels(part))
                    dressing = dressing.united(part.rect());
            }
            if (m_isPainted)
                dressing = dressing.united(m_reels.grown(m_reels.width / 16));
            m_places = portraitPlaces(m_main, dressing, m_stage, own("reels"));
            return;
        }
        for (const Part &part : defaultParts(machine, {}, m_stage, mostButtonsInARow)) {
            if (part.kind == PartKind::Button && part.parent.empty())
                m_places[part.id] = placeOf(part.rect());
            else if (part.id == "reels")
                m_places[part.id] = placeOf(m_reels.fittedInto(part.rect()));
        }
    }

    Properties own(const std::string &id) const
    {
        const PartLook *part = m_look.findPart(id);
        return part ? part->layouts[m_orientation] : Properties();
    }

    Rect placed(const std::string &id)
    {
        Part part{.properties = m_places[id]};
        part.properties.overlay(own(id));
        return part.rect();
    }

    bool isPlacedByTheme(const Part &part) const
    {
        const PartLook *look = m_look.findPart(part.id);
        return look && look->properties.contains("width");
    }

    bool fillsStage(const Part &part) const
    {
        return part.rect().width >= 0.95 * m_main.width && part.rect().height >= 0.95 * m_main.height;
    }

    bool goesWithReels(const Part &part) const
    {
        if (part.id == "backdrop")
            return m_isPainted;
        if (part.id == "reel-frame")
            return !part.text("image").empty() && !part.properties.flag("hidden");
        if (part.kind == PartKind::Reel || part.kind == PartKind::Lines)
            return isPlacedByTheme(part);
        const bool isOnFrame = m_hasFrame && m_frame.rect().contains(part.rect().centre());
        if (part.id == "title" || part.id == "message")
            return (isOnFrame || (m_isPainted && m_reels.grown(m_reels.height / 4).contains(part.rect().centre())))
                   && isPlacedByTheme(part) && !part.properties.flag("hidden");
        return part.added && !fillsStage(part) && !pageUnder(part)
               && (isOnFrame || m_reels.contains(part.rect().centre()));
    }

    const Part *pageUnder(const Part &part) const
    {
        const Part *page = m_main.find(part.text("screen"));
        return page && !page->added ? page : nullptr;
    }

    void carry(const Part &part, const Rect &rect)
    {
        m_places[part.id].overlay(placeOf(rect));
        m_places[part.id]["rotation"] = part.number("rotation");
    }

    /// An added part keeps its place on its parent. `generations` ends a circle of parents.
    void followParent(const Part &part, size_t generations)
    {
        const Part *parent = part.added && generations > 0 ? m_main.carrierOf(part) : nullptr;
        if (!parent || !parent->hasPlace())
            return;
        followParent(*parent, generations - 1);
        const bool isPlaced = m_places.contains(parent->id) || own(parent->id).contains("x");
        if (!isPlaced && parent->id != "backdrop")
            return;
        m_places.erase(part.id);
        carry(part, carriedBy(part.rect(), *parent, isPlaced ? placed(parent->id) : m_stage));
    }

    /// Scenery fills the stage. What stood beside the reels stands above them, clear of the symbols and the controls.
    void placeAdded(const Part &part, const Rect &reels)
    {
        const Rect rect = part.rect();
        if (fillsStage(part)) {
            carry(part, m_stage);
            m_places[part.id].overlay({{"anchor_x", "stretch"s}, {"anchor_y", "stretch"s}});
            if (part.kind == PartKind::Image)
                m_places[part.id]["fit"] = "cover"s;
            return;
        }
        const Part *page = pageUnder(part);
        const Rect from = page ? page->rect() : m_main.stage;
        const Rect to = page && m_places.contains(page->id) ? placed(page->id) : m_stage;
        Rect room = rect.mapped(from, to);
        if (part.kind == PartKind::Emitter) {
            carry(part, room);
            return;
        }
        if (!page && m_orientation == Orientation::Portrait && rect.centre().y > m_reels.y) {
            const double width = std::min(m_stage.width * 0.3, rect.width * reels.width / m_reels.width);
            const double x = std::clamp(room.centre().x - width / 2, 0.0, m_stage.width - width);
            room = {x, reels.y * 0.04, width, std::max(1.0, reels.y * 0.9)};
            // Below the title, if that leaves it room.
            if (const double top = placed("title").bottom(); top > room.y && room.bottom() - top > m_stage.height / 14)
                room = {x, top, width, room.bottom() - top};
        }
        carry(part, rect.fittedInto(room));
    }

    /// The default places, under the style that the layouts share, under what the theme says of this layout.
    Theme merged()
    {
        const double scale = std::sqrt(m_stage.width * m_stage.height / (m_main.width * m_main.height));
        Theme theme{.parts = m_look.parts, .order = m_look.order};
        for (PartLook &part : theme.parts) {
            // Those two are hidden where the backdrop has them painted in, which need not be so in this layout.
            const bool paintedIn =
                ((part.id == "reel-frame" && !m_isPainted) || part.id == "deck") && !part.properties.contains("image");
            std::erase_if(part.properties.edited(), [&](const auto &each) {
                return belongsToLayout(each.first) || (paintedIn && each.first == "hidden")
                       || (part.id == "backdrop" && !m_isPainted && each.first == "fit");
            });
            if (part.properties.text("fit") == "slice")
                part.properties.underlay({{"slice_scale", 1.0}});
            const Part *page = part.properties.number("row_height") > 0 ? m_main.find(part.id) : nullptr;
            const double factor =
                page && m_places.contains(part.id) ? placed(part.id).width / page->rect().width : scale;
            for (auto &[key, value] : part.properties.edited()) {
                if (scalesWithStage(key))
                    value = std::get<double>(value) * factor;
            }
        }
        for (const auto &[id, place] : m_places)
            theme.part(id).properties.underlay(place);
        for (PartLook &part : theme.parts)
            part.properties.overlay(part.layouts[m_orientation]);
        return theme;
    }

    const Theme &m_look;
    const Layout &m_main;
    Orientation m_orientation;
    Rect m_stage;
    Rect m_reels;
    const Part &m_frame;
    /// Whether the reels have a picture round them, which they must take along.
    bool m_hasFrame;
    /// Whether the backdrop is drawn to fit the reels, and must go along too.
    bool m_isPainted;
    Places m_places;
};

} // namespace

Theme secondLayoutOf(const Machine &machine, const Theme &look, const Layout &main, Orientation orientation)
{
    return Carrier(look, main, orientation).run(machine);
}

} // namespace rw
