#pragma once

#include "core/theme/clip.h"
#include "core/theme/geometry.h"
#include "core/theme/moments.h"

namespace rw {

/// How long a clip takes to ease back to rest.
constexpr double releaseTime = 200;

/// What clips do to a thing at one time.
struct Pose {
    double x = 0;
    double y = 0;
    double scaleX = 1;
    double scaleY = 1;
    double rotation = 0;
    double opacity = 1;
    double tint = 0;
    std::string tintColour;
    /// Between 0 and 1, a sheen is that far across.
    double shine = 0;
    int frame = 0;
    double shake = 0;
    /// From 0 to 1: how far a thing is there that appears only with its clips.
    double presence = 0;
    bool operator==(const Pose &) const = default;
};

/// A point goes to (a·x + c·y + dx, b·x + d·y + dy).
struct Affine {
    double a = 1;
    double b = 0;
    double c = 0;
    double d = 1;
    double dx = 0;
    double dy = 0;

    /// `unit` is the size of 1 of the pose's offsets.
    static Affine of(const Pose &pose, Point pivot, Point unit);
    /// This one, and then `outer`.
    Affine then(const Affine &outer) const;
    Point map(Point point) const { return {a * point.x + c * point.y + dx, b * point.x + d * point.y + dy}; }
    bool onlyMoves() const { return a == 1 && b == 0 && c == 0 && d == 1; }
    bool operator==(const Affine &) const = default;
};

/// Whether the track, as it is played, goes bright and dark more than three times in some second.
bool flashesTooFast(const Clip &clip, Channel channel);

/// How far ahead of the stage's own a cell's idle motion is, so that symbols do not all move as one.
constexpr double idlePhaseOf(CellPlace cell)
{
    return cell.reel * 370 + cell.row * 610;
}

/// The clips of one thing, made ready to be played.
class Choreography
{
public:
    Choreography() = default;
    explicit Choreography(const Clips &clips);

    /// A symbol gives its `cell`, and each cell then has its own phase of idle.
    Pose poseAt(const MotionTime &time, std::optional<CellPlace> cell = {}) const;
    bool isEmpty() const { return m_clips.empty(); }
    bool movesWhenIdle() const;
    /// Whether a clip that is not for idle may still change the pose after this time.
    bool isBusy(const MotionTime &time) const;
    /// The sounds that `occurrence` starts, timed from its start.
    std::vector<SoundCue> soundsOf(const Occurrence &occurrence) const;

private:
    struct Ready {
        Clip clip;
        double length = 0;
        bool idle = false;
        /// It changes in brightness, so it may not start again at once.
        bool flashes = false;
        bool answers(const Occurrence &occurrence) const;
        /// When it begins to ease back to rest.
        double release(const Occurrence &occurrence) const;
    };
    static void add(const Ready &ready, double time, double weight, Pose &pose);
    static void addOccurrences(const Ready &ready, const MotionTime &time, std::optional<CellPlace> cell, Pose &pose);

    std::vector<Ready> m_clips;
};

/// How far the stage is thrown by a shake of that strength.
Point shakeOffset(double strength, double time);

} // namespace rw
