#pragma once

#include "core/machine/machine.h"
#include "editor/exchange/report/report.h"

namespace rw {

/// Whether the name ends in .xlsx, .pdf or .html.
bool isParSheetName(const QString &file);

/// Works out all the figures of the machine at that wager; `thresholds` are further wins, in stakes, to give the odds
/// of. Throws Cancelled, or Error if the machine has any.
ReportBook parSheet(const Machine &machine, const Wager &wager, Job &job, const std::vector<double> &thresholds = {});
/// Likewise, and replaces `file` in one step, in the format that its ending names.
void writeParSheet(const Machine &machine, const Wager &wager, const QString &file, Job &job,
                   const std::vector<double> &thresholds = {});

} // namespace rw
