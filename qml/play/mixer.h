#pragma once

#include "core/theme/theme.h"

namespace rw {

/// A sound on the program's one output, which is the system's default device. The first Voice opens that output,
/// and it is opened again whenever it is lost. No call waits for the device or for decoding.
class Voice
{
public:
    /// Decodes, in the background, the first of `files` that can be played. With none it is silent.
    explicit Voice(std::vector<AssetRef> files);
    ~Voice();
    Voice(const Voice &) = delete;
    Voice &operator=(const Voice &) = delete;

    /// Plays it to its end, over what is left of earlier plays. Plays at the same instant are heard as one.
    void play();
    /// It fades in or out over `fade` milliseconds.
    void setLooping(bool looping, int fade = 0);
    /// Ends its plays and its loop.
    void stop();
    /// From 0 to 1.
    void setVolume(double volume);

    struct Track;

private:
    std::shared_ptr<Track> m_track;
};

} // namespace rw
