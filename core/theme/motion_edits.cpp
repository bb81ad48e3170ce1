#include "core/theme/motion_edits.h"

#include "core/base/text.h"
#include "core/theme/clip_presets.h"
#include "core/theme/sequences.h"

#include <algorithm>

namespace rw {
namespace {

Clips clipsAmong(const std::vector<Animated> &all, const std::string &id)
{
    const auto found = std::ranges::find(all, id, &Animated::id);
    return found == all.end() ? Clips() : found->clips;
}

Animated &entryAmong(std::vector<Animated> &all, const std::string &id)
{
    const auto found = std::ranges::find(all, id, &Animated::id);
    return found == all.end() ? all.emplace_back(Animated{id}) : *found;
}

const SymbolLook &symbolIn(const Theme &look, const std::string &id)
{
    static const SymbolLook plain;
    const auto found = look.symbols.find(id);
    return found == look.symbols.end() ? plain : found->second;
}

Clips &storedClips(Theme &theme, const Theme &look, const ClipOwner &owner)
{
    switch (owner.kind) {
    case ClipOwner::Kind::Part:
        return theme.part(owner.id).clips;
    case ClipOwner::Kind::Group:
        return entryAmong(theme.groups, owner.id).clips;
    case ClipOwner::Kind::Symbol:
        return theme.symbols[owner.id].clips;
    case ClipOwner::Kind::Layer:
        return entryAmong(editLayers(theme, look, owner.id), owner.layer).clips;
    case ClipOwner::Kind::Tier:
        return entryAmong(editTiers(theme, look), owner.id).clips;
    case ClipOwner::Kind::Intro:
        return theme.features[owner.id].intro.clips;
    case ClipOwner::Kind::Outro:
        break;
    }
    return theme.features[owner.id].outro.clips;
}

} // namespace

Clips clipsOf(const Theme &look, const ClipOwner &owner)
{
    switch (owner.kind) {
    case ClipOwner::Kind::Part: {
        const PartLook *part = look.findPart(owner.id);
        return withUsualClips(part ? part->clips : Clips(), usualPartClips(owner.id));
    }
    case ClipOwner::Kind::Group:
        return clipsAmong(look.groups, owner.id);
    case ClipOwner::Kind::Symbol:
        return withUsualClips(symbolIn(look, owner.id).clips,
                              withUsualClips(symbolIn(look, everyOne).clips, usualSymbolClips()));
    case ClipOwner::Kind::Layer:
        return clipsAmong(symbolIn(look, owner.id).layers, owner.layer);
    case ClipOwner::Kind::Tier:
        return clipsAmong(look.tiers, owner.id);
    case ClipOwner::Kind::Intro:
        return featureLookOf(look, owner.id).intro.clips;
    case ClipOwner::Kind::Outro:
        break;
    }
    return featureLookOf(look, owner.id).outro.clips;
}

Clips &editClips(Theme &theme, const Theme &look, const ClipOwner &owner)
{
    Clips played = clipsOf(look, owner);
    return storedClips(theme, look, owner) = std::move(played);
}

std::vector<Animated> &editTiers(Theme &theme, const Theme &look)
{
    return theme.tiers = tiersOf(look);
}

std::vector<Animated> &editLayers(Theme &theme, const Theme &look, const std::string &symbolId)
{
    std::vector<Animated> layers = symbolIn(look, symbolId).layers;
    return theme.symbols[symbolId].layers = std::move(layers);
}

void renameSubject(Theme &theme, MomentKind::Subject kind, const std::string &from, const std::string &to)
{
    const auto renamed = [&](std::vector<std::string> moments) {
        for (std::string &moment : moments) {
            if (const MomentKind *its = kindOfMoment(moment);
                its && its->subject == kind && subjectOfMoment(moment) == from)
                moment = its->keyword + ':' + to;
        }
        return moments;
    };
    const auto follow = [&](auto &owner) {
        for (Clip &clip : owner.clips)
            clip.on = renamed(clip.on);
    };
    for (PartLook &part : theme.parts) {
        follow(part);
        if (const std::vector<std::string> on = momentsIn(part.properties.text("on")); renamed(on) != on)
            part.properties["on"] = joined(renamed(on), " ");
    }
    for (auto &[id, symbol] : theme.symbols) {
        follow(symbol);
        std::ranges::for_each(symbol.layers, follow);
    }
    std::ranges::for_each(theme.groups, follow);
    std::ranges::for_each(theme.tiers, follow);
    for (auto &[name, feature] : theme.features) {
        follow(feature.intro);
        follow(feature.outro);
    }
    if (kind != MomentKind::Subject::Feature)
        return;
    if (auto look = theme.features.extract(from))
        theme.features[to] = std::move(look.mapped());
}

void setKey(Clip &clip, Channel channel, double time, double value)
{
    bakePreset(clip);
    time = std::clamp(time, 0.0, longestClip);
    value = std::clamp(value, specOf(channel).least, specOf(channel).most);
    Keyframes &keys = clip.tracks[channel];
    const auto place = std::ranges::lower_bound(keys, time, {}, &Keyframe::time);
    if (place != keys.end() && place->time == time)
        place->value = value;
    else
        keys.insert(place, {time, value});
}

void removeKey(Clip &clip, Channel channel, double time)
{
    bakePreset(clip);
    std::erase_if(clip.tracks[channel], [time](const Keyframe &key) { return key.time == time; });
    if (clip.tracks[channel].empty())
        clip.tracks.erase(channel);
}

} // namespace rw
