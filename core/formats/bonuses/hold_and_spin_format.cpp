#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/formats/bonus_format.h"
#include "core/formats/machine_json.h"

namespace rw {

template <>
BonusFormat bonusFormat<HoldAndSpin>()
{
    const auto read = [](const Field &field) {
        field.object(featureKeys({"values", "chance", "respins", "full_prize", "per"}));
        HoldAndSpin hold;
        hold.values = readWedges(field.required("values"));
        hold.chance = field.required("chance").decimal();
        hold.respins = field["respins"].whole(hold.respins);
        hold.fullPrize = field["full_prize"].decimal();
        hold.per = field["per"].keyword<Per>();
        return Bonus(hold);
    };
    const auto write = [](const Bonus &bonus, Json &object) {
        const auto &[values, chance, respins, fullPrize, per] = *bonus.as<HoldAndSpin>();
        if (per != Per::Bet)
            object.add("per", keyword(per));
        object.add("chance", chance);
        if (respins != HoldAndSpin().respins)
            object.add("respins", respins);
        if (fullPrize != 0)
            object.add("full_prize", fullPrize);
        object.add("values", wedgesJson(values));
    };
    return {read, write};
}

} // namespace rw
