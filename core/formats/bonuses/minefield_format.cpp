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
    field.object({"kind", "level", "width", "height", "mines", "safe_pay", "clear_prize", "per"});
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
    const Minefield &design = *bonus.as<Minefield>();
    if (design.level == customLevel) {
        object.add("width", design.width);
        object.add("height", design.height);
        object.add("mines", design.mines);
    } else {
        object.add("level", levelKeywords()[size_t(design.level)]);
    }
    if (design.per != Per::Bet)
        object.add("per", keyword(design.per));
    object.add("safe_pay", design.safePay);
    if (design.clearPrize != 0)
        object.add("clear_prize", design.clearPrize);
}

/// Room for the cells at the full height, beside the counters.
double screenAspect(const Bonus &bonus)
{
    const Minefield &design = *bonus.as<Minefield>();
    return 0.58 + 0.8 * std::max(1.0, double(design.width) / std::max(1.0, double(design.height)));
}

} // namespace

template <>
BonusFormat bonusFormat<Minefield>()
{
    Minefield sample;
    sample.safePay = Decimal::scaled(1, 1);
    sample.clearPrize = 10;
    sample.per = Per::Stake;
    return {tr("Minefield"), Bonus(sample), readMinefield, writeMinefield, screenAspect};
}

} // namespace rw
