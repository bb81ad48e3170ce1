#pragma once

#include "core/theme/clip.h"

namespace rw {

/// Any other track is the number of its Channel.
constexpr int soundTrack = -1;

/// A keyframe or a sound cue, as the timeline shows it.
struct TimedKey {
    int track = soundTrack;
    Keyframe frame;
    std::string sound;
    bool selected = false;

    std::pair<int, double> id() const { return {track, frame.time}; }
};
using TimedKeys = std::vector<TimedKey>;

/// As they are played, so with its preset, strength and speed. They come track by track, in the order of time.
TimedKeys keysOf(Clip clip);
/// Bakes the clip and gives it these keys. Of two at one place, a selected one stays.
void replaceKeys(Clip &clip, TimedKeys keys);
TimedKeys selectedAmong(TimedKeys keys);
/// The times of the first and the last that are selected.
std::optional<std::pair<double, double>> selectedSpan(const TimedKeys &keys);
/// The selected ones move, together and no further than a clip may reach.
TimedKeys shiftedKeys(TimedKeys keys, double by);
/// The selected ones' distances from `anchor` are multiplied.
TimedKeys scaledKeys(TimedKeys keys, double anchor, double factor);
/// `keys` and, as the selection, `added` with its first key at `time`.
TimedKeys withKeysAt(TimedKeys keys, TimedKeys added, double time);
/// What the clip alone makes of a channel on the stage, also after its end.
double shownValue(const Clip &clip, Channel channel, double time);

} // namespace rw
