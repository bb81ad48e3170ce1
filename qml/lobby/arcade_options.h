#pragma once

#include "qml/lobby/key_bindings.h"

#include <QSize>

namespace rw {

/// The player's options. Each is saved as it changes, and one that cannot be read has its default.
class ArcadeOptions : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Arcade owns it")
    Q_PROPERTY(rw::KeyBindings *keys READ keys CONSTANT)
    /// In percent.
    Q_PROPERTY(int effectsVolume MEMBER m_effectsVolume NOTIFY changed)
    Q_PROPERTY(int musicVolume MEMBER m_musicVolume NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER m_reducedMotion NOTIFY changed)
    Q_PROPERTY(bool fullScreen READ isFullScreen WRITE setFullScreen NOTIFY changed)
    Q_PROPERTY(QStringList sizeNames READ sizeNames NOTIFY changed)
    Q_PROPERTY(int sizeIndex READ sizeIndex WRITE setSizeIndex NOTIFY changed)
    Q_PROPERTY(QStringList languageNames READ languageNames NOTIFY changed)
    Q_PROPERTY(int languageIndex READ languageIndex WRITE setLanguageIndex NOTIFY changed)

public:
    static constexpr QSize leastSize{800, 500};

    /// Switches to the saved language.
    explicit ArcadeOptions(QObject *parent = nullptr);

    KeyBindings *keys() { return &m_keys; }
    Preferences preferences() const;

    bool isFullScreen() const { return m_fullScreen; }
    void setFullScreen(bool on);
    /// While the window is not full screen.
    QSize windowSize() const { return m_size; }
    /// The window has been given this size from outside.
    void noteWindowSize(QSize size);
    /// Sizes beyond it are not offered.
    void setRoom(QSize room);
    QStringList sizeNames() const;
    int sizeIndex() const { return int(sizes().indexOf(m_size)); }
    void setSizeIndex(int index);

    /// The first stands for the system's.
    QStringList languageNames() const;
    int languageIndex() const;
    void setLanguageIndex(int index);

signals:
    void changed();
    /// The window should take the size and the state that are given here.
    void windowChanged();
    void languageChanged();

private:
    /// The presets and the present size, rising.
    QList<QSize> sizes() const;
    void save() const;

    KeyBindings m_keys;
    int m_effectsVolume = 0;
    int m_musicVolume = 0;
    bool m_reducedMotion = false;
    bool m_fullScreen = false;
    QSize m_size{1280, 720};
    QSize m_room;
    QString m_language;
};

} // namespace rw
