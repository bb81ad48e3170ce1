#include "core/features/wheel/wheel.h"
#include "core/formats/bonus_format.h"
#include "core/formats/machine_json.h"

namespace rw {

template <>
BonusFormat bonusFormat<Wheel>()
{
    const auto read = [](const Field &field) {
        field.object(featureKeys({"prizes", "per"}));
        return Bonus(Wheel{readWedges(field.required("prizes")), field["per"].keyword<Per>()});
    };
    const auto write = [](const Bonus &bonus, Json &object) {
        const auto &[prizes, per] = *bonus.as<Wheel>();
        if (per != Per::Bet)
            object.add("per", keyword(per));
        object.add("prizes", wedgesJson(prizes));
    };
    return {read, write};
}

} // namespace rw
