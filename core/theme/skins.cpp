#include "core/theme/skins.h"

#include "core/theme/layouts.h"

namespace rw {
namespace {

void takePlaces(Theme &skin, const Theme &from)
{
    for (const PartLook &part : from.parts) {
        if (part.addedKind && !skin.findPart(part.id))
            skin.parts.push_back(part);
        PartLook &target = skin.part(part.id);
        const auto copy = [](const Properties &source, Properties &into) {
            for (const auto &[key, value] : source) {
                if (belongsToLayout(key) || key == "hidden")
                    into[key] = value;
            }
        };
        copy(part.properties, target.properties);
        for (const Orientation which : orientations)
            copy(part.layouts[which], target.layouts[which]);
    }
    skin.files.insert(from.files.begin(), from.files.end());
}

/// The values of `was` that name one of the skin's own files, and that `now` has lost without the skin's doing.
Properties lostFiles(const Theme &skin, const Properties &was, const Properties &now, const Properties &ownBefore,
                     const Properties &ownNow)
{
    Properties lost;
    for (const auto &[key, value] : was) {
        const std::string *path = std::get_if<std::string>(&value);
        const bool changed = !now.contains(key) || now.at(key) != value;
        if (path && changed && skin.file(*path) && !ownBefore.contains(key) && !ownNow.contains(key)
            && !(now.contains(key) && skin.file(now.text(key))))
            lost[key] = value;
    }
    return lost;
}

void keepFiles(Theme &skin, Theme own, Theme was, Theme now)
{
    for (const Section section : {Section::Stage, Section::Sounds})
        skin[section].overlay(lostFiles(skin, was[section], now[section], own[section], skin[section]));
    for (const auto &[id, symbol] : was.symbols) {
        if (now.symbols.contains(id))
            skin.symbols[id].properties.overlay(lostFiles(skin, symbol.properties, now.symbols[id].properties,
                                                          own.symbols[id].properties, skin.symbols[id].properties));
    }
    for (const PartLook &part : was.parts) {
        if (part.addedKind && !now.findPart(part.id))
            continue;
        PartLook &kept = skin.part(part.id);
        const Properties lost = lostFiles(skin, part.properties, now.part(part.id).properties,
                                          own.part(part.id).properties, kept.properties);
        kept.properties.overlay(lost);
        for (const Orientation which : orientations) {
            // A key that the skin now sets would take the place of the one that it inherits for a layout.
            Properties inherited = now.part(part.id).layouts[which];
            std::erase_if(inherited.edited(), [&](const auto &each) { return lost.contains(each.first); });
            kept.layouts[which].overlay(
                lostFiles(skin, part.layouts[which], inherited, own.part(part.id).layouts[which], kept.layouts[which]));
        }
    }
    std::erase_if(skin.parts, [](const PartLook &part) { return part.saysNothing(); });
    std::erase_if(skin.symbols, [](const auto &symbol) { return symbol.second == SymbolLook(); });
}

} // namespace

Theme freeSpinLook(const Package &package, const std::string &themeId)
{
    Theme look = package.look(themeId);
    const Theme *named = package.findTheme(look[Section::Stage].text("free_spin_skin"));
    if (!named)
        return look;
    Theme skin = package.look(named->id);
    const auto hasSameStage = [&](Orientation which) { return stageOf(skin, which) == stageOf(look, which); };
    if (mainOrientation(skin) != mainOrientation(look) || !std::ranges::all_of(orientations, hasSameStage)) {
        // Its places are for another stage. Those of parts that only it has are all that there is for them.
        for (PartLook &part : skin.parts) {
            if (!part.addedKind || look.findPart(part.id)) {
                for (Properties *each : {&part.properties, &part.layouts.landscape, &part.layouts.portrait})
                    std::erase_if(each->edited(),
                                  [](const auto &one) { return belongsToLayout(one.first) || one.first == "hidden"; });
            }
        }
        const Rect stage = stageOf(look, mainOrientation(look));
        skin[Section::Stage].overlay({{"width", stage.width}, {"height", stage.height}});
        skin.stages = look.stages;
        takePlaces(skin, look);
    } else if (const Theme &worn = package.theme(themeId);
               !worn.inherits.empty() && !package.inheritsFrom(skin.id, worn.id)) {
        takePlaces(skin, worn);
    }
    skin[Section::Stage]["one_layout"] = look[Section::Stage].flag("one_layout");
    return skin;
}

void keepSkinsFiles(const Package &before, Package &after)
{
    for (Theme &skin : after.themes) {
        const Theme *own = before.findTheme(skin.id);
        if (own && !skin.inherits.empty() && own->inherits == skin.inherits && !skin.files.empty()
            && before.themes != after.themes)
            keepFiles(skin, *own, before.look(skin.id), after.look(skin.id));
    }
}

} // namespace rw
