#include "core/theme/sequences.h"

#include "core/base/text.h"
#include "core/theme/moments.h"
#include "core/theme/motion_schemas.h"

#include <algorithm>

namespace rw {

namespace {

/// Unless the theme has given the banner or the card a ground of its own, the words stand free, large and lit.
void letterInLights(Animated &card, const Theme &look)
{
    using namespace std::string_literals;
    const PartLook *banner = look.findPart("banner");
    const auto isGiven = [&](const std::string &key) {
        return card.properties.contains(key) || (banner && banner->properties.contains(key));
    };
    if (!card.properties.text("image").empty())
        card.properties.underlay({{"fit", "contain"s}});
    if (isGiven("image") || isGiven("fill"))
        return;
    card.properties.underlay({{"size", 1.25}});
    Properties style{{"fill", ""s},          {"fill_end", ""s},      {"border", ""s},
                     {"outline", "panel"s},  {"outline_width", 7.0}, {"text_shadow", "#000000a0"s},
                     {"text_shadow_x", 0.0}, {"text_shadow_y", 7.0}};
    if (const std::string light = card.properties.text("light", "accent");
        !isGiven("accent_colour") && !isGiven("text_colour") && !light.empty())
        style.overlay({{"accent_colour", "#fffdf0"s}, {"text_colour", "#fffdf0"s}, {"text_colour_end", light}});
    std::erase_if(style.edited(), [&](const auto &each) { return isGiven(each.first); });
    card.properties.overlay(style);
}

} // namespace

std::vector<Animated> tiersOf(const Theme &look)
{
    const auto usual = [](const char *id, double stakes, const std::string &text, const char *light) {
        return Animated{id, {{"stakes", stakes}, {"text", text}, {"light", std::string(light)}}};
    };
    if (look.tiers.empty())
        return {usual("big", 10, tr("BIG WIN"), "accent"), usual("mega", 25, tr("MEGA WIN"), "#ff6ad5"),
                usual("epic", 100, tr("EPIC WIN"), "#6ae4ff")};
    std::vector<Animated> tiers = look.tiers;
    for (Animated &tier : tiers)
        tier.properties.underlay({{"stakes", findSpec(tierSchema(), "stakes")->fallback}});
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
    letterInLights(card, look);
    for (const char *key : {"light", "shade", "size", isTier ? "count_time" : "time"})
        card.properties.underlay({{key, findSpec(isTier ? tierSchema() : cardSchema(), key)->fallback}});
    return card;
}

} // namespace rw
