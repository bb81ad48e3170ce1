#pragma once

#include <QString>

namespace rw {

/// The machines in `folder` become the bundled ones, which are known by their ids wherever that folder is. An empty
/// one gives back those that are compiled in. Call it while no other thread reads machines.
void setBundledFolder(const QString &folder);

} // namespace rw
