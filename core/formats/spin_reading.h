#pragma once

#include "core/io/json_field.h"
#include "core/machine/spin_design.h"

namespace rw {

// What the readers of machine.json share.

using Keys = std::vector<std::string>;

inline Keys operator+(Keys keys, const Keys &more)
{
    keys.insert(keys.end(), more.begin(), more.end());
    return keys;
}

std::vector<Decimal> readDecimals(const Field &field);
SymbolSet readSymbolSet(const Field &field);
Strip readStrip(const Field &field);
CountTable readCountTable(const Field &field);
/// A table that may be left out, but not left empty.
CountTable readOptionalTable(const Field &field);
Keys countingKeys();
/// From those keys of an object.
Counting readCounting(const Field &field);

/// The spin keys of an object.
SpinDesign readSpin(const Field &field);
/// The same, in an object that gives only some, and may have `otherKeys` too.
OwnKeys readOwnKeys(const Field &field, const Keys &otherKeys, bool mayHaveVariants = true);
/// Heights, modifiers, sticky cells, boosts, the meter and variants.
void readSpinParts(const Field &field, SpinDesign &spin);

} // namespace rw
