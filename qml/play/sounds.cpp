#include "qml/play/sounds.h"

#include "qml/art/asset_check.h"
#include "qml/art/words.h"

#include <QAudioDevice>
#include <QFile>
#include <QMediaDevices>
#include <QSoundEffect>

namespace rw {

void Sounds::setTheme(const Theme &theme)
{
    std::map<std::string, AssetRef> own;
    for (const auto &[event, file] : theme[Section::Sounds]) {
        // A missing or broken file gives way to the built-in sound; an empty name asks for silence.
        const AssetRef asset = theme.file(std::get<std::string>(file));
        if (std::get<std::string>(file).empty() || (asset && !checkAsset(*asset, AssetKind::Sound)))
            own[event] = asset;
    }
    if (std::exchange(m_own, own) != own)
        updateLoops();
}

void Sounds::setMuted(bool muted)
{
    m_muted = muted;
    updateLoops();
}

void Sounds::setVolumes(double effects, double music)
{
    m_effectsVolume = effects;
    m_musicVolume = music;
    for (const auto &[event, voice] : m_voices) {
        if (voice.effect)
            voice.effect->setVolume(float(volumeOf(event)));
    }
}

QSoundEffect *Sounds::effect(const std::string &event)
{
    const bool isOwn = m_own.contains(event);
    const AssetRef asset = isOwn ? m_own.at(event) : nullptr;
    const QString builtIn = ":/sounds/" + qs(event) + ".wav";
    const bool silent = m_muted || (isOwn ? !asset : !QFile::exists(builtIn));
    Voice &voice = m_voices[event];
    if (voice.effect && (silent || voice.asset != asset))
        delete std::exchange(voice.effect, nullptr);
    if (voice.effect || silent || QMediaDevices::defaultAudioOutput().isNull())
        return voice.effect;

    // QSoundEffect takes only a URL, and the theme may have come from a bundle.
    QUrl source("qrc" + builtIn);
    if (asset) {
        if (!m_folder)
            m_folder.emplace();
        QFile copy(m_folder->filePath(QString("%1.wav").arg(asset->serial)));
        if (!copy.exists() && copy.open(QIODevice::WriteOnly))
            copy.write(bytesOf(*asset));
        source = QUrl::fromLocalFile(copy.fileName());
    }
    voice = {asset, new QSoundEffect(this)};
    voice.effect->setSource(source);
    voice.effect->setVolume(float(volumeOf(event)));
    return voice.effect;
}

void Sounds::play(const std::string &event)
{
    emit cued(qs(event));
    if (QSoundEffect *sound = effect(event))
        sound->play();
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
    updateLoops();
}

void Sounds::updateLoops()
{
    for (const auto &[event, looping] : m_loops) {
        QSoundEffect *sound = effect(event);
        if (!sound || looping == (sound->loopCount() == QSoundEffect::Infinite))
            continue;
        sound->setLoopCount(looping ? int(QSoundEffect::Infinite) : 1);
        if (looping)
            sound->play();
        else
            sound->stop();
    }
}

} // namespace rw
