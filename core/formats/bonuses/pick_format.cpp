#include "core/base/text.h"
#include "core/features/pick/pick.h"
#include "core/formats/bonus_format.h"

namespace rw {
namespace {

std::optional<Decimal> readBox(const Field &box)
{
    if (!box.is(Json::Type::String))
        return box.decimal();
    if (box.string() != "end")
        box.fail(tr("a box holds a number or \"end\", not %1").arg(inQuotes(box.string())));
    return std::nullopt;
}

} // namespace

template <>
BonusFormat bonusFormat<Pick>()
{
    const auto read = [](const Field &field) {
        field.object(featureKeys({"picks", "prizes", "per"}));
        return Bonus(Pick{field.required("prizes").listOf(readBox),
                          field["picks"] ? std::optional(field["picks"].whole(1)) : std::nullopt,
                          field["per"].keyword<Per>()});
    };
    const auto write = [](const Bonus &bonus, Json &object) {
        const auto &[prizes, picks, per] = *bonus.as<Pick>();
        if (per != Per::Bet)
            object.add("per", keyword(per));
        if (picks)
            object.add("picks", *picks);
        object.add("prizes", Json::listOf(prizes, [](const std::optional<Decimal> &prize) {
                       return prize ? Json(*prize) : Json("end");
                   }));
    };
    return {read, write};
}

} // namespace rw
