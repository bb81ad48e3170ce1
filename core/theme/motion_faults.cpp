#include "core/base/text.h"
#include "core/theme/emitter_presets.h"
#include "core/theme/motion_edits.h"
#include "core/theme/particles.h"
#include "core/theme/pose.h"

namespace rw {
namespace {

/// By id: its parent's id, and its own place in theme.json.
using Family = std::map<std::string, std::pair<std::string, std::string>>;

void forEachClips(const Theme &theme, const std::function<void(const std::string &, const Clips &)> &visit)
{
    const auto visitList = [&](const std::string &place, const std::vector<Animated> &all) {
        for (size_t index = 0; index < all.size(); ++index)
            visit(indexPath(place, index) + ".clips", all[index].clips);
    };
    for (const PartLook &part : theme.parts)
        visit(keyPath("parts", part.id) + ".clips", part.clips);
    for (const Animated &group : theme.groups)
        visit(keyPath("groups", group.id) + ".clips", group.clips);
    for (const auto &[id, symbol] : theme.symbols) {
        visit(keyPath("symbols", id) + ".clips", symbol.clips);
        visitList(keyPath("symbols", id) + ".layers", symbol.layers);
    }
    visitList("tiers", theme.tiers);
    for (const auto &[id, feature] : theme.features) {
        visit(keyPath("features", id) + ".intro.clips", feature.intro.clips);
        visit(keyPath("features", id) + ".outro.clips", feature.outro.clips);
    }
}

/// The parts first, and then each symbol's layers.
std::vector<Family> familiesOf(const Theme &theme)
{
    std::vector<Family> families(1);
    for (const PartLook &part : theme.parts)
        families[0][part.id] = {part.properties.text("parent"), keyPath("parts", part.id)};
    for (const auto &[id, symbol] : theme.symbols) {
        Family &family = families.emplace_back();
        for (size_t index = 0; const Animated &layer : symbol.layers)
            family[layer.id] = {layer.properties.text("parent"),
                                indexPath(keyPath("symbols", id) + ".layers", index++)};
    }
    return families;
}

bool isItsOwnAncestor(const Family &family, const std::string &id)
{
    auto next = family.find(id);
    for (size_t step = 0; step < family.size() && next != family.end() && !next->second.first.empty(); ++step) {
        if (next->second.first == id)
            return true;
        next = family.find(next->second.first);
    }
    return false;
}

} // namespace

Faults motionFaults(const Theme &theme)
{
    Faults faults;
    const auto limit = [&](const std::string &place, const Text &message, auto count, int most) {
        if (std::cmp_greater(count, most))
            addFault(faults, {Severity::Error, place, message.arg(count, most)});
    };
    size_t allKeys = 0;
    forEachClips(theme, [&](const std::string &place, const Clips &clips) {
        limit(place, tr("there are %1 clips and the limit is %2"), clips.size(), mostClips);
        for (size_t index = 0; index < clips.size(); ++index) {
            for (const auto &[channel, keys] : clips[index].tracks) {
                const std::string track = keyPath(indexPath(place, index), specOf(channel).keyword);
                limit(track, tr("there are %1 keys in one track and the limit is %2"), keys.size(), mostKeysInTrack);
                limit(track, tr("the clip lasts %1 ms and the limit is %2"),
                      keys.empty() ? 0 : std::llround(std::ceil(keys.back().time)), int(longestClip));
                allKeys += keys.size();
            }
            limit(indexPath(place, index) + ".sounds", tr("there are %1 keys in one track and the limit is %2"),
                  clips[index].sounds.size(), mostKeysInTrack);
        }
    });
    limit({}, tr("there are %1 keys in the theme and the limit is %2"), allKeys, mostKeysInTheme);
    limit("tiers", tr("there are %1 win tiers and the limit is %2"), theme.tiers.size(), mostTiers);
    for (const auto &[id, symbol] : theme.symbols)
        limit(keyPath("symbols", id) + ".layers", tr("there are %1 layers and the limit is %2"), symbol.layers.size(),
              mostLayers);
    for (const PartLook &part : theme.parts) {
        if (part.addedKind ? part.addedKind == PartKind::Emitter : builtInKind(part.id) == PartKind::Emitter)
            limit(keyPath("parts", part.id),
                  tr("%1 particles would be alive at once and the limit is %2; lower the rate, burst or life"),
                  liveParticles(withEmitterPreset(part.properties)), mostParticles);
    }
    for (const Family &family : familiesOf(theme)) {
        for (const auto &[id, entry] : family) {
            if (isItsOwnAncestor(family, id))
                addFault(faults, {Severity::Error, entry.second + ".parent",
                                  tr("%1 would be its own parent").arg(inQuotes(id))});
        }
    }
    return faults;
}

Faults motionWarnings(const Theme &look)
{
    Faults faults;
    forEachClips(look, [&](const std::string &place, const Clips &clips) {
        for (size_t index = 0; index < clips.size(); ++index) {
            if (flashesTooFast(clips[index], Channel::Opacity) || flashesTooFast(clips[index], Channel::Tint))
                addFault(faults, {Severity::Warning, indexPath(place, index),
                                  tr("this clip would flash more than three times a second, so it is played faintly")});
        }
    });
    const std::vector<Family> families = familiesOf(look);
    for (const Family &family : families) {
        for (const auto &[id, entry] : family) {
            const auto &[parent, place] = entry;
            if (!parent.empty() && !family.contains(parent) && !(&family == families.data() && builtInKind(parent)))
                addFault(faults, {Severity::Warning, place + ".parent",
                                  tr("there is no %1 to be its parent").arg(inQuotes(parent))});
        }
    }
    return faults;
}

} // namespace rw
