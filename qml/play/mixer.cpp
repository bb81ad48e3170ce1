#include "qml/play/mixer.h"

#include "core/base/text.h"
#include "qml/art/asset_check.h"
#include "qml/art/sound_file.h"

#include <QLibrary>
#include <QThreadPool>

#include <SDL.h>
#include <SDL_mixer.h>

#include <atomic>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

namespace rw {

/// Guarded by the mixer's mutex.
struct Voice::Track {
    std::vector<Uint8> samples;
    /// Has no length until the samples are decoded.
    Mix_Chunk chunk{.volume = MIX_MAX_VOLUME};
    bool cued = false;
    bool looping = false;
    int fade = 0;
    int loopChannel = -1;
    qint64 startedInBuffer = -1;
    std::atomic<bool> abandoned = false;
};

namespace {

constexpr int outputRate = 44100;
constexpr int outputChannels = 2;
constexpr int outputFrameBytes = outputChannels * sizeof(Sint16);
/// 46 ms. PulseAudio holds no more than this ahead, and half of it runs dry on a busy computer.
constexpr int outputBufferFrames = 2048;
constexpr int mostSoundsAtOnce = 64;
constexpr std::chrono::milliseconds deviceWatchInterval(250);
constexpr std::chrono::seconds reopeningInterval(1);

/// In the output's format. Throws Error.
std::vector<Uint8> outputSamples(const Asset &asset, const std::atomic<bool> &abandoned)
{
    SoundFile file(bytesOf(asset));
    const std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> converter(
        SDL_NewAudioStream(AUDIO_F32SYS, Uint8(file.channels()), file.rate(), AUDIO_S16SYS, outputChannels, outputRate),
        SDL_FreeAudioStream);
    if (!converter)
        throw Error(SDL_GetError());
    std::vector<Uint8> samples;
    const auto convert = [&](std::span<const float> input) {
        SDL_AudioStreamPut(converter.get(), input.data(), int(input.size_bytes()));
        const int ready = SDL_AudioStreamAvailable(converter.get());
        samples.resize(samples.size() + size_t(ready));
        SDL_AudioStreamGet(converter.get(), samples.data() + samples.size() - ready, ready);
    };
    for (auto second = file.nextSecond(); !second.empty() && !abandoned; second = file.nextSecond())
        convert(second);
    // SDL_AudioStreamFlush() can lose what the resampler holds back, so silence pushes that out and is trimmed off.
    convert(std::vector<float>(size_t(file.rate()) * size_t(file.channels())));
    samples.resize(size_t(file.framesRead() * outputRate / file.rate() * outputFrameBytes));
    samples.shrink_to_fit();
    return samples;
}

void ignoreAlsaError(const char *, int, const char *, int, const char *, ...) {}

/// Without a sound card, ALSA would write a paragraph to standard error at each attempt to open one.
void quietenAlsa()
{
    if (const QFunctionPointer setHandler = QLibrary::resolve("asound", 2, "snd_lib_error_set_handler"))
        reinterpret_cast<int (*)(decltype(&ignoreAlsaError))>(setHandler)(ignoreAlsaError);
}

/// Opening and closing a device can take any time, so a thread of its own does both, without the mutex.
class Mixer
{
public:
    /// Never destroyed, so that a sound server that hangs cannot keep the program from ending.
    static Mixer &instance()
    {
        static auto *mixer = new Mixer;
        return *mixer;
    }

    /// Makes a change to the track, and then what is heard agree with it.
    void change(Voice::Track &track, const std::function<void()> &edit)
    {
        const std::lock_guard lock(m_mutex);
        edit();
        follow(track);
    }

    void add(Voice::Track &track)
    {
        const std::lock_guard lock(m_mutex);
        m_tracks.insert(&track);
    }

    void remove(Voice::Track &track)
    {
        stop(track);
        const std::lock_guard lock(m_mutex);
        m_tracks.erase(&track);
    }

    void stop(Voice::Track &track)
    {
        const std::lock_guard lock(m_mutex);
        track.cued = track.looping = false;
        track.startedInBuffer = track.loopChannel = -1;
        for (int channel = 0; m_device == Device::Open && channel < mostSoundsAtOnce; ++channel) {
            if (Mix_GetChunk(channel) == &track.chunk)
                Mix_HaltChannel(channel);
        }
    }

private:
    enum class Device { Awaited, Open, Lost };

    Mixer()
    {
        // SDL would otherwise swallow Ctrl+C and SIGTERM.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Reelwright");
        quietenAlsa();
        std::thread([this] { keepDeviceOpen(); }).detach();
    }

    void follow(Voice::Track &track)
    {
        // A sound that could not be heard when it was due must not be heard later.
        if (m_device == Device::Lost)
            track.cued = false;
        if (m_device != Device::Open || track.chunk.alen == 0)
            return;
        if (std::exchange(track.cued, false)) {
            if (const qint64 buffer = m_buffersMixed; std::exchange(track.startedInBuffer, buffer) != buffer)
                Mix_PlayChannel(-1, &track.chunk, 0);
        }
        if (track.looping && track.loopChannel < 0)
            track.loopChannel = track.fade > 0 ? Mix_FadeInChannel(-1, &track.chunk, -1, track.fade)
                                               : Mix_PlayChannel(-1, &track.chunk, -1);
        if (!track.looping && track.loopChannel >= 0 && track.fade > 0)
            Mix_FadeOutChannel(std::exchange(track.loopChannel, -1), track.fade);
        else if (!track.looping && track.loopChannel >= 0)
            Mix_HaltChannel(std::exchange(track.loopChannel, -1));
    }

    void setDevice(Device device)
    {
        const std::lock_guard lock(m_mutex);
        m_device = device;
        for (Voice::Track *track : m_tracks) {
            track->startedInBuffer = track->loopChannel = -1;
            follow(*track);
        }
    }

    void playUntilLost()
    {
        Mix_AllocateChannels(mostSoundsAtOnce);
        Mix_SetPostMix([](void *mixer, Uint8 *, int) { ++static_cast<Mixer *>(mixer)->m_buffersMixed; }, this);
        setDevice(Device::Open);
        while (!SDL_HasEvent(SDL_AUDIODEVICEREMOVED))
            std::this_thread::sleep_for(deviceWatchInterval);
        setDevice(Device::Lost);
        Mix_CloseAudio();
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    }

    [[noreturn]] void keepDeviceOpen()
    {
        for (bool driverWorks = false;; std::this_thread::sleep_for(reopeningInterval)) {
            // With no device named, a sound server moves the stream to whichever is its default.
            if (Mix_OpenAudioDevice(outputRate, AUDIO_S16SYS, outputChannels, outputBufferFrames, nullptr, 0) == 0) {
                driverWorks = true;
                playUntilLost();
            } else {
                setDevice(Device::Lost);
                // A driver that has worked is kept, or a server that restarts would find its card taken through ALSA.
                if (!driverWorks)
                    SDL_QuitSubSystem(SDL_INIT_AUDIO);
            }
        }
    }

    std::mutex m_mutex;
    Device m_device = Device::Awaited;
    std::set<Voice::Track *> m_tracks;
    std::atomic<qint64> m_buffersMixed = 0;
};

std::vector<Uint8> firstPlayable(const std::vector<AssetRef> &files, const std::atomic<bool> &abandoned)
{
    for (const AssetRef &file : files) {
        try {
            return outputSamples(*file, abandoned);
        } catch (const Error &) {
            // The theme's check names the file and the cause.
        }
    }
    return {};
}

} // namespace

Voice::Voice(std::vector<AssetRef> files)
    : m_track(std::make_shared<Track>())
{
    Mixer::instance().add(*m_track);
    QThreadPool::globalInstance()->start([track = m_track, files = std::move(files)] {
        std::vector<Uint8> samples = firstPlayable(files, track->abandoned);
        Mixer::instance().change(*track, [&] {
            track->samples = std::move(samples);
            track->chunk.abuf = track->samples.data();
            track->chunk.alen = Uint32(track->samples.size());
        });
    });
}

Voice::~Voice()
{
    m_track->abandoned = true;
    Mixer::instance().remove(*m_track);
}

void Voice::play()
{
    Mixer::instance().change(*m_track, [this] { m_track->cued = true; });
}

void Voice::setLooping(bool looping, int fade)
{
    Mixer::instance().change(*m_track, [&] {
        m_track->fade = m_track->looping == looping ? m_track->fade : fade;
        m_track->looping = looping;
    });
}

void Voice::stop()
{
    Mixer::instance().stop(*m_track);
}

void Voice::setVolume(double volume)
{
    Mixer::instance().change(*m_track, [&] { Mix_VolumeChunk(&m_track->chunk, qRound(volume * MIX_MAX_VOLUME)); });
}

} // namespace rw
