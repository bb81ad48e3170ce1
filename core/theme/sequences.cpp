#include "core/theme/sequences.h"

#include "core/base/text.h"
#include "core/theme/moments.h"
#include "core/theme/motion_schemas.h"

#include <algorithm>

namespace rw {

std::vector<Animated> tiersOf(const Theme &look)
{
    const auto usual = [](const char *id, double stakes, const std::string &text, const char *light, double size) {
        return Animated{id, {{"stakes", stakes}, {"text", text}, {"light", std::string(light)}, {"size", size}}};
    };
    if (look.tiers.empty())
        return {usual("big", 10, tr("BIG WIN"), "accent", 1), usual("mega", 25, tr("MEGA WIN"), "#ff6ad5", 1.1),
                usual("epic", 100, tr("EPIC WIN"), "#6ae4ff", 1.2)};
    std::vector<Animated> tiers = look.tiers;
    for (Animated &tier : tiers)
        tier.properties.emplace("stakes", findSpec(tierSchema(), "stakes")->fallback);
    std::ranges::stable_sort(tiers, {}, [](const Animated &tier) { return tier.properties.number("stakes"); });
    return tiers;
}

FeatureLook featureLookOf(const Theme &look, const std::string &featureId)
{
    FeatureLook result;
    for (const std::string &id : {everyOne, featureId}) {
        if (const auto found = look.features.find(id); found != look.features.end())
            result.overlay(found->second);
    }
    return result;
}

Animated cardOf(const Theme &look, const std::string &moment)
{
    const std::string subject = subjectOfMoment(moment);
    const bool isTier = moment.starts_with("tier");
    Animated card;
    if (isTier) {
        const std::vector<Animated> tiers = tiersOf(look);
        const auto found = std::ranges::find(tiers, subject, &Animated::id);
        card = found == tiers.end() ? tiers.front() : *found;
    } else if (moment.starts_with("intro") || moment.starts_with("outro")) {
        const FeatureLook feature = featureLookOf(look, subject);
        card = moment.starts_with("intro") ? feature.intro : feature.outro;
    } else {
        card = featureLookOf(look, everyOne).intro;
        if (card.properties.text("words", "all") != "all")
            card = {};
        card.properties.erase("text");
        card.properties.erase("detail");
    }
    for (const char *key : {"light", "shade", "size", isTier ? "count_time" : "time"})
        card.properties.emplace(key, findSpec(isTier ? tierSchema() : cardSchema(), key)->fallback);
    return card;
}

} // namespace rw
