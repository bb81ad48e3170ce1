#include "qml/art/sound_file.h"

#include "core/base/text.h"

#include <QtEndian>

#include <sndfile.h>

namespace rw {
namespace {

constexpr int mostSoundChannels = 8;
constexpr int lowestSampleRate = 1000;
constexpr int highestSampleRate = 768000;
constexpr qint64 mp3HeaderBytes = 4;

SNDFILE *openSound(SoundFile::Source &buffer, SF_INFO &info)
{
    using Source = SoundFile::Source;
    SF_VIRTUAL_IO access{
        .get_filelen = [](void *from) -> sf_count_t { return static_cast<Source *>(from)->size(); },
        .seek = [](sf_count_t offset, int whence, void *from) -> sf_count_t {
            auto &bytes = *static_cast<Source *>(from);
            const qint64 origin = whence == SEEK_CUR ? bytes.pos() : whence == SEEK_END ? bytes.size() : 0;
            bytes.seek(std::clamp<qint64>(origin + offset, 0, bytes.size()));
            return bytes.pos();
        },
        .read = [](void *to, sf_count_t count, void *from) -> sf_count_t {
            auto &bytes = *static_cast<Source *>(from);
            bytes.ranShort = bytes.ranShort || count > std::max(bytes.bytesAvailable(), mp3HeaderBytes);
            return bytes.read(static_cast<char *>(to), count);
        },
        .write = nullptr,
        .tell = [](void *from) -> sf_count_t { return static_cast<Source *>(from)->pos(); }};
    buffer.open(QIODevice::ReadOnly);
    return sf_open_virtual(&access, SFM_READ, &info, &buffer);
}

// libsndfile takes the length of a WAV or an Ogg from what is left of it, so these two look at what it promised.

bool wavIsCut(const QByteArray &bytes)
{
    // A program that writes to a pipe cannot know the length, and gives a huge one.
    constexpr qint64 unknownLength = 0x7F000000;
    for (qint64 chunk = 12; chunk + 8 <= bytes.size();) {
        const qint64 length = qFromLittleEndian<quint32>(bytes.constData() + chunk + 4);
        if (bytes.mid(chunk, 4) == "data")
            return length < unknownLength && chunk + 8 + length > bytes.size();
        chunk += 8 + length + length % 2;
    }
    return qFromLittleEndian<quint32>(bytes.mid(4, 4).leftJustified(4, '\xFF').constData()) > bytes.size() - 8;
}

bool oggIsCut(const QByteArray &bytes)
{
    constexpr int headerBytes = 27, endOfStream = 4;
    bool ended = false;
    for (qint64 page = 0; page + headerBytes <= bytes.size() && bytes.mid(page, 4) == "OggS";) {
        const int segments = quint8(bytes[page + headerBytes - 1]);
        qint64 next = page + headerBytes + segments;
        for (const char length : bytes.mid(page + headerBytes, segments))
            next += quint8(length);
        ended = (bytes[page + 5] & endOfStream) && next <= bytes.size();
        page = next;
    }
    return !ended;
}

/// Without a Xing or Info frame, the length of an MP3 is only a guess from its first bit rate.
bool mp3StatesItsLength(const QByteArray &bytes)
{
    qint64 tag = 0;
    if (bytes.startsWith("ID3")) {
        for (const char digit : bytes.mid(6, 4))
            tag = tag << 7 | (digit & 0x7F);
    }
    const QByteArray firstFrame = bytes.mid(tag, 64);
    return firstFrame.contains("Xing") || firstFrame.contains("Info");
}

void checkSoundLength(qint64 frames, int rate)
{
    if (frames > qint64(rate) * 60 * longestSoundMinutes)
        throw Error(tr("the sound is longer than the limit of %1 minutes").arg(longestSoundMinutes));
}

} // namespace

SoundFile::SoundFile(const QByteArray &bytes)
    : m_file(nullptr, sf_close)
    , m_containerIsCut(bytes.startsWith("RIFF") ? wavIsCut(bytes) : bytes.startsWith("OggS") && oggIsCut(bytes))
{
    SF_INFO info{};
    m_bytes.setData(bytes);
    m_file.reset(openSound(m_bytes, info));
    if (!m_file)
        throw Error(m_containerIsCut ? tr("the file is cut short")
                                     : tr("it is not a WAV, Ogg, FLAC or MP3 sound, or it is damaged"));
    m_rate = info.samplerate;
    m_channels = info.channels;
    if (m_channels > mostSoundChannels)
        throw Error(tr("the sound has %1 channels, over the limit of %2").arg(m_channels, mostSoundChannels));
    if (m_rate < lowestSampleRate || m_rate > highestSampleRate)
        throw Error(tr("a sample rate of %1 Hz cannot be played").arg(grouped(m_rate)));
    m_isMp3 = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG;
    m_bytes.ranShort = false;
    if (info.frames != SF_COUNT_MAX && (!m_isMp3 || mp3StatesItsLength(bytes)))
        m_promisedFrames = info.frames;
    checkSoundLength(m_promisedFrames, m_rate);
    m_second.resize(size_t(m_rate) * size_t(m_channels));
}

bool SoundFile::endedEarly() const
{
    // The MP3 decoder drops an incomplete frame without a word, but it asks for each frame whole.
    return m_containerIsCut || m_framesRead < m_promisedFrames || (m_isMp3 && m_bytes.ranShort);
}

std::span<const float> SoundFile::nextSecond()
{
    const qint64 frames = std::max<qint64>(0, sf_readf_float(m_file.get(), m_second.data(), m_rate));
    m_framesRead += frames;
    if (m_framesRead == 0)
        throw Error(endedEarly() ? tr("the file is cut short") : tr("there is no sound in it"));
    checkSoundLength(m_framesRead, m_rate);
    return std::span(m_second).first(size_t(frames * m_channels));
}

} // namespace rw
