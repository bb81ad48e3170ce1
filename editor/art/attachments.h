#pragma once

#include "editor/document/document.h"

// A part is attached to its "parent", and takes on that one's motion.
namespace rw {

PartIds membersOf(const Layout &layout, const std::string &group);
/// Whether `part` is one of `ids`, or hangs from one by way of any others.
bool hangsFrom(const Layout &layout, const Part &part, const PartIds &ids);
/// The parts, and those attached to them that would not follow a change of their places by themselves.
PartIds withAttached(const Theme &look, const Layout &layout, PartIds ids);
/// Id and name, front to back, of each part that all of `ids` could be attached to.
std::vector<std::pair<std::string, std::string>> possibleParents(const Layout &layout, const PartIds &ids);
/// One undo step. An empty `parent` detaches them.
void attachParts(Document &document, const PartIds &ids, const std::string &parent);

} // namespace rw
