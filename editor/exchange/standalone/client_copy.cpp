#include "editor/exchange/standalone/client_copy.h"

#include "core/theme/file_uses.h"
#include "core/theme/named_files.h"
#include "core/theme/skins.h"

namespace rw {
namespace {

/// The theme and its free-spin skin, which look as they did and need no other.
std::vector<Theme> themesInUse(Package package, const std::string &id)
{
    const auto alone = [](Theme look, const std::string &ownId) {
        look.id = ownId;
        look.inherits.clear();
        return look;
    };
    Theme look = alone(package.look(id), id);
    const std::string skin = look[Section::Stage].text("free_spin_skin");
    if (skin == id || !package.findTheme(skin)) {
        look[Section::Stage].erase("free_spin_skin");
        return {look};
    }
    if (!package.inheritsFrom(skin, id))
        return {look, alone(freeSpinLook(package, id), skin)};
    // The two go on sharing their files.
    for (const std::string &other : package.themeIds()) {
        if (other != id && other != skin)
            removeTheme(package, other);
    }
    return package.themes;
}

} // namespace

Package clientCopy(const Package &package, const std::string &themeId)
{
    const std::string id = package.theme(themeId).id;
    Package copy{.machine = package.machine, .themes = themesInUse(package, id), .notices = package.notices};
    copy.machine.targets = {};
    copy.machine.constraints = {};
    copy.machine.cabinet.target.clear();
    std::vector<FileUse> uses;
    for (Theme &theme : copy.themes) {
        theme.source.reset();
        theme.pairings.clear();
        std::ranges::copy(fileUses(theme), std::back_inserter(uses));
    }
    for (const std::string &texture : offStageTextures()) {
        const std::string path = "images/" + texture + ".png";
        if (std::ranges::any_of(uses, [&](const FileUse &use) { return use.covers(path); }))
            continue;
        for (Theme &theme : copy.themes)
            theme.files.erase(path);
    }
    copy.machine.cabinet.theme = copy.hasOnlyTheBlankTheme() ? std::string() : id;
    return withOnlyNamedFiles(std::move(copy));
}

} // namespace rw
