#pragma once

#include "core/io/json.h"
#include "core/machine/machine.h"
#include "core/theme/theme.h"

namespace rw {

constexpr const char *scenariosFile = "scenarios.json";

/// Another version of a machine's maths.
struct Edition {
    std::string id;
    /// A JSON merge patch on the machine's own maths. It may be faulty.
    Json patch;
    bool operator==(const Edition &) const = default;
};

/// The edition that stands in for a machine's own maths, and those maths.
struct EditionInUse {
    std::string id;
    Machine own;
    bool operator==(const EditionInUse &) const = default;
};

/// A machine with its themes: all that it names in its folder, as one value.
struct Package {
    /// As the edition in use has it.
    Machine machine;
    /// Never empty: a machine without themes has the blank one.
    std::vector<Theme> themes{blankTheme()};
    /// The machine.json that it was read from, so that saving changes little.
    std::shared_ptr<const JsonFile> source;

    /// The tester's scenarios as their file has them, so that a faulty one stops nothing else. Null if there is none.
    AssetRef scenarios;
    /// The licence and credit files beside machine.json, by path.
    std::map<std::string, AssetRef> notices;

    /// See core/formats/editions.h.
    std::vector<Edition> editions;
    std::optional<EditionInUse> inUse;

    /// Empty for the machine's own maths.
    std::string edition() const { return inUse ? inUse->id : std::string(); }
    const Machine &ownMachine() const { return inUse ? inUse->own : machine; }

    static Theme blankTheme() { return {.id = "default"}; }
    bool hasOnlyTheBlankTheme() const { return themes.size() == 1 && themes.front() == blankTheme(); }

    const Theme *findTheme(const std::string &id) const;
    /// The theme with that id; failing that the one that the machine opens with.
    const Theme &theme(const std::string &id = {}) const;
    Theme &theme(const std::string &id = {});
    /// As theme(), with all that it inherits.
    Theme look(const std::string &id = {}) const { return flattened(theme(id), themes); }
    /// All that the theme inherits; blank if it is no skin.
    Theme parentLook(const Theme &skin) const { return findTheme(skin.inherits) ? look(skin.inherits) : Theme(); }
    /// Directly or through others.
    bool inheritsFrom(const std::string &id, const std::string &ancestor) const;
    std::vector<std::string> themeIds() const;
    /// The themes that a player chooses from: all but those that serve as another's free-spin skin.
    std::vector<std::string> playableThemeIds() const;

    bool operator==(const Package &) const = default;
};

/// As reshape() for the machine, and also fits every theme's reels to the new shape.
std::vector<std::string> reshape(Package &package, const std::vector<int> &rows);
/// Renames it in the maths, in every theme and in custom help pages.
void renameSymbol(Package &package, const std::string &from, const std::string &to);
/// Gives the theme another folder name, and updates all that refers to it.
void changeThemeId(Package &package, const std::string &from, const std::string &to);
/// Its skins keep their look, by taking over what they inherited from it.
void removeTheme(Package &package, const std::string &id);
/// `theme` for another machine: `symbols` gives, for each id there, the id whose look it takes.
Theme themeWithSymbols(Theme theme, const std::map<std::string, std::string> &symbols);

} // namespace rw
