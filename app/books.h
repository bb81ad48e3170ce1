#pragma once

#include "app/command.h"

#include <functional>

namespace rw {

/// The --profile that a command cannot do without.
Option booksOption();
/// Calls `work` with that folder, while the application object that Qt Sql needs exists.
int withBooks(const Arguments &arguments, const std::function<int(const QString &folder)> &work);

} // namespace rw
