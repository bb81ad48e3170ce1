#pragma once

#include "core/formats/editions.h"
#include "editor/exchange/report/report.h"

namespace rw {

struct ParEditions {
    /// The id of the one that the sheet is of; empty for the machine's own maths.
    std::string shown;
    /// As everyEdition() gives them.
    std::vector<EditionMaths> all;
};

/// Whether the name ends in .xlsx, .pdf or .html.
bool isParSheetName(const QString &file);

/// Works out all the figures of the machine at that wager; `thresholds` are further wins, in stakes, to give the odds
/// of. Throws Cancelled, or Error if the machine has any.
ReportBook parSheet(const Machine &machine, const Wager &wager, Job &job, const std::vector<double> &thresholds = {},
                    const ParEditions &editions = {});
/// Likewise, and replaces `file` in one step, in the format that its ending names.
void writeParSheet(const Machine &machine, const Wager &wager, const QString &file, Job &job,
                   const std::vector<double> &thresholds = {}, const ParEditions &editions = {});

} // namespace rw
