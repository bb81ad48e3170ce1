#pragma once

#include "core/base/job.h"
#include "core/interchange/minislots/doubts.h"
#include "core/interchange/minislots/mod_bonus.h"
#include "core/interchange/minislots/mod_folder.h"

namespace rw::minislots {

struct RegisteredMachine {
    std::string name;
    std::string description;
};

std::vector<std::string> machineNames(const std::vector<RegisteredMachine> &machines);

/// What one run of a mod gave, as far as it got.
struct ModRun {
    std::vector<RegisteredMachine> registered;
    /// Its table is nil if the script failed, or has no such machine.
    Definition definition;
    /// As the engine pays it. It has not been validated.
    Machine machine;
    BonusOutcome bonus = BonusOutcome::Lost;
    Notes notes;
    std::vector<Doubt> doubts;
    /// Why there is no machine; empty if there is one.
    std::string failure;
    /// Whether it ran out of time or memory.
    bool isSpent = false;

    bool isWhole() const { return failure.empty() && bonus != BonusOutcome::Lost; }
};

/// Runs the mod once, and converts the machine of that name, or the first. Throws Cancelled, or Error if LuaJIT
/// cannot be started.
ModRun runMod(const ModFolder &folder, const std::string &wanted, const Answers &answers, const Job &job);

} // namespace rw::minislots
