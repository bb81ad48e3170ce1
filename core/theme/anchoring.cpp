#include "core/theme/anchoring.h"

namespace rw {
namespace {

using namespace std::string_literals;

/// Past this many times its own width or height, a stage is left with bars.
constexpr double mostGrowth = 3;

void giveUsualAnchors(Layout &layout)
{
    const auto part = [&](const char *id) -> Part & { return *std::ranges::find(layout.parts, id, &Part::id); };
    const auto spansWidth = [&](const Rect &rect) { return rect.x <= 0.5 && rect.right() >= layout.width - 0.5; };
    const auto reachesFoot = [&](const Rect &rect) { return rect.bottom() >= layout.height - 0.5; };
    Part &backdrop = part("backdrop"), &deck = part("deck");

    // With no frame of its own, the reels' frame is painted in the backdrop, which must then stay in register.
    const bool isPainted = !backdrop.text("image").empty()
                           && (part("reel-frame").properties.flag("hidden") || backdrop.text("fit") != "cover");
    if (!isPainted && spansWidth(backdrop.rect()) && backdrop.rect().y <= 0.5 && reachesFoot(backdrop.rect()))
        backdrop.properties.underlay({{"anchor_x", "stretch"s}, {"anchor_y", "stretch"s}});
    const bool widens = layout.isSecond || backdrop.text("anchor_x") == "stretch";
    const bool heightens = layout.isSecond || backdrop.text("anchor_y") == "stretch";
    if (widens && spansWidth(deck.rect()))
        deck.properties.underlay({{"anchor_x", "stretch"s}});
    if (heightens && reachesFoot(deck.rect()) && !deck.properties.flag("hidden"))
        deck.properties.underlay({{"anchor_y", "bottom"s}});

    const Properties ofReels = part("reels").properties;
    const bool deckSinks = deck.text("anchor_y") == "bottom";
    for (Part &each : layout.parts) {
        if (!each.hasPlace() || layout.carrierOf(each))
            continue;
        const Rect rect = each.rect();
        if (each.id == "reel-frame" || each.id == "lines") {
            for (const char *key : {"anchor_x", "anchor_y"}) {
                if (ofReels.contains(key))
                    each.properties.underlay({{key, ofReels.at(key)}});
            }
        } else if (each.kind == PartKind::Page || each.kind == PartKind::Screen) {
            const bool isDrawnToFit =
                each.number("row_height") > 0 || (!each.text("image").empty() && each.text("fit") != "slice");
            if (!isDrawnToFit && widens && spansWidth(rect))
                each.properties.underlay({{"anchor_x", "stretch"s}});
            if (!isDrawnToFit && heightens && rect.y <= 0.5 && (deckSinks || reachesFoot(rect)))
                each.properties.underlay({{"anchor_y", "stretch"s}});
        } else if (deckSinks && deck.rect().contains(rect.centre())) {
            each.properties.underlay({{"anchor_y", "bottom"s}});
        }
    }
}

/// How far a part's start moves, and how much it grows, with a `margin` on both sides of the stage.
std::pair<double, double> shiftFor(const std::string &anchor, double margin)
{
    if (anchor == "left" || anchor == "top")
        return {0, 0};
    if (anchor == "right" || anchor == "bottom")
        return {2 * margin, 0};
    return anchor == "stretch" ? std::pair(0.0, 2 * margin) : std::pair(margin, 0.0);
}

} // namespace

Rect carriedBy(const Rect &rect, const Part &parent, const Rect &place)
{
    const Rect was = parent.rect();
    if (parent.text("fit") != "cover")
        return rect.mapped(was, place);
    const double scale = std::max(place.width / was.width, place.height / was.height);
    return rect.mapped(was, Rect{0, 0, was.width * scale, was.height * scale}.centredOn(place.centre()));
}

void fitToWindow(Layout &layout, double aspect)
{
    giveUsualAnchors(layout);
    if (!(aspect > 0))
        return;
    // In whole pixels, and none for a window that is the stage's shape but for rounding.
    const auto marginFor = [](double side, double wanted) {
        return std::max(0.0, std::ceil((std::min(wanted, side * mostGrowth) - side) / 2 - 0.4));
    };
    const Point margin{marginFor(layout.width, layout.height * aspect),
                       marginFor(layout.height, layout.width / aspect)};
    if (margin.x == 0 && margin.y == 0)
        return;

    const Layout before = layout;
    const auto anchored = [&](const Part &part) {
        const auto [dx, wider] = shiftFor(part.text("anchor_x"), margin.x);
        const auto [dy, taller] = shiftFor(part.text("anchor_y"), margin.y);
        const Rect rect = part.rect();
        return Rect{rect.x + dx, rect.y + dy, rect.width + wider, rect.height + taller};
    };
    for (Part &part : layout.parts) {
        if (!part.hasPlace())
            continue;
        const Part *parent = before.carrierOf(part);
        for (size_t step = 0; part.added && parent && before.carrierOf(*parent) && step < before.parts.size(); ++step)
            parent = before.carrierOf(*parent);
        const auto agrees = [&](TextKey key) {
            return !part.properties.hasText(key) || part.text(key) == parent->text(key);
        };
        const Rect was = part.rect();
        const Rect now = parent && agrees("anchor_x") && agrees("anchor_y")
                             ? (part.added ? carriedBy(was, *parent, anchored(*parent))
                                           : was.mapped(parent->rect(), anchored(*parent)))
                             : anchored(part);
        part.shift = {now.x - was.x, now.y - was.y, now.width - was.width, now.height - was.height};
        part.properties.overlay(placeOf(now));
    }
    layout.stage = layout.stage.moved(margin.x, margin.y);
    layout.width += 2 * margin.x;
    layout.height += 2 * margin.y;
}

} // namespace rw
