#pragma once

#include "core/features/bonus.h"
#include "core/features/recollection.h"
#include "core/features/script/script_verdict.h"

namespace rw {

/// A script's program, and what has been found out about it. One script is compiled for many buttons and counts, and
/// again after every edit elsewhere in its machine.
struct KnownScript {
    using Question = std::pair<ScriptStakes, ScriptEffort>;

    KnownScript(const Scripted &script, const std::string &path)
        : program(std::make_shared<const ScriptProgram>(script, path))
    {
    }

    /// The same object for a script that was met lately.
    static std::shared_ptr<KnownScript> of(const Scripted &script, const std::string &path);

    std::shared_ptr<const ScriptProgram> program;
    Recollection<std::vector<ScriptStakes>, std::optional<Mistake>, 4> quickMistakes;
    Recollection<Question, ScriptVerdict> verdicts;
    Recollection<Question, BonusWorth> worths;
};

} // namespace rw
