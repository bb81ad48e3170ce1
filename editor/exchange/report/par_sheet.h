#pragma once

#include "core/machine/machine.h"
#include "editor/exchange/report/report.h"

namespace rw {

/// Whether the name ends in .xlsx, .pdf or .html.
bool isParSheetName(const QString &file);

/// Works out all the figures of the machine at that wager. Throws Cancelled, or Error if the machine has any.
ReportBook parSheet(const Machine &machine, const Wager &wager, Job &job);
/// Likewise, and replaces `file` in one step, in the format that its ending names.
void writeParSheet(const Machine &machine, const Wager &wager, const QString &file, Job &job);

} // namespace rw
