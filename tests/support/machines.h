#pragma once

#include "core/features/pick/pick.h"
#include "core/features/wheel/wheel.h"
#include "core/machine/machine.h"

namespace rw::test {

/// The machine whose machine.json has these members besides `format` and `name`. Throws Error on any fault.
Machine machineWith(const std::string &members);

/// Changes the design of the machine's first feature, which is of that kind.
template <typename Kind, typename Change>
void editBonus(Machine &machine, Change change)
{
    Kind design = *machine.bonus(0)->as<Kind>();
    change(design);
    machine.features[0].kind = Bonus(design);
}

} // namespace rw::test
