#pragma once

#include <QString>

#include <map>
#include <string>

namespace rw {

/// Contents by relative path.
using LuantiFiles = std::map<std::string, std::string>;

/// The files of the engine's mod, with its licence. `folder` is that mod or the modpack that holds it. Throws Error.
LuantiFiles readMinislotsEngine(const QString &folder);
/// Every file under the folder but the hidden ones. Throws Error.
LuantiFiles readLuantiFolder(const QString &folder);

/// Throws Error unless the folder is new, empty, or an earlier export in which nothing was changed or added.
void checkLuantiDestination(const QString &folder);
/// Puts the whole folder in place or, on an Error, changes nothing.
void writeLuantiFolder(const LuantiFiles &files, const QString &folder);

} // namespace rw
