#include "qml/play/mixer.h"

#include "core/base/text.h"
#include "qml/art/asset_check.h"
#include "qml/art/sound_file.h"

#include <QLibrary>
#include <QThreadPool>

#include <SDL.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

namespace rw {

/// Guarded by the mixer's mutex.
struct Voice::Track {
    /// Left and right in turn. Empty until they are decoded.
    std::vector<Sint16> samples;
    float volume = 1;
    bool cued = false;
    bool looping = false;
    int fade = 0;
    std::atomic<bool> abandoned = false;
};

namespace {

constexpr int outputRate = 44100;
constexpr int outputChannels = 2;
/// 46 ms. PulseAudio holds no more than this ahead, and half of it runs dry on a busy computer.
constexpr int outputBufferFrames = 2048;
constexpr size_t mostSoundsAtOnce = 64;
constexpr std::chrono::milliseconds deviceWatchInterval(250);
constexpr std::chrono::seconds reopeningInterval(1);

/// In the output's format. Throws Error.
std::vector<Sint16> outputSamples(const Asset &asset, const std::atomic<bool> &abandoned)
{
    SoundFile file(bytesOf(asset));
    const std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> converter(
        SDL_NewAudioStream(AUDIO_F32SYS, Uint8(file.channels()), file.rate(), AUDIO_S16SYS, outputChannels, outputRate),
        SDL_FreeAudioStream);
    if (!converter)
        throw Error(SDL_GetError());
    std::vector<Sint16> samples;
    const auto convert = [&](std::span<const float> input) {
        SDL_AudioStreamPut(converter.get(), input.data(), int(input.size_bytes()));
        const int readyBytes = SDL_AudioStreamAvailable(converter.get());
        const size_t before = samples.size();
        samples.resize(before + size_t(readyBytes) / sizeof(Sint16));
        SDL_AudioStreamGet(converter.get(), samples.data() + before, readyBytes);
    };
    for (auto second = file.nextSecond(); !second.empty() && !abandoned; second = file.nextSecond())
        convert(second);
    // SDL_AudioStreamFlush() can lose what the resampler holds back, so silence pushes that out and is trimmed off.
    convert(std::vector<float>(size_t(file.rate()) * size_t(file.channels())));
    samples.resize(size_t(file.framesRead() * outputRate / file.rate() * outputChannels));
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

/// One play of a track that is being heard.
struct Sounding {
    const Voice::Track *track = nullptr;
    bool loops = false;
    float gain = 1;
    /// Added to the gain at each frame. Below 0, the play ends with the fade.
    float gainStep = 0;
    size_t position = 0;

    bool isOver() const { return position >= track->samples.size() || (gainStep < 0 && gain <= 0); }

    void addTo(std::span<float> mix)
    {
        for (size_t frame = 0; frame < mix.size() && !isOver(); frame += outputChannels) {
            for (size_t channel = 0; channel < outputChannels; ++channel)
                mix[frame + channel] += float(track->samples[position++]) * gain * track->volume;
            gain = std::clamp(gain + gainStep, 0.0F, 1.0F);
            if (loops && position == track->samples.size())
                position = 0;
        }
    }
};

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
        std::erase_if(m_sounding, [&](const Sounding &each) { return each.track == &track; });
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
        if (m_device != Device::Open || track.samples.empty())
            return;
        const auto hasJustBegun = [&](const Sounding &each) {
            return each.track == &track && !each.loops && each.position == 0;
        };
        if (std::exchange(track.cued, false) && m_sounding.size() < mostSoundsAtOnce
            && std::ranges::none_of(m_sounding, hasJustBegun))
            m_sounding.push_back({.track = &track});

        const auto loop = std::ranges::find_if(
            m_sounding, [&](const Sounding &each) { return each.track == &track && each.loops && each.gainStep >= 0; });
        const float step = track.fade > 0 ? 1000.0F / outputRate / float(track.fade) : 1.0F;
        if (track.looping && loop == m_sounding.end())
            m_sounding.push_back({.track = &track, .loops = true, .gain = step, .gainStep = step});
        else if (!track.looping && loop != m_sounding.end())
            loop->gainStep = -step;
    }

    void fill(std::span<Sint16> output)
    {
        const std::lock_guard lock(m_mutex);
        m_mix.assign(output.size(), 0);
        for (Sounding &each : m_sounding)
            each.addTo(m_mix);
        std::erase_if(m_sounding, [](const Sounding &each) { return each.isOver(); });
        std::ranges::transform(m_mix, output.begin(), [](float level) {
            return Sint16(std::clamp(level, float(SDL_MIN_SINT16), float(SDL_MAX_SINT16)));
        });
    }

    void setDevice(Device device)
    {
        const std::lock_guard lock(m_mutex);
        m_device = device;
        m_sounding.clear();
        for (Voice::Track *track : m_tracks)
            follow(*track);
    }

    /// 0 if there is none. With no device named, a sound server moves the stream to whichever is its default.
    SDL_AudioDeviceID openDevice()
    {
        if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
            return 0;
        const auto callback = [](void *mixer, Uint8 *bytes, int length) {
            static_cast<Mixer *>(mixer)->fill({reinterpret_cast<Sint16 *>(bytes), size_t(length) / sizeof(Sint16)});
        };
        const SDL_AudioSpec wanted{.freq = outputRate,
                                   .format = AUDIO_S16SYS,
                                   .channels = outputChannels,
                                   .samples = outputBufferFrames,
                                   .callback = callback,
                                   .userdata = this};
        return SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    }

    void playUntilLost(SDL_AudioDeviceID device)
    {
        setDevice(Device::Open);
        SDL_PauseAudioDevice(device, 0);
        while (!SDL_HasEvent(SDL_AUDIODEVICEREMOVED))
            std::this_thread::sleep_for(deviceWatchInterval);
        setDevice(Device::Lost);
        SDL_CloseAudioDevice(device);
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    }

    [[noreturn]] void keepDeviceOpen()
    {
        for (bool driverWorks = false;; std::this_thread::sleep_for(reopeningInterval)) {
            if (const SDL_AudioDeviceID device = openDevice(); device != 0) {
                driverWorks = true;
                playUntilLost(device);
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
    std::vector<Sounding> m_sounding;
    std::vector<float> m_mix;
};

std::vector<Sint16> firstPlayable(const std::vector<AssetRef> &files, const std::atomic<bool> &abandoned)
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
        std::vector<Sint16> samples = firstPlayable(files, track->abandoned);
        Mixer::instance().change(*track, [&] { track->samples = std::move(samples); });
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
    Mixer::instance().change(*m_track, [&] { m_track->volume = float(volume); });
}

} // namespace rw
