#pragma once

#include "core/theme/package.h"

namespace rw {

/// One place at which two machines differ.
struct KeyChange {
    /// Such as "pays[3].pays.5".
    std::string path;
    /// Absent where that machine leaves the key out.
    std::optional<Json> before;
    std::optional<Json> after;
    /// The keys and indexes of the path.
    std::vector<std::string> steps;

    /// Short enough for a table: a long list gives its length.
    std::string beforeText() const;
    std::string afterText() const;
};

/// In the order of the file. A strip or a line that differs in many places, or in length, is one change.
std::vector<KeyChange> changedKeys(const Machine &before, const Machine &after);
/// Those of the maths in use, and if neither has an edition in use, those of their editions.
std::vector<KeyChange> changedKeys(const Package &before, const Package &after);
/// The machine with that change and no other, if it is then free of errors.
std::optional<Machine> withChangeAlone(const Machine &before, const KeyChange &change);

} // namespace rw
