#pragma once

#include "core/formats/editions.h"
#include "core/formats/scenarios.h"

namespace rw {

struct ScenarioVerdict {
    /// Its place in the file.
    size_t index = 0;
    ScenarioResult result;
};

/// How the maths of one edition stand to its scenarios and its pin.
struct EditionVerdict {
    /// Empty for the machine's own maths.
    std::string id;
    /// What kept it from being tested.
    std::vector<std::string> faults;
    std::vector<ScenarioVerdict> scenarios;
    bool isPinned = false;
    /// Since it was pinned.
    std::vector<std::string> changes;
    /// The pays, features and so on that no scenario shows. They fail nothing.
    std::vector<std::string> notCovered;

    size_t failedScenarios() const;
    bool passes() const { return faults.empty() && changes.empty() && failedScenarios() == 0; }
};

/// Such as `Edition "low"`.
std::string testedEditionTitle(const std::string &id);

/// Plays the edition's scenarios and compares its keys, which is quick enough to do after every edit.
EditionVerdict judgeEdition(const EditionMaths &maths, const ScenarioFile &file);

enum class PinnedFiguresAre { Compared, Trusted };
/// The edition `only`, or if that is empty the machine's own maths, every edition, and each that only the file still
/// knows. Throws Cancelled.
std::vector<EditionVerdict> judgeEditions(const Package &package, const ScenarioFile &file, const std::string &only,
                                          PinnedFiguresAre figures, Job &job);

} // namespace rw
