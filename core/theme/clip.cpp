#include "core/theme/clip.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rw {
namespace {

double alongCurve(const std::array<double, 4> &curve, double share)
{
    const auto bezier = [](double first, double second, double at) {
        return 3 * at * (1 - at) * ((1 - at) * first + at * second) + at * at * at;
    };
    double low = 0, high = 1;
    for (int step = 0; step < 24; ++step) {
        const double middle = (low + high) / 2;
        (bezier(curve[0], curve[2], middle) < share ? low : high) = middle;
    }
    return bezier(curve[1], curve[3], (low + high) / 2);
}

/// A fall, and three bounces that each reach a quarter of the height before.
double bounced(double share)
{
    const double at = share * 2.75;
    const auto arc = [at](double middle, double top) { return (at - middle) * (at - middle) + top; };
    return at < 1 ? arc(0, 0) : at < 2 ? arc(1.5, 0.75) : at < 2.5 ? arc(2.25, 0.9375) : arc(2.625, 0.984375);
}

} // namespace

const std::vector<ChannelSpec> &channelSpecs()
{
    static const std::vector<ChannelSpec> specs{
        {Channel::X, "x", tr("Across"), 0, -16384, 16384},
        {Channel::Y, "y", tr("Down", "a direction of motion"), 0, -16384, 16384},
        {Channel::Scale, "scale", tr("Scale"), 1, -16, 16},
        {Channel::ScaleX, "scale_x", tr("Scale across"), 1, -16, 16},
        {Channel::ScaleY, "scale_y", tr("Scale down"), 1, -16, 16},
        {Channel::Rotation, "rotation", tr("Rotation"), 0, -36000, 36000},
        {Channel::Opacity, "opacity", tr("Opacity"), 1, 0, 1},
        {Channel::Tint, "tint", tr("Tint"), 0, 0, 1},
        {Channel::Shine, "shine", tr("Shine"), 0, 0, 1},
        {Channel::Frame, "frame", tr("Frame", "of an animation"), 0, 0, 4095},
        {Channel::Shake, "shake", tr("Stage shake"), 0, 0, 64}};
    return specs;
}

const ChannelSpec &specOf(Channel channel)
{
    return channelSpecs()[size_t(channel)];
}

const std::vector<std::pair<std::string, std::string>> &easingNames()
{
    static const std::vector<std::pair<std::string, std::string>> names{
        {"smooth", tr("Smooth")},  {"linear", tr("Linear")}, {"in", tr("Speed up")},     {"out", tr("Slow down")},
        {"back", tr("Overshoot")}, {"bounce", tr("Bounce")}, {"elastic", tr("Elastic")}, {"step", tr("Jump")}};
    return names;
}

const std::vector<std::pair<std::string, std::string>> &playbackNames()
{
    static const std::vector<std::pair<std::string, std::string>> names{
        {"once", tr("Once")}, {"loop", tr("Loop")}, {"hold", tr("Hold the last pose")}};
    return names;
}

double eased(const Easing &easing, double share)
{
    if (share <= 0 || share >= 1)
        return share <= 0 ? 0 : 1;
    const double left = 1 - share;
    switch (easing.kind) {
    case Easing::Kind::Smooth:
        return (1 - std::cos(share * std::numbers::pi)) / 2;
    case Easing::Kind::Linear:
        return share;
    case Easing::Kind::In:
        return share * share;
    case Easing::Kind::Out:
        return 1 - left * left;
    case Easing::Kind::Back:
        return 1 - left * left * (2.70158 * left - 1.70158);
    case Easing::Kind::Bounce:
        return bounced(share);
    case Easing::Kind::Elastic:
        return 1 - std::exp2(-8 * share) * left * std::cos(share * 6.5 * std::numbers::pi);
    case Easing::Kind::Step:
        return 0;
    case Easing::Kind::Curve:
        break;
    }
    return alongCurve(easing.curve, share);
}

double valueAt(Channel channel, const Keyframes &keys, double time)
{
    const auto next = std::ranges::upper_bound(keys, std::max(time, 0.0), {}, &Keyframe::time);
    const Keyframe last = next == keys.begin() ? Keyframe{0, specOf(channel).rest} : *std::prev(next);
    if (next == keys.end() || channel == Channel::Frame)
        return last.value;
    return std::lerp(last.value, next->value, eased(next->easing, (time - last.time) / (next->time - last.time)));
}

} // namespace rw
