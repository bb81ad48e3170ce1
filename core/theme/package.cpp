#include "core/theme/package.h"

#include "core/base/text.h"
#include "core/machine/edits.h"
#include "core/theme/layout.h"
#include "core/theme/markup.h"
#include "core/theme/motion_edits.h"
#include "core/theme/sequences.h"

#include <utility>

namespace rw {
namespace {

const std::string skinKey = "free_spin_skin";

void renameInPages(Theme &theme, const std::map<std::string, std::string> &newIds)
{
    for (PartLook &part : theme.parts) {
        for (Properties *each : {&part.properties, &part.layouts.landscape, &part.layouts.portrait}) {
            if (each->contains("markup"))
                (*each)["markup"] = withSymbolsRenamed(each->text("markup"), newIds);
        }
    }
}

/// Reels that were placed one by one go back into the row, and reel spacing keeps its proportion.
size_t refitReels(Theme &theme, size_t reelsBefore, size_t reelsAfter)
{
    size_t reset = 0;
    for (PartLook &part : theme.parts) {
        if (part.id == "reels" && part.properties.contains("gap") && reelsBefore > 0)
            part.properties["gap"] =
                std::round(100 * part.properties.number("gap") * double(reelsBefore) / double(reelsAfter)) / 100;
        if (builtInKind(part.id) != PartKind::Reel)
            continue;
        size_t erased = 0;
        for (const auto &[key, value] : placeOf({}))
            erased += part.properties.erase(key) + part.layouts.landscape.erase(key) + part.layouts.portrait.erase(key);
        reset += erased > 0 ? 1 : 0;
    }
    return reset;
}

/// Wide gaps between reels, with no frame, mean that the backdrop has a window painted for each reel.
bool coverPaintedReels(Theme &theme)
{
    constexpr double wideGap = 16;
    const PartLook *reels = theme.findPart("reels");
    return reels && reels->properties.number("gap") >= wideGap && theme.findPart("reel-frame")
           && theme.part("reel-frame").properties.erase("hidden") > 0;
}

} // namespace

const Theme *Package::findTheme(const std::string &id) const
{
    const auto found = std::ranges::find(themes, id, &Theme::id);
    return found == themes.end() ? nullptr : &*found;
}

const Theme &Package::theme(const std::string &id) const
{
    for (const std::string &candidate : {id, machine.cabinet.theme}) {
        if (const Theme *found = findTheme(candidate))
            return *found;
    }
    return *findTheme(playableThemeIds().front());
}

Theme &Package::theme(const std::string &id)
{
    return themes[size_t(&std::as_const(*this).theme(id) - themes.data())];
}

bool Package::inheritsFrom(const std::string &id, const std::string &ancestor) const
{
    const Theme *next = findTheme(id);
    for (size_t step = 0; step < themes.size() && next; ++step) {
        if (next->inherits == ancestor)
            return true;
        next = findTheme(next->inherits);
    }
    return false;
}

std::vector<std::string> Package::themeIds() const
{
    std::vector<std::string> ids(themes.size());
    std::ranges::transform(themes, ids.begin(), &Theme::id);
    return ids;
}

std::vector<std::string> Package::playableThemeIds() const
{
    std::vector<std::string> ids = themeIds();
    for (const Theme &each : themes) {
        if (const std::string skin = each[Section::Stage].text(skinKey); skin != each.id && ids.size() > 1)
            std::erase(ids, skin);
    }
    return ids;
}

std::vector<std::string> reshape(Package &package, const std::vector<int> &rows)
{
    const size_t reelsBefore = package.machine.spin.reels.size();
    std::vector<std::string> lost = reshape(package.machine, rows);
    for (Theme &theme : package.themes) {
        if (reelsBefore != rows.size() && coverPaintedReels(theme))
            lost.push_back(tr("The reel frame now covers the old reels in the backdrop of the theme %1")
                               .arg(inQuotes(theme.title())));
        if (const size_t reset = refitReels(theme, reelsBefore, rows.size()))
            lost.push_back(tr("Reels put back in line in the theme %1: %2").arg(inQuotes(theme.title()), reset));
    }
    return lost;
}

void renameSymbol(Package &package, const std::string &from, const std::string &to)
{
    renameSymbol(package.machine, from, to);
    for (Theme &theme : package.themes) {
        if (auto look = theme.symbols.extract(from))
            theme.symbols[to] = std::move(look.mapped());
        renameInPages(theme, {{from, to}});
        renameSubject(theme, MomentKind::Subject::Symbol, from, to);
    }
}

void changeThemeId(Package &package, const std::string &from, const std::string &to)
{
    const auto follow = [&](std::string &id) { id = id == from ? to : id; };
    // Folders are read in the order of their names, so the new name could change which theme comes first.
    if (package.themes.size() > 1)
        package.machine.cabinet.theme = package.theme().id;
    follow(package.machine.cabinet.theme);
    for (Theme &theme : package.themes) {
        follow(theme.id);
        follow(theme.inherits);
        if (theme[Section::Stage].text(skinKey) == from)
            theme[Section::Stage][skinKey] = to;
    }
}

void removeTheme(Package &package, const std::string &id)
{
    const Theme removed = package.theme(id);
    std::erase_if(package.themes, [&](const Theme &theme) { return theme.id == id; });
    for (Theme &theme : package.themes) {
        if (theme.inherits == id) {
            theme = flattened(theme, {removed});
            theme.inherits = removed.inherits == theme.id ? std::string() : removed.inherits;
        }
        if (const std::string skin = theme[Section::Stage].text(skinKey); skin == id || skin == theme.id)
            theme[Section::Stage].erase(skinKey);
    }
    if (package.machine.cabinet.theme == id)
        package.machine.cabinet.theme.clear();
    if (package.themes.empty())
        package.themes.push_back(Package::blankTheme());
}

Theme themeWithSymbols(Theme theme, const std::map<std::string, std::string> &symbols)
{
    std::map<std::string, SymbolLook> looks;
    std::map<std::string, std::string> newIds;
    for (const auto &[id, donor] : symbols) {
        if (theme.symbols.contains(donor))
            looks[id] = theme.symbols.at(donor);
        newIds.emplace(donor, id);
    }
    if (theme.symbols.contains(everyOne))
        looks[everyOne] = theme.symbols.at(everyOne);
    theme.symbols = looks;
    renameInPages(theme, newIds);
    return theme;
}

} // namespace rw
