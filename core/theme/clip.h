#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rw {

constexpr int mostKeysInTrack = 256;
constexpr int mostKeysInTheme = 20000;
/// Of one part, group, symbol, layer or card.
constexpr int mostClips = 32;
constexpr int mostLayers = 16;
constexpr int mostTiers = 8;
/// Alive at once, of one emitter.
constexpr int mostParticles = 400;
/// In milliseconds, as are all times of motion.
constexpr double longestClip = 120000;

enum class Channel { X, Y, Scale, ScaleX, ScaleY, Rotation, Opacity, Tint, Shine, Frame, Shake };

struct ChannelSpec {
    Channel channel;
    /// As in theme.json.
    std::string keyword;
    /// Translated.
    std::string label;
    /// The value that changes nothing.
    double rest = 0;
    double least = 0;
    double most = 0;
};
/// In the order of Channel.
const std::vector<ChannelSpec> &channelSpecs();
const ChannelSpec &specOf(Channel channel);

struct Easing {
    enum class Kind { Smooth, Linear, In, Out, Back, Bounce, Elastic, Step, Curve };
    Kind kind = Kind::Smooth;
    /// For a Curve: x1, y1, x2 and y2 of a cubic Bézier from (0, 0) to (1, 1).
    std::array<double, 4> curve{};
    bool operator==(const Easing &) const = default;
};
/// Keyword and label, in the order of Easing::Kind and without Curve.
const std::vector<std::pair<std::string, std::string>> &easingNames();
/// How far a value has come after `share` of its time.
double eased(const Easing &easing, double share);

struct Keyframe {
    double time = 0;
    double value = 0;
    /// Of the way to this key.
    Easing easing;
    bool operator==(const Keyframe &) const = default;
};
/// In rising order of time.
using Keyframes = std::vector<Keyframe>;
using Tracks = std::map<Channel, Keyframes>;
/// It starts from rest unless it has a key at 0, and keeps its last value.
double valueAt(Channel channel, const Keyframes &keys, double time);

struct SoundCue {
    double time = 0;
    std::string file;
    bool operator==(const SoundCue &) const = default;
};

enum class Playback { Once, Loop, Hold };
/// Keyword and label, in the order of Playback.
const std::vector<std::pair<std::string, std::string>> &playbackNames();

struct Clip {
    /// The moments that start it: see moments.h.
    std::vector<std::string> on{"idle"};
    /// See playbackOf().
    std::optional<Playback> play;
    /// Empty, or the keyword of one of clipPresets().
    std::string preset;
    double strength = 1;
    double speed = 1;
    double delay = 0;
    /// 0 ends it at its last key.
    double length = 0;
    std::string tintColour = "#ffffff";
    /// Each takes the place of the preset's for its channel.
    Tracks tracks;
    std::vector<SoundCue> sounds;
    bool operator==(const Clip &) const = default;
};
using Clips = std::vector<Clip>;

} // namespace rw
