#include "core/theme/pose.h"

#include "core/theme/clip_presets.h"

namespace rw {
namespace {

/// A change of opacity or tint by no more than this is no flash.
constexpr double faintChange = 0.1;
constexpr double shortestFlashPeriod = 1000.0 / 3;

bool isBrightness(Channel channel)
{
    return channel == Channel::Opacity || channel == Channel::Tint;
}

/// Draws every key towards the brightest, until the whole range is faint.
void makeFaint(Keyframes &keys, Channel channel)
{
    if (keys.front().time > 0)
        keys.insert(keys.begin(), {0, specOf(channel).rest});
    const auto [low, high] = std::ranges::minmax(keys, {}, &Keyframe::value);
    const double base = channel == Channel::Opacity ? high.value : low.value;
    for (Keyframe &key : keys) {
        key.value = base + (key.value - base) * std::min(1.0, 0.9 * faintChange / (high.value - low.value));
        key.easing = {};
    }
}

} // namespace

Affine Affine::of(const Pose &pose, Point pivot, Point unit)
{
    const double angle = pose.rotation * std::numbers::pi / 180, cosine = std::cos(angle), sine = std::sin(angle);
    Affine result{cosine * pose.scaleX, sine * pose.scaleX, -sine * pose.scaleY, cosine * pose.scaleY};
    const Point moved = result.map(pivot);
    result.dx = pivot.x - moved.x + pose.x * unit.x;
    result.dy = pivot.y - moved.y + pose.y * unit.y;
    return result;
}

Affine Affine::then(const Affine &outer) const
{
    const Point origin = outer.map({dx, dy});
    return {outer.a * a + outer.c * b,
            outer.b * a + outer.d * b,
            outer.a * c + outer.c * d,
            outer.b * c + outer.d * d,
            origin.x,
            origin.y};
}

bool flashesTooFast(const Clip &clip, Channel channel)
{
    const Tracks tracks = tracksOf(clip);
    const auto track = tracks.find(channel);
    if (!isBrightness(channel) || track == tracks.end())
        return false;
    const double length = lengthOf(clip);
    const int rounds = playbackOf(clip) == Playback::Loop && length > 0 ? 5 : 1;
    // Between keys too, since some easings swing.
    std::vector<double> times;
    for (double from = 0; const Keyframe &key : track->second) {
        for (int step = 0; step <= 16; ++step)
            times.push_back(std::lerp(from, key.time, step / 16.0));
        from = key.time;
    }
    std::vector<double> turns;
    double extreme = valueAt(channel, track->second, 0), heading = 0;
    for (int round = 0; round < rounds; ++round) {
        for (const double time : times) {
            const double change = valueAt(channel, track->second, time) - extreme;
            const bool turned = change * heading <= 0 && std::abs(change) > faintChange;
            if (turned)
                turns.push_back(round * length + time);
            if (turned || change * heading > 0) {
                extreme += change;
                heading = change;
            }
        }
    }
    // A flash is two turns.
    for (size_t last = 7; last < turns.size(); ++last) {
        if (turns[last] - turns[last - 6] < 999)
            return true;
    }
    return false;
}

Choreography::Choreography(const Clips &clips)
{
    for (const Clip &given : clips) {
        Ready ready{given, lengthOf(given), std::ranges::count(given.on, "idle") > 0};
        bakePreset(ready.clip);
        ready.clip.play = playbackOf(given);
        for (auto &[channel, keys] : ready.clip.tracks) {
            ready.flashes = ready.flashes || isBrightness(channel);
            if (flashesTooFast(given, channel))
                makeFaint(keys, channel);
        }
        m_clips.push_back(std::move(ready));
    }
    // Idle goes first, so that another clip's frame takes the place of its own.
    std::ranges::stable_partition(m_clips, &Ready::idle);
}

bool Choreography::Ready::answers(const Occurrence &occurrence) const
{
    return std::ranges::any_of(clip.on, [&](const std::string &binding) { return occurrence.answers(binding); });
}

double Choreography::Ready::release(const Occurrence &occurrence) const
{
    const double played = occurrence.start + clip.delay + length;
    if (clip.play == Playback::Once || occurrence.end == occurrence.start)
        return played;
    return occurrence.end;
}

void Choreography::add(const Ready &ready, double time, double weight, Pose &pose)
{
    if (ready.clip.play == Playback::Loop && ready.length > 0)
        time -= std::floor(time / ready.length) * ready.length;
    for (const auto &[channel, keys] : ready.clip.tracks) {
        const double keyed = valueAt(channel, keys, time);
        // A wheel that has gone round eases back by the short way.
        const double from = channel == Channel::Rotation && weight < 1 ? std::remainder(keyed, 360) : keyed;
        const double value = std::lerp(specOf(channel).rest, from, weight);
        switch (channel) {
        case Channel::X:
            pose.x += value;
            break;
        case Channel::Y:
            pose.y += value;
            break;
        case Channel::Scale:
            pose.scaleX *= value;
            pose.scaleY *= value;
            break;
        case Channel::ScaleX:
            pose.scaleX *= value;
            break;
        case Channel::ScaleY:
            pose.scaleY *= value;
            break;
        case Channel::Rotation:
            pose.rotation += value;
            break;
        case Channel::Opacity:
            pose.opacity *= std::clamp(value, 0.0, 1.0);
            break;
        case Channel::Tint:
            if (value > pose.tint) {
                pose.tint = std::min(value, 1.0);
                pose.tintColour = ready.clip.tintColour;
            }
            break;
        case Channel::Shine:
            pose.shine = weight == 1 && keyed > 0 && keyed < 1 ? keyed : pose.shine;
            break;
        case Channel::Frame:
            pose.frame = weight == 1 ? int(keyed) : pose.frame;
            break;
        case Channel::Shake:
            pose.shake = std::max(pose.shake, value);
            break;
        }
    }
}

void Choreography::addOccurrences(const Ready &ready, const MotionTime &time, std::optional<CellPlace> cell, Pose &pose)
{
    const auto play = [&](const Occurrence &occurrence, double replaced) {
        const double since = time.now - occurrence.start - ready.clip.delay;
        const double release = std::min(ready.release(occurrence), replaced);
        const double weight = 1 - eased({}, (time.now - release) / releaseTime);
        if (time.still) {
            pose.presence = time.now < occurrence.end ? 1 : pose.presence;
        } else if (since >= 0 && weight > 0 && release >= occurrence.start + ready.clip.delay) {
            // What has been faded out stays so as it leaves.
            Pose last;
            const double played = ready.clip.play == Playback::Loop ? since : std::min(since, ready.length);
            if (weight < 1 && ready.flashes)
                add(ready, played, 1, last);
            add(ready, played, weight, pose);
            pose.presence = std::max(pose.presence, weight * last.opacity);
        }
    };
    std::optional<Occurrence> latest;
    for (const Occurrence &occurrence : time.occurrences) {
        if (occurrence.start > time.now || !ready.answers(occurrence))
            continue;
        if (cell && kindOfMoment(occurrence.moment)->ofCells && std::ranges::count(occurrence.cells, *cell) == 0)
            continue;
        const double gap = latest ? occurrence.start - latest->start : Occurrence::unending;
        if (latest && (gap == 0 || (ready.flashes && gap < shortestFlashPeriod))) {
            // It goes on, and does not start again.
            latest->end = std::max(latest->end, occurrence.end > occurrence.start ? occurrence.end : latest->end);
            continue;
        }
        if (latest)
            play(*latest, occurrence.start);
        latest = {{}, occurrence.start, occurrence.end};
    }
    if (latest)
        play(*latest, Occurrence::unending);
}

Pose Choreography::poseAt(const MotionTime &time, std::optional<CellPlace> cell) const
{
    Pose pose;
    const double phase = cell ? idlePhaseOf(*cell) : 0;
    for (const Ready &ready : m_clips) {
        if (ready.idle && !time.still)
            add(ready, time.ambient + phase - ready.clip.delay, 1, pose);
        if (!ready.idle || ready.clip.on.size() > 1)
            addOccurrences(ready, time, cell, pose);
    }
    return pose;
}

bool Choreography::movesWhenIdle() const
{
    return std::ranges::any_of(m_clips, [](const Ready &ready) { return ready.idle && !ready.clip.tracks.empty(); });
}

bool Choreography::isBusy(const MotionTime &time) const
{
    for (const Ready &ready : m_clips) {
        for (const Occurrence &occurrence : time.occurrences) {
            if (time.now <= ready.release(occurrence) + releaseTime && ready.answers(occurrence))
                return true;
        }
    }
    return false;
}

std::vector<SoundCue> Choreography::soundsOf(const Occurrence &occurrence) const
{
    std::vector<SoundCue> cues;
    for (const Ready &ready : m_clips) {
        for (const SoundCue &cue : ready.clip.sounds) {
            if (ready.answers(occurrence))
                cues.push_back({ready.clip.delay + cue.time, cue.file});
        }
    }
    return cues;
}

Point shakeOffset(double strength, double time)
{
    return {strength * std::sin(time * 0.083), strength * 0.8 * std::cos(time * 0.107)};
}

} // namespace rw
