#include "core/features/choice/choice.h"
#include "core/formats/bonus_format.h"
#include "core/formats/spin_writing.h"

namespace rw {

template <>
BonusFormat bonusFormat<FeatureChoice>()
{
    const auto read = [](const Field &field) {
        field.object(featureKeys({"by", "options"}));
        FeatureChoice choice;
        choice.by = field["by"].keyword<Chooser>();
        choice.options = field.required("options").listOf([](const Field &option) {
            option.object({"feature", "times", "weight"});
            return ChoiceOption{option.required("feature").id(), option["times"].whole(1), option["weight"].whole(1)};
        });
        return Bonus(choice);
    };
    const auto write = [](const Bonus &bonus, Json &object) {
        const auto &[by, options] = *bonus.as<FeatureChoice>();
        addUnless(object, "by", by);
        object.add("options", Json::listOf(options, [](const ChoiceOption &option) {
                       const auto &[feature, times, weight] = option;
                       Json json = Json::object({{"feature", feature}});
                       addUnless<std::int64_t>(json, "times", times, 1);
                       addUnless<std::int64_t>(json, "weight", weight, 1);
                       return json;
                   }));
    };
    return {read, write};
}

} // namespace rw
