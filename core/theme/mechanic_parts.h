#pragma once

#include "core/theme/layout.h"

namespace rw {

/// With more modes than this, one button opens a list of them.
constexpr int mostModeButtons = 3;
constexpr int mostPotsOnShow = 6;

/// The parts that a machine has only for the mechanics that it uses, without places or styles.
struct MechanicParts {
    /// It takes faulty machines too.
    explicit MechanicParts(const Machine &machine);

    std::vector<Part> modeButtons;
    /// The ways count, the meter and the pots.
    std::vector<Part> panels;
    std::optional<Part> special;
    std::optional<Part> variant;
    std::optional<Part> sticky;
    std::optional<Part> effects;
    std::optional<Part> values;
    bool changesHeights = false;
};

/// Gives it something of every mechanic that has a part.
void addEveryMechanic(Machine &machine, int modes);

} // namespace rw
