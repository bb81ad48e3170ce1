#pragma once

#include "core/base/fault.h"
#include "core/theme/package.h"

#include <functional>

namespace rw {

/// The maths of one edition.
struct EditionMaths {
    /// Empty for the machine's own.
    std::string id;
    /// As far as it could be read.
    Machine machine;
    /// Its errors, with paths that start at "editions". For the machine's own maths there are none.
    Faults faults;
    /// False if some of the patch has no place in `machine`.
    bool readWhole = true;
};

/// The value of "editions". What is inside each is judged by mathsOf().
std::vector<Edition> readEditions(const Json &root, Faults &faults);

/// An edition has its own targets, and inherits everything else that it does not patch.
EditionMaths mathsOf(const Machine &own, const Edition &edition);
/// Puts the paths of a machine's faults inside that edition.
Faults inEdition(const std::string &id, Faults faults);
/// The machine's own maths and then each edition's, with all edits.
std::vector<EditionMaths> everyEdition(const Package &package);
std::vector<std::string> editionIds(const Package &package);

/// Puts that edition, even a faulty one, in `package.machine`; an empty id gives the machine's own maths. Edits to
/// `package.machine` go to the edition that was in use. Throws Error if there is no such edition, and as setEdition().
void useEdition(Package &package, const std::string &id);
/// Writes the edits of `package.machine` into the edition in use, if there is one. Throws as setEdition().
void keepInEdition(Package &package);
/// Adds or replaces it; an empty id replaces the machine's own maths. Throws Error if a patch cannot say that.
void setEdition(Package &package, const std::string &id, const Machine &machine);
/// For a change that all share, such as a new name for a symbol.
void changeEveryEdition(Package &package, const std::function<void(Package &)> &change);

/// The package with that edition in use, or null if it has no such edition that is free of errors.
std::shared_ptr<const Package> inSoundEdition(const std::shared_ptr<const Package> &package, const std::string &id);

/// As mathsOf(). Throws Error if there is none of that id.
EditionMaths editionNamed(const Machine &own, const std::vector<Edition> &editions, const std::string &id);

} // namespace rw
