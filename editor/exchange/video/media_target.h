#pragma once

#include <QString>

namespace rw {

/// A picture, a video or a page replaces an earlier one of the kind that its name ends in (any other ending is PNG),
/// but neither another kind of file nor the art of the machine at `machine`, which may be empty. Throws Error.
void requireReplaceableMedia(const QString &target, const QString &machine);

} // namespace rw
