#pragma once

#include "qml/play/mixer.h"

#include <QObject>

namespace rw {

/// Plays a theme's sounds by the name of their event. Nothing ever waits for a sound.
class Sounds : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// `theme` must be flattened.
    void setTheme(const Theme &theme);
    /// Muting ends what is playing. Until it is first unmuted, it never touches the audio system.
    void setMuted(bool muted);
    bool isMuted() const { return m_muted; }

    /// From 0 to 1.
    void setVolumes(double effects, double music);
    double volumeOf(const std::string &event) const { return event == "music" ? m_musicVolume : m_effectsVolume; }

    void play(const std::string &event);
    /// One of the theme's files, which a clip or a card names. As an event, it is "file:" and its path.
    void playFile(const std::string &path);
    /// Fades over to one of the theme's files or, with none, back to its own music.
    void setMusic(const std::string &path);
    const std::string &music() const { return m_music; }
    void playReelStop(int reel);
    void setLooping(const std::string &event, bool looping);

signals:
    /// An event was played or began to loop, also when muted.
    void cued(const QString &event);

private:
    /// Best first: a file that cannot be played gives way to the next.
    std::vector<AssetRef> filesFor(const std::string &event) const;
    Voice &voiceFor(const std::string &event);
    void updateVoices(int musicFade = 0);

    /// The events that the theme names; a null asset is silence.
    std::map<std::string, AssetRef> m_own;
    /// By event and files.
    std::map<std::pair<std::string, std::vector<AssetRef>>, Voice> m_voices;
    std::map<std::string, bool> m_loops;
    std::string m_music;
    int m_musicFade = 0;
    bool m_muted = true;
    double m_effectsVolume = 1;
    double m_musicVolume = 1;
};

} // namespace rw
