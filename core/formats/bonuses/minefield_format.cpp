#include "core/base/text.h"
#include "core/features/minefield/minefield.h"
#include "core/formats/bonus_format.h"

namespace rw {
namespace {

std::vector<std::string> levelKeywords()
{
    return {"beginner", "intermediate", "expert"};
}

Bonus readMinefield(const Field &field)
{
    field.object(featureKeys({"level", "width", "height", "mines", "safe_pay", "clear_prize", "per"}));
    Minefield design;
    const bool hasSize = field["width"] || field["height"] || field["mines"];
    if (field["level"]) {
        design.setLevel(std::max(0, field["level"].oneOf(levelKeywords())));
        if (hasSize)
            field["level"].fail(tr("give either a level or a width, a height and mines, but not both"));
    } else if (hasSize) {
        design.setLevel(customLevel);
        design.width = field.required("width").whole(design.width);
        design.height = field.required("height").whole(design.height);
        design.mines = field.required("mines").whole(design.mines);
    }
    design.safePay = field.required("safe_pay").decimal();
    design.clearPrize = field["clear_prize"].decimal();
    design.per = field["per"].keyword<Per>();
    return Bonus(design);
}

void writeMinefield(const Bonus &bonus, Json &object)
{
    const auto &[level, width, height, mines, safePay, clearPrize, per] = *bonus.as<Minefield>();
    if (level == customLevel) {
        object.add("width", width);
        object.add("height", height);
        object.add("mines", mines);
    } else {
        object.add("level", levelKeywords()[size_t(level)]);
    }
    if (per != Per::Bet)
        object.add("per", keyword(per));
    object.add("safe_pay", safePay);
    if (clearPrize != 0)
        object.add("clear_prize", clearPrize);
}

} // namespace

template <>
BonusFormat bonusFormat<Minefield>()
{
    return {readMinefield, writeMinefield};
}

} // namespace rw
