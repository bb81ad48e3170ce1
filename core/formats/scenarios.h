#pragma once

#include "core/base/fault.h"
#include "core/features/pinned_round.h"
#include "core/formats/happenings.h"
#include "core/theme/package.h"

namespace rw {

/// A round that is kept, to be played again and held to its pay.
struct Scenario {
    std::string name;
    /// As PlayedRound has it, but without draws if it has `happenings`.
    RoundRecord record;
    Money win = 0;
    std::vector<Happening> happenings;
    /// Empty for the machine's own maths.
    std::string edition;
    /// Recording made it, and will replace it.
    bool recorded = false;
    bool operator==(const Scenario &) const = default;
};

/// What the maths of one edition were when they were recorded.
struct MathsPin {
    std::string edition;
    std::string checksum;
    /// A sampled figure has another beside it, whose name ends in "_error".
    std::map<std::string, double> figures;
    /// Enough of them to name what changes.
    Json maths = Json::object();
    bool operator==(const MathsPin &) const = default;
};

struct ScenarioFile {
    std::vector<Scenario> scenarios;
    std::vector<MathsPin> pins;
    bool operator==(const ScenarioFile &) const = default;
};

/// Reads scenarios.json, or a round that was copied. Throws FaultsError, naming `fileName`.
std::vector<Scenario> parseScenarios(std::string_view bytes, const std::string &fileName = scenariosFile);
/// In the oldest format that can hold them.
Json scenarioFileJson(const ScenarioFile &file);
std::string scenariosText(const std::vector<Scenario> &scenarios);

/// These two throw FaultsError.
ScenarioFile scenarioFileOf(const Package &package, const std::string &fileName = scenariosFile);
std::vector<Scenario> scenariosOf(const Package &package);
void setScenarioFile(Package &package, const ScenarioFile &file);
/// The pins stay. Throws FaultsError.
void setScenarios(Package &package, const std::vector<Scenario> &scenarios);

/// The round with what happened in place of its draws, so that it outlives a change of weights. Throws Error.
Scenario lastingScenario(const Game &game, Scenario scenario);
/// The other way round: with the draws that play it in this game. Throws Error if none do.
Scenario playableScenario(const Game &game, Scenario scenario);

struct ScenarioResult {
    /// Absent if it could not be played.
    std::optional<Money> win;
    /// Empty if it passed.
    std::string failure;
};

ScenarioResult resultOfPaying(const Scenario &scenario, Money win);
/// `machine` must be free of errors.
ScenarioResult runScenario(const Machine &machine, const Scenario &scenario);

} // namespace rw
