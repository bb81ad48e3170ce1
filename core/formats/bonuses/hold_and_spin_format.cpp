#include "core/base/text.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/formats/bonus_format.h"
#include "core/formats/machine_json.h"

namespace rw {

template <>
BonusFormat bonusFormat<HoldAndSpin>()
{
    HoldAndSpin sample;
    sample.values = {{1, 20}, {2, 10}, {3, 5}, {5, 3}, {20, 1}};
    sample.fullPrize = 200;
    sample.per = Per::Stake;
    const auto read = [](const Field &field) {
        field.object({"kind", "values", "chance", "respins", "full_prize", "per"});
        HoldAndSpin hold;
        hold.values = readWedges(field.required("values"));
        hold.chance = field.required("chance").decimal();
        hold.respins = field["respins"].whole(hold.respins);
        hold.fullPrize = field["full_prize"].decimal();
        hold.per = field["per"].keyword<Per>();
        return Bonus(hold);
    };
    const auto write = [](const Bonus &bonus, Json &object) {
        const HoldAndSpin &hold = *bonus.as<HoldAndSpin>();
        if (hold.per != Per::Bet)
            object.add("per", keyword(hold.per));
        object.add("chance", hold.chance);
        if (hold.respins != HoldAndSpin().respins)
            object.add("respins", hold.respins);
        if (hold.fullPrize != 0)
            object.add("full_prize", hold.fullPrize);
        object.add("values", wedgesJson(hold.values));
    };
    return {tr("Hold and spin"), Bonus(sample), read, write};
}

} // namespace rw
