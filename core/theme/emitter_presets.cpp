#include "core/theme/emitter_presets.h"

#include "core/base/text.h"

#include <algorithm>

namespace rw {
namespace {

Properties emitting(const char *colour, std::initializer_list<std::pair<const char *, double>> numbers)
{
    Properties properties{{"colour", std::string(colour)}};
    for (const auto &[key, number] : numbers)
        properties[key] = number;
    return properties;
}

} // namespace

const std::vector<EmitterPreset> &emitterPresets()
{
    // clang-format off
    static const std::vector<EmitterPreset> presets{
        {"sparks", tr("Sparks"), emitting("#fff0b0", {{"rate", 12}, {"burst", 6}, {"life", 750}, {"speed", 190},
            {"spread", 360}, {"gravity", 160}, {"size", 30}, {"size_end", 0.3}, {"fade", 0.5}, {"variety", 0.6}})},
        {"coins", tr("Coins"), emitting("#ffc933", {{"rate", 20}, {"burst", 14}, {"life", 2100}, {"speed", 1180},
            {"spread", 56}, {"gravity", 1150}, {"spin", 160}, {"size", 58}, {"fade", 0.05}, {"variety", 0.35}})},
        {"bubbles", tr("Bubbles"), emitting("#d8f6ff", {{"rate", 3}, {"life", 7000}, {"speed", 95}, {"spread", 14},
            {"gravity", -6}, {"sway", 14}, {"size", 26}, {"size_end", 1.4}, {"fade", 0.2}, {"variety", 0.6}})},
        {"embers", tr("Embers"), emitting("#ff9a3c", {{"rate", 6}, {"life", 4000}, {"speed", 80}, {"spread", 40},
            {"gravity", -14}, {"sway", 18}, {"size", 18}, {"size_end", 0.4}, {"fade", 0.6}, {"variety", 0.6}})},
        {"snow", tr("Snow"), emitting("#ffffff", {{"rate", 4}, {"life", 9000}, {"speed", 85}, {"direction", 180},
            {"spread", 20}, {"sway", 20}, {"size", 14}, {"fade", 0.2}, {"variety", 0.55}})},
        {"confetti", tr("Confetti"), emitting("", {{"rate", 16}, {"burst", 60}, {"life", 2200}, {"speed", 620},
            {"spread", 200}, {"gravity", 520}, {"sway", 22}, {"spin", 320}, {"size", 24}, {"fade", 0.2},
            {"variety", 0.6}})}};
    // clang-format on
    return presets;
}

Properties withEmitterPreset(Properties own)
{
    const auto found = std::ranges::find(emitterPresets(), own.text("preset"), &EmitterPreset::keyword);
    const Properties &preset = (found == emitterPresets().end() ? emitterPresets().front() : *found).properties;
    own.underlay(preset);
    return own;
}

} // namespace rw
