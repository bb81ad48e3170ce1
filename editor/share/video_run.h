#pragma once

#include "core/base/job.h"
#include "core/formats/scenarios.h"

#include <QStringList>

namespace rw {

/// Runs `command`, which is render or report, on a copy of the package, with `rounds` as its scenarios; their names
/// must differ. It is a process of its own, as a stage can be drawn only on a program's GUI thread. Gives its warnings.
/// For any thread. Throws Cancelled or Error.
QStringList runFilmingCommand(const QString &command, Package package, std::vector<Scenario> rounds,
                              QStringList options, Job &job);

} // namespace rw
