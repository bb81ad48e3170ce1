#pragma once

#include "core/formats/scenarios.h"

namespace rw {

struct ScenarioRecording {
    ScenarioFile file;
    /// How many scenarios were made, and editions pinned.
    size_t scenarios = 0;
    size_t pins = 0;
    /// By edition, why it is left as it was.
    std::map<std::string, std::string> faulty;
};

/// `file` with a new pin and a new scenario for each sight that can be found, for the edition `only` or, if that is
/// empty, for the machine's own maths and every edition. The tester's own scenarios stay. Throws Cancelled.
ScenarioRecording recordScenarios(const Package &package, const ScenarioFile &file, const std::string &only, Job &job);

} // namespace rw
