#pragma once

#include "core/base/fault.h"
#include "core/features/pinned_round.h"
#include "core/theme/package.h"

namespace rw {

/// A round that is kept, to be played again and held to its pay.
struct Scenario {
    std::string name;
    /// As PlayedRound has it.
    RoundRecord record;
    Money win = 0;
    bool operator==(const Scenario &) const = default;
};

/// Reads scenarios.json, or a round that was copied. Throws FaultsError, naming `fileName`.
std::vector<Scenario> parseScenarios(std::string_view bytes, const std::string &fileName = scenariosFile);
std::string scenariosText(const std::vector<Scenario> &scenarios);

/// Throws FaultsError.
std::vector<Scenario> scenariosOf(const Package &package);
void setScenarios(Package &package, const std::vector<Scenario> &scenarios);

struct ScenarioResult {
    /// Absent if it could not be played.
    std::optional<Money> win;
    /// Empty if it passed.
    std::string failure;
};

/// `machine` must be free of errors.
ScenarioResult runScenario(const Machine &machine, const Scenario &scenario);

} // namespace rw
