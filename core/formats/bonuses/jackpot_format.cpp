#include "core/features/jackpot/jackpot.h"
#include "core/formats/bonus_format.h"
#include "core/formats/spin_writing.h"

namespace rw {

template <>
BonusFormat bonusFormat<Jackpot>()
{
    const auto read = [](const Field &field) {
        field.object(featureKeys({"seed", "per", "share"}));
        Jackpot jackpot;
        jackpot.seed = field.required("seed").decimal();
        jackpot.per = field["per"].keyword<Per>();
        jackpot.share = field["share"].decimal();
        return Bonus(jackpot);
    };
    const auto write = [](const Bonus &bonus, Json &object) {
        const auto &[seed, per, share] = *bonus.as<Jackpot>();
        object.add("seed", seed);
        addUnless(object, "per", per);
        addUnless(object, "share", share);
    };
    return {read, write};
}

} // namespace rw
