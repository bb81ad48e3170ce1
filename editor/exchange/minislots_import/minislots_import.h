#pragma once

#include "core/base/job.h"
#include "core/interchange/minislots/mod_run.h"
#include "core/theme/package.h"

#include <QString>

namespace rw::minislots {

/// How wilds pay: as the engine does, or as its manual says.
enum class PayRules { Engine, Documented };

struct Returns {
    Wager wager;
    double engine = 0;
    double documented = 0;
};

/// One machine of a mod, converted.
struct ImportedMod {
    /// The name that it was registered under.
    std::string machine;
    /// Under the engine's rules.
    Package package;
    /// Those of the engine that it is written for. A fork, whose bonus is told the bet, pays as documented.
    PayRules ownRules = PayRules::Engine;
    /// For each line button, at the least and the largest bet. Empty if they could not be worked out.
    std::vector<Returns> returns;
    /// Whole sentences on what could not be carried over.
    std::vector<std::string> notes;

    Package packageFor(PayRules rules) const;
};

/// Runs a mod in the sandbox and converts the machine of that name, or the first. `source` is its folder or its
/// init.lua. `registered` gets all of its machines, even if that one then fails. Throws Error or Cancelled.
ImportedMod importMod(const QString &source, const std::string &machine, std::vector<RegisteredMachine> &registered,
                      Job &job);

} // namespace rw::minislots
