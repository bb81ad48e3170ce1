// The part of Sounds that reaches the speakers. A Qt without Multimedia gives a silent player.

#include "qml/art/asset_check.h"
#include "qml/art/words.h"
#include "qml/play/sounds.h"

#include <QFile>

#ifdef QT_MULTIMEDIA_LIB
#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#endif

namespace rw {

void Sounds::setVolumes(double effects, double music)
{
    m_effectsVolume = effects;
    m_musicVolume = music;
#ifdef QT_MULTIMEDIA_LIB
    for (const auto &[event, voice] : m_voices) {
        if (voice.effect)
            voice.effect->setVolume(float(volumeOf(event)));
    }
#endif
}

#ifdef QT_MULTIMEDIA_LIB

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

#else

void Sounds::play(const std::string &event)
{
    emit cued(qs(event));
}

void Sounds::updateLoops() {}

#endif

} // namespace rw
