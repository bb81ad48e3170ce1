#pragma once

#include "qml/lobby/arcade_options.h"
#include "qml/lobby/lobby_profiles.h"
#include "qml/lobby/machine_shelf.h"

#include <QUrl>

namespace rw {

/// The lobby and the options: the one object that their QML is given.
class Arcade : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The ArcadeWindow makes it")
    Q_PROPERTY(rw::ArcadeOptions *options READ options CONSTANT)
    Q_PROPERTY(rw::LobbyProfiles *profiles READ profiles CONSTANT)
    Q_PROPERTY(rw::MachineShelf *shelf READ shelf CONSTANT)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(bool standAlone READ isStandAlone CONSTANT)

public:
    /// With a `gameName` it is a stand-alone game, which has the bundled machines and no others.
    explicit Arcade(QString gameName = {}, QObject *parent = nullptr);

    bool isStandAlone() const { return !m_gameName.isEmpty(); }
    QString title() const { return isStandAlone() ? m_gameName : "Reelwright"; }
    ArcadeOptions *options() { return &m_options; }
    LobbyProfiles *profiles() { return &m_profiles; }
    MachineShelf *shelf() { return &m_shelf; }
    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    bool isAudible() const { return m_audible; }
    void setAudible(bool audible) { m_audible = audible; }
    void setMachineChooser(FileChooser chooser) { m_chooser = std::move(chooser); }

    /// Reads the machine, lists it, and asks for a seat at it. `machine` is as for readPackage().
    Q_INVOKABLE void play(const QString &machine);
    /// As play(), and then feeds in a note.
    Q_INVOKABLE void feedAndPlay(const QString &machine);
    Q_INVOKABLE void chooseFile();
    /// One machine is played; several are only listed.
    Q_INVOKABLE void drop(const QList<QUrl> &urls);

signals:
    void playingChanged();
    /// The machine is on the shelf, with its package.
    void seatWanted(const QString &key, bool withNote);
    /// These four ask QML for a dialog.
    void noticed(const QString &title, const QString &text);
    void optionsWanted();
    void profilesWanted();
    void minefieldWanted();

private:
    void open(const QString &machine, bool thenPlay, bool withNote = false);

    QString m_gameName;
    ArcadeOptions m_options;
    LobbyProfiles m_profiles;
    MachineShelf m_shelf;
    FileChooser m_chooser;
    bool m_playing = false;
    bool m_audible = false;
};

} // namespace rw
