#include "core/theme/clip_presets.h"

#include "core/base/text.h"

#include <algorithm>

namespace rw {
namespace {

constexpr Easing slowing{Easing::Kind::Out}, hastening{Easing::Kind::In}, overshooting{Easing::Kind::Back};

/// From rest to one side, to the other, and back.
Keyframes swing(double period, double reach)
{
    return {{period / 4, reach, slowing}, {period * 3 / 4, -reach}, {period, 0, hastening}};
}

} // namespace

const std::vector<ClipPreset> &clipPresets()
{
    using enum Channel;
    static const std::vector<ClipPreset> presets{
        {"bob", tr("Bob"), true, {{Y, swing(2400, -8)}}},
        {"sway", tr("Sway"), true, {{Rotation, swing(3200, 4)}}},
        {"pulse", tr("Pulse"), true, {{Scale, {{600, 1.06}, {1200, 1}}}}},
        {"squash",
         tr("Squash"),
         false,
         {{ScaleX, {{90, 1.12, slowing}, {240, 0.96}, {420, 1}}},
          {ScaleY, {{90, 0.84, slowing}, {240, 1.06}, {420, 1}}}}},
        {"pop", tr("Pop"), false, {{Scale, {{140, 1.25, slowing}, {480, 1, overshooting}}}}},
        {"shine", tr("Shine"), true, {{Shine, {{900, 1}}}}, 3600},
        {"flicker",
         tr("Flicker"),
         true,
         {{Opacity, {{300, 0.86}, {650, 0.98}, {1100, 0.8}, {1500, 1}, {1900, 0.9}, {2600, 1}}}}},
        {"drift", tr("Drift"), true, {{X, swing(12000, 24)}, {Y, {{2000, -6}, {6500, 6}, {9500, -3}, {12000, 0}}}}}};
    return presets;
}

const ClipPreset *findClipPreset(const std::string &keyword)
{
    const auto found = std::ranges::find(clipPresets(), keyword, &ClipPreset::keyword);
    return found == clipPresets().end() ? nullptr : &*found;
}

Tracks tracksOf(const Clip &clip)
{
    Tracks tracks = clip.tracks;
    if (const ClipPreset *preset = findClipPreset(clip.preset))
        tracks.insert(preset->tracks.begin(), preset->tracks.end());
    std::erase_if(tracks, [](const auto &track) { return track.second.empty(); });
    for (auto &[channel, keys] : tracks) {
        const ChannelSpec &spec = specOf(channel);
        for (Keyframe &key : keys) {
            key.time /= clip.speed;
            if (channel != Channel::Frame && channel != Channel::Shine && clip.strength != 1)
                key.value = std::clamp(std::lerp(spec.rest, key.value, clip.strength), spec.least, spec.most);
        }
    }
    return tracks;
}

double lengthOf(const Clip &clip)
{
    const ClipPreset *preset = findClipPreset(clip.preset);
    double length = (clip.length > 0 || !preset ? clip.length : preset->length) / clip.speed;
    for (const auto &[channel, keys] : tracksOf(clip))
        length = std::max(length, keys.back().time);
    return length;
}

Playback playbackOf(const Clip &clip)
{
    const ClipPreset *preset = findClipPreset(clip.preset);
    return clip.play.value_or(clip.on == Clip().on || (preset && preset->loops) ? Playback::Loop : Playback::Once);
}

void bakePreset(Clip &clip)
{
    Clip baked = clip;
    baked.preset.clear();
    baked.strength = baked.speed = 1;
    baked.length = 0;
    baked.tracks = tracksOf(clip);
    if (lengthOf(baked) < lengthOf(clip))
        baked.length = lengthOf(clip);
    if (playbackOf(baked) != playbackOf(clip))
        baked.play = playbackOf(clip);
    for (SoundCue &cue : baked.sounds)
        cue.time /= clip.speed;
    clip = std::move(baked);
}

const Clips &usualSymbolClips()
{
    static const Clips clips{{.on = {"land"}, .preset = "squash", .strength = 0.7},
                             {.on = {"win"},
                              .play = Playback::Loop,
                              .length = 1100,
                              .tracks = {{Channel::Scale, {{0, 0.9}, {220, 1.08, slowing}, {620, 0.96}, {1100, 0.9}}},
                                         {Channel::Rotation, {{160, -4}, {380, 4}, {620, 0}}},
                                         {Channel::Shine, {{150, 0}, {800, 1}}}}}};
    return clips;
}

const Clips &usualPartClips(const std::string &partId)
{
    using enum Channel;
    static const Clip pop{.preset = "pop", .strength = 0.6};
    const auto popOn = [](const char *moment) {
        Clip clip = pop;
        clip.on = {moment};
        return Clips{clip};
    };
    static const std::map<std::string, Clips> clips{
        {"banner",
         {{.on = {"tier"},
           .tracks = {{Scale, {{0, 0.55}, {420, 1, overshooting}}}, {Shake, {{0, 7}, {380, 0, slowing}}}}},
          {.on = {"intro", "retrigger", "cap"},
           .tracks = {{Scale, {{0, 0.2}, {520, 1, overshooting}}},
                      {Rotation, {{0, -14}, {900, 0, {Easing::Kind::Elastic}}}}}},
          {.on = {"outro"}, .tracks = {{Scale, {{0, 0.6}, {420, 1, overshooting}}}}}}},
        {"anticipation-glow",
         {{.on = {"anticipation"}, .play = Playback::Loop, .tracks = {{Opacity, {{0, 0.4}, {260, 1}, {520, 0.4}}}}}}},
        {"title", {{.preset = "shine", .length = 6000}}},
        {"meter", popOn("meter")},
        {"variant", popOn("variant")},
        {"free-counter", popOn("retrigger")}};
    static const Clips none;
    const auto found = clips.find(partId);
    return found == clips.end() ? none : found->second;
}

Clips withUsualClips(Clips own, const Clips &usual)
{
    std::vector<std::string> taken;
    for (const Clip &clip : own)
        taken.insert(taken.end(), clip.on.begin(), clip.on.end());
    for (Clip clip : usual) {
        std::erase_if(clip.on, [&](const std::string &moment) { return std::ranges::count(taken, moment) > 0; });
        if (!clip.on.empty())
            own.push_back(std::move(clip));
    }
    return own;
}

} // namespace rw
