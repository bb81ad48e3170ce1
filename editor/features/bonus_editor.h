#pragma once

#include "core/machine/machine.h"

#include <QString>

#include <functional>

namespace rw {

class FeatureForm;

/// An entry of the Add feature menu.
struct BonusTemplate {
    QString label;
    Feature feature;
    /// How many scatters start it, by the rule that is added with it.
    int triggerCount = 3;
};

/// How the editor offers and edits one of the BonusKinds.
struct BonusEditor {
    std::vector<BonusTemplate> templates;
    /// Adds the kind's fields below the name and the live figures.
    std::function<void(FeatureForm &)> addFields;
};

/// The sample of the kind that `design` is of, under its label.
BonusTemplate sampleTemplate(const BonusDesign &design, const std::string &name);

/// Each kind defines its own.
template <typename Kind>
BonusEditor bonusEditor();

/// In the order of BonusKinds.
std::vector<BonusEditor> bonusEditors();

} // namespace rw
