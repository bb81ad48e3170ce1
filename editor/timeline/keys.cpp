#include "editor/timeline/keys.h"

#include "core/theme/clip_presets.h"
#include "core/theme/pose.h"

namespace rw {

TimedKeys keysOf(Clip clip)
{
    bakePreset(clip);
    TimedKeys keys;
    for (const auto &[channel, frames] : clip.tracks) {
        for (const Keyframe &frame : frames)
            keys.push_back({int(channel), frame});
    }
    for (const SoundCue &cue : clip.sounds)
        keys.push_back({soundTrack, {cue.time}, cue.file});
    return keys;
}

void replaceKeys(Clip &clip, TimedKeys keys)
{
    bakePreset(clip);
    clip.tracks.clear();
    clip.sounds.clear();
    // Different sounds may start together.
    const auto place = [](const TimedKey &key) { return std::pair(key.id(), key.sound); };
    std::ranges::stable_sort(keys, {}, [&](const TimedKey &key) { return std::pair(place(key), !key.selected); });
    keys.erase(std::ranges::unique(keys, {}, place).begin(), keys.end());
    for (const TimedKey &key : keys) {
        if (key.track == soundTrack)
            clip.sounds.push_back({key.frame.time, key.sound});
        else
            clip.tracks[Channel(key.track)].push_back(key.frame);
    }
}

TimedKeys selectedAmong(TimedKeys keys)
{
    std::erase_if(keys, [](const TimedKey &key) { return !key.selected; });
    return keys;
}

std::optional<std::pair<double, double>> selectedSpan(const TimedKeys &keys)
{
    std::optional<std::pair<double, double>> span;
    for (const TimedKey &key : selectedAmong(keys)) {
        const double time = key.frame.time;
        span = span ? std::pair(std::min(span->first, time), std::max(span->second, time)) : std::pair(time, time);
    }
    return span;
}

TimedKeys shiftedKeys(TimedKeys keys, double by)
{
    const auto [first, last] = selectedSpan(keys).value_or(std::pair(0.0, 0.0));
    by = std::max(-first, std::min(by, longestClip - last));
    for (TimedKey &key : keys)
        key.frame.time = key.selected ? std::round(key.frame.time + by) : key.frame.time;
    return keys;
}

TimedKeys scaledKeys(TimedKeys keys, double anchor, double factor)
{
    for (TimedKey &key : keys) {
        if (key.selected)
            key.frame.time = std::clamp(std::round(std::lerp(anchor, key.frame.time, factor)), 0.0, longestClip);
    }
    return keys;
}

TimedKeys withKeysAt(TimedKeys keys, TimedKeys added, double time)
{
    for (TimedKey &key : keys)
        key.selected = false;
    for (TimedKey &key : added)
        key.selected = true;
    keys.insert(keys.end(), added.begin(), added.end());
    return added.empty() ? keys : shiftedKeys(keys, time - selectedSpan(added)->first);
}

double shownValue(const Clip &clip, Channel channel, double time)
{
    const Keyframes keys = tracksOf(clip)[channel];
    const double length = lengthOf(clip);
    if (time <= length || playbackOf(clip) == Playback::Hold)
        return valueAt(channel, keys, time);
    if (playbackOf(clip) == Playback::Loop)
        return valueAt(channel, keys, length > 0 ? std::fmod(time, length) : 0);
    return std::lerp(valueAt(channel, keys, length), specOf(channel).rest, eased({}, (time - length) / releaseTime));
}

} // namespace rw
