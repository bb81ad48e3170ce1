#pragma once

#include "core/base/job.h"
#include "qml/play/recorder.h"

#include <cmath>

namespace rw {

/// Notes what a player would play and when, and mixes that afterwards.
class Soundtrack : public Recorder
{
public:
    static constexpr int rate = 44100;

    using Recorder::Recorder;

    void play(const std::vector<AssetRef> &files, double volume) override;
    void setLoop(const std::string &event, const std::vector<AssetRef> &files, double volume, int fade) override;
    /// Takes back what was played just now, for a moment that is cut from the film. Loops go on.
    void dropLatest();

    /// Writes all up to now as pairs of little-endian floats, and gives their peak, which may be above 1. Throws
    /// Cancelled or Error.
    double mixInto(const QString &file, const Job &job) const;

private:
    /// Times are in milliseconds.
    struct Cue {
        std::vector<AssetRef> files;
        double volume = 1;
        double start = 0;
        bool loops = false;
        double fadeIn = 0;
        /// When a loop begins to fade out.
        double end = INFINITY;
        double fadeOut = 0;

        double gainAt(double time) const;
    };

    /// In the order of their starts.
    std::deque<Cue> m_plays;
    std::deque<Cue> m_loops;
    /// By event: its latest of `m_loops`.
    std::map<std::string, Cue *> m_looping;
};

} // namespace rw
