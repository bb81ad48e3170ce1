#pragma once

#include "editor/exchange/intake/picture_traits.h"
#include "qml/art/asset_check.h"

namespace rw {

/// What the name of a file for one role says, in the meanings of vocabulary.h.
struct Phrasing {
    /// As Role::text() gives it.
    std::string role;
    /// Semicolons part the phrases, of which one will do. All of its words must be there; "a|b" is either.
    QString phrases;
    /// Other words that suit the role.
    QString tolerated;
    /// What the picture's look adds to the score, or takes from it.
    int (*hint)(const PictureTraits &) = nullptr;
};

/// For all but the symbols.
const std::vector<Phrasing> &phrasingsFor(AssetKind kind);

} // namespace rw
