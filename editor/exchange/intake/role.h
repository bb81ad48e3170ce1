#pragma once

#include "core/theme/layout.h"
#include "qml/art/asset_check.h"

namespace rw {

/// Something in a theme that a piece of art can be given to.
struct Role {
    /// In the order in which they are filled: a later one may build on an earlier.
    enum class Kind {
        None,
        Backdrop,
        ReelFrame,
        ReelBacking,
        /// Every button, or every meter and panel, that has no picture of its own.
        Buttons,
        Panels,
        /// A part that is not there is added.
        Part,
        /// The banner of a size of win.
        Tier,
        Symbol,
        Animation,
        Sound,
        Font,
        /// A licence or credit file, which goes along with the art.
        Notice,
    };

    Kind kind = Kind::None;
    /// The symbol, the part, the tier, the sound's event or the notice's path; a backdrop's orientation; "stage" or
    /// "meters".
    std::string id;
    /// The property, or the animation's name.
    std::string key;
    bool inFreeSpins = false;
    /// For people; it does not count in comparisons.
    QString label;

    explicit operator bool() const { return kind != Kind::None; }
    bool operator==(const Role &other) const { return text() == other.text(); }
    /// As the theme remembers it and `import-art` prints it, such as "symbols.wild.image"; empty for none.
    std::string text() const;
    AssetKind takes() const;
};

/// Every role that the machine has, in the order in which to offer them.
std::vector<Role> rolesOf(const Machine &machine, const Theme &look);

} // namespace rw
