#include "qml/play/sounds.h"

#include "core/io/file_source.h"
#include "core/theme/file_uses.h"
#include "qml/art/words.h"
#include "qml/play/recorder.h"

#include <QFile>

#include <utility>

namespace rw {
namespace {

const std::string fileEvent = "file:";

} // namespace

void Sounds::setTheme(const Theme &theme)
{
    std::map<std::string, AssetRef> own;
    for (const auto &[event, file] : theme[Section::Sounds]) {
        // A missing file gives way to the built-in sound; an empty name asks for silence.
        const AssetRef asset = theme.file(std::get<std::string>(file));
        if (std::get<std::string>(file).empty() || asset)
            own[event] = asset;
    }
    for (const FileUse &use : fileUses(theme)) {
        if (use.type == PropertyType::Sound && !use.place.starts_with("sounds") && theme.file(use.file))
            own[fileEvent + use.file] = theme.file(use.file);
    }
    m_musicFade = int(theme.complete(Section::Timing).number("music_fade"));
    if (own == m_own)
        return;
    // The last theme's voices stay, since free spins go back to it.
    std::erase_if(m_voices, [&](const auto &voice) {
        const auto &[event, files] = voice.first;
        const bool mayBeFading =
            event == "music" && !files.empty() && std::ranges::any_of(m_own, [&voice](const auto &each) {
                return each.second == voice.first.second.front();
            });
        return files != filesFor(event) && !mayBeFading;
    });
    m_own = std::move(own);
    updateVoices(m_musicFade);
}

void Sounds::setMusic(const std::string &path)
{
    if (std::exchange(m_music, path) != path)
        updateVoices(m_musicFade);
}

void Sounds::playFile(const std::string &path)
{
    if (m_own.contains(fileEvent + path))
        play(fileEvent + path);
}

void Sounds::setMuted(bool muted)
{
    if (std::exchange(m_muted, muted) != muted)
        updateVoices();
}

void Sounds::setVolumes(double effects, double music)
{
    m_effectsVolume = effects;
    m_musicVolume = music;
    for (auto &[key, voice] : m_voices)
        voice.setVolume(volumeOf(key.first));
}

void Sounds::play(const std::string &event)
{
    emit cued(qs(event));
    if (Recorder *recorder = Recorder::of(*this))
        recorder->play(filesFor(event), volumeOf(event));
    if (!m_muted)
        voiceFor(event).play();
}

void Sounds::playReelStop(int reel)
{
    const std::string own = "reel_stop_" + std::to_string(reel);
    play(m_own.contains(own) ? own : "reel_stop");
}

void Sounds::setLooping(const std::string &event, bool looping)
{
    if (std::exchange(m_loops[event], looping) == looping)
        return;
    if (looping)
        emit cued(qs(event));
    if (Recorder *recorder = Recorder::of(*this))
        recorder->setLoop(event, looping ? filesFor(event) : std::vector<AssetRef>(), volumeOf(event), 0);
    if (!m_muted)
        voiceFor(event).setLooping(looping);
}

std::vector<AssetRef> Sounds::filesFor(const std::string &event) const
{
    static std::map<std::string, AssetRef> builtIn;
    const auto own = m_own.find(event == "music" && m_own.contains(fileEvent + m_music) ? fileEvent + m_music : event);
    if (own != m_own.end() && !own->second)
        return {};
    std::vector<AssetRef> files = event.starts_with("reel_stop_") ? filesFor("reel_stop") : std::vector<AssetRef>();
    if (const QString path = ":/sounds/" + qs(event) + ".wav"; !builtIn.contains(event) && QFile::exists(path))
        builtIn[event] = makeAsset(readFile(path, largestPackageBytes));
    if (builtIn.contains(event))
        files.push_back(builtIn[event]);
    if (own != m_own.end())
        files.insert(files.begin(), own->second);
    return files;
}

Voice &Sounds::voiceFor(const std::string &event)
{
    const std::vector<AssetRef> files = filesFor(event);
    Voice &voice = m_voices.try_emplace({event, files}, files).first->second;
    voice.setVolume(volumeOf(event));
    return voice;
}

void Sounds::updateVoices(int musicFade)
{
    for (const auto &[event, looping] : m_loops) {
        if (Recorder *recorder = Recorder::of(*this); recorder && looping)
            recorder->setLoop(event, filesFor(event), volumeOf(event), event == "music" ? musicFade : 0);
    }
    for (auto &[key, voice] : m_voices) {
        if (m_muted)
            voice.stop();
        else if (key.second != filesFor(key.first))
            voice.setLooping(false, key.first == "music" ? musicFade : 0);
    }
    if (m_muted)
        return;
    // Effects are decoded before they are due, and ahead of the music, which takes longest.
    for (const PropertySpec &spec : schemaOf(Section::Sounds)) {
        if (spec.key != "music" && (m_own.contains(spec.key) || !spec.key.starts_with("reel_stop_")))
            voiceFor(spec.key);
    }
    for (const auto &[event, looping] : m_loops)
        voiceFor(event).setLooping(looping, event == "music" ? musicFade : 0);
    // A feature's music is among these, but it is not worth holding twice.
    constexpr size_t longestEffectBytes = 300'000;
    for (const auto &[event, asset] : m_own) {
        if (event.starts_with(fileEvent) && asset->bytes.size() <= longestEffectBytes)
            voiceFor(event);
    }
}

} // namespace rw
