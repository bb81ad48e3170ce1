#pragma once

#include <QString>

#include <map>
#include <vector>

namespace rw {

struct AuditReport {
    /// Of every machine, unfinished ones included.
    std::int64_t rounds = 0;
    std::int64_t unfinishedRounds = 0;
    /// Those whose machine is still kept, and which were therefore played again.
    std::int64_t replayedRounds = 0;
    std::int64_t machines = 0;
    std::int64_t movements = 0;
    /// The rounds that were played on an edition, by its id.
    std::map<std::string, std::int64_t> editions;
    /// The first hundred.
    std::vector<std::string> problems;

    bool ok() const { return problems.empty(); }
};

/// Checks the books of the profile in `folder`, and changes nothing. Damage is a problem in the report. Throws Error
/// if the folder is missing, or holds other things and no books.
AuditReport auditProfile(const QString &folder);

} // namespace rw
