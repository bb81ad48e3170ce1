#pragma once

#include "core/proofs/verdict.h"

namespace rw {

/// JUnit XML with a suite for each edition. What is not covered is a skipped case, and a faulty edition an error.
std::string junitReport(const std::string &machineName, const ScenarioFile &file,
                        const std::vector<EditionVerdict> &verdicts);

} // namespace rw
