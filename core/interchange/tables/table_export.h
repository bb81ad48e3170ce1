#pragma once

#include "core/machine/machine.h"

#include <QString>

#include <map>

namespace rw {

/// The machine's strips, pays and lines, and those that its free spins give themselves, as CSV files by name.
std::map<QString, std::string> machineTables(const Machine &machine);

/// Writes them to `folder`, and returns their names. Unless `overwrite`, it refuses to replace a file that differs.
/// Throws Error.
QStringList exportTables(const Machine &machine, const QString &folder, bool overwrite = false);

} // namespace rw
