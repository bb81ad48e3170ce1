#pragma once

#include "editor/exchange/intake/intake.h"

namespace rw {

enum class Change { None, Added, Replaced };

/// What became of one file of a delivery.
struct FileFate {
    QString file;
    /// As Role::text() gives them; an atlas may have several. Empty for a file that is not used.
    QStringList roles;
    Change change = Change::None;
    QString reason;
};

struct IntakeOutcome {
    Package package;
    /// One for each row.
    std::vector<Change> changes;
    /// One for each file, in natural order.
    std::vector<FileFate> files;

    qsizetype usedFiles() const;
};

/// Copies the paired pieces into the theme, puts each in its role, and remembers the pairings. A piece that is there
/// from an earlier import only has its files replaced, so what the artist has arranged since stays. For any thread.
/// Throws Cancelled.
IntakeOutcome carryOut(const Intake &intake, const Package &package, Job &job);

} // namespace rw
