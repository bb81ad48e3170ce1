#include "core/theme/layouts.h"

#include "core/theme/file_uses.h"

namespace rw {
namespace {

double withinRange(const PartLook &part, const std::string &key, double number)
{
    const PropertySpec *spec = findSpec(schemaOf(part), key);
    return spec ? std::clamp(std::round(number * 100) / 100, spec->least, spec->most) : number;
}

void forgetPlaces(Theme &theme, const Layout &layout)
{
    for (PartLook &part : theme.parts) {
        if (!builtInKind(part.id))
            continue;
        const bool needed = part.id == "reel-frame" || part.id == "deck";
        std::erase_if(placeIn(part, layout).edited(), [&](const auto &each) {
            return belongsToLayout(each.first) || (needed && each.first == "hidden");
        });
    }
}

} // namespace

Orientation mainOrientation(const Theme &look)
{
    const Properties stage = look.complete(Section::Stage);
    return stage.number("height") > stage.number("width") ? Orientation::Portrait : Orientation::Landscape;
}

Orientation secondOrientation(const Theme &look)
{
    return mainOrientation(look) == Orientation::Portrait ? Orientation::Landscape : Orientation::Portrait;
}

Rect stageOf(const Theme &look, Orientation orientation)
{
    Properties size = look.complete(Section::Stage);
    if (orientation != mainOrientation(look)) {
        size = fallbacks(stageSizeSchema(orientation == Orientation::Portrait));
        size.overlay(look.stages[orientation]);
    }
    return {0, 0, size.number("width"), size.number("height")};
}

Orientation orientationFor(const Theme &look, const Viewing &viewing)
{
    const Orientation main = mainOrientation(look), second = secondOrientation(look);
    if (look[Section::Stage].flag("one_layout"))
        return main;
    if (viewing.orientation || !(viewing.aspect > 0))
        return viewing.orientation.value_or(main);
    const auto misfit = [&](Orientation which) {
        const Rect stage = stageOf(look, which);
        return std::abs(std::log(viewing.aspect * stage.height / stage.width));
    };
    return misfit(second) < misfit(main) - 1e-9 ? second : main;
}

Properties &placeIn(PartLook &part, const Layout &layout)
{
    return layout.isSecond ? part.layouts[layout.orientation] : part.properties;
}

const Properties &placeIn(const PartLook &part, const Layout &layout)
{
    return layout.isSecond ? part.layouts[layout.orientation] : part.properties;
}

Properties &propertiesFor(Theme &theme, const Theme &look, const Layout &layout, const std::string &id,
                          const std::string &key)
{
    const PartLook *now = look.findPart(id);
    const bool isOwn = belongsToLayout(key) || key == "hidden" || (now && placeIn(*now, layout).contains(key));
    return isOwn ? placeIn(theme.part(id), layout) : theme.part(id).properties;
}

void resizeStage(Theme &theme, const Theme &look, const Layout &layout, const std::string &side,
                 std::optional<double> size, const Theme &inherited)
{
    const auto extent = side == "width" ? &Rect::width : &Rect::height;
    const Rect usual = stageOf(inherited, layout.isSecond ? layout.orientation : mainOrientation(inherited));
    const double shift = (size.value_or(usual.*extent) - layout.stage.*extent) / 2;
    const std::string axis = side == "width" ? "x" : "y";
    for (const PartLook &part : look.parts) {
        if (const Properties &place = placeIn(part, layout); place.contains(axis) && shift != 0)
            placeIn(theme.part(part.id), layout)[axis] = withinRange(part, axis, place.number(axis) + shift);
    }
    Properties &stage = layout.isSecond ? theme.stages[layout.orientation] : theme[Section::Stage];
    if (size)
        stage[side] = *size;
    else
        stage.erase(side);
}

void scaleParts(Theme &theme, const Theme &look, const Layout &layout, double factor)
{
    for (const PartLook &part : look.parts) {
        Properties given = placeIn(part, layout);
        if (!layout.isSecond && given.text("fit") == "slice")
            given.underlay({{"slice_scale", 1.0}});
        for (const auto &[key, value] : given) {
            const bool isPlace = placeOf({}).contains(key) || key == "gap";
            if (!isPlace && !scalesWithStage(key))
                continue;
            const double middle = key == "x" ? layout.stage.width / 2 : key == "y" ? layout.stage.height / 2 : 0;
            placeIn(theme.part(part.id), layout)[key] =
                withinRange(part, key, middle + (std::get<double>(value) - middle) * factor);
        }
    }
}

void layOutAfresh(Theme &theme, const Theme &inherited, const Machine &machine, const Layout &layout)
{
    forgetPlaces(theme, layout);
    if (theme.inherits.empty())
        return;
    const Theme look = flattened(theme, {inherited});
    Theme bare = look;
    forgetPlaces(bare, layout);
    for (const Part &part : layOut(machine, bare, {layout.orientation}).parts) {
        const PartLook *given = look.findPart(part.id);
        if (!given)
            continue;
        for (const auto &[key, value] : placeIn(*given, layout)) {
            if (placeIn(bare.part(part.id), layout).contains(key))
                continue;
            const Value fresh = part.value(key);
            const double *number = std::get_if<double>(&fresh);
            placeIn(theme.part(part.id), layout)[key] = number ? Value(withinRange(*given, key, *number)) : fresh;
        }
    }
}

} // namespace rw
