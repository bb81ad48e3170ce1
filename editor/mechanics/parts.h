#pragma once

#include "editor/document/document.h"

namespace rw {

/// One of the parts that the Mechanics panel lists: of the spin in scope or, from modes on, of the whole machine.
struct MechanicPart {
    enum Kind { Variant, Heights, Sticky, Modifier, Boost, Meter, Mode, Cap };
    Kind kind = Variant;
    /// Its place in its list.
    int index = 0;

    /// Nothing for a part of the whole machine.
    std::optional<SpinKey> key() const;
    bool operator==(const MechanicPart &) const = default;
};

/// In the order in which a spin goes through them.
std::vector<MechanicPart> mechanicParts(const Document &document);
QString partTitle(const Document &document, const MechanicPart &part);
/// The symbols that it is about, for its picture.
SymbolSet partSymbols(const Document &document, const MechanicPart &part);

/// An entry of the menu that adds parts.
struct PartOffer {
    QString label;
    MechanicPart::Kind kind;
    bool possible = true;
    std::function<void()> add;
};
std::vector<PartOffer> partOffers(Document &document);
/// From the spin `scope`, unless it is a part of the whole machine.
void removePart(Machine &machine, const SpinId &scope, const MechanicPart &part);
void removePart(Document &document, const MechanicPart &part);

} // namespace rw
