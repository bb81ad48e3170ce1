#pragma once

#include "core/base/fault.h"
#include "core/features/script/script_runner.h"

namespace rw {

struct ScriptVerdict {
    /// An error that some play meets or, failing that, a warning of one that was neither found nor ruled out.
    std::optional<Fault> fault;
    /// What it took to explore.
    std::int64_t work = 0;
};

/// Looks for anything that would stop a play. Throws Cancelled.
ScriptVerdict examineScript(const ScriptRunner &runner, const ScriptEffort &effort, const Job &job);

} // namespace rw
