#pragma once

#include <QBuffer>

#include <memory>
#include <span>
#include <vector>

struct sf_private_tag;

namespace rw {

constexpr int longestSoundMinutes = 30;

/// Decodes a WAV, Ogg, FLAC or MP3 file. Needs no audio device, and is safe on any thread.
class SoundFile
{
public:
    /// Throws Error if it is not a sound that can be played.
    explicit SoundFile(const QByteArray &bytes);

    int rate() const { return m_rate; }
    int channels() const { return m_channels; }

    /// The next second of interleaved samples, less at the end, and then none.
    /// Throws Error if the file has no samples at all, or goes on past the limit.
    std::span<const float> nextSecond();
    qint64 framesRead() const { return m_framesRead; }
    /// Whether the file promised more than it held. Ask after the last second.
    bool endedEarly() const;

    struct Source : QBuffer {
        /// Whether a read of more than a header ran into the end.
        bool ranShort = false;
    };

private:
    Source m_bytes;
    std::unique_ptr<sf_private_tag, int (*)(sf_private_tag *)> m_file;
    std::vector<float> m_second;
    int m_rate = 0;
    int m_channels = 0;
    qint64 m_framesRead = 0;
    qint64 m_promisedFrames = 0;
    bool m_containerIsCut = false;
    bool m_isMp3 = false;
};

} // namespace rw
