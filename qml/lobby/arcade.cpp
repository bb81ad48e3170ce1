#include "qml/lobby/arcade.h"

#include <QDir>
#include <QSettings>

namespace rw {

Arcade::Arcade(QString gameName, QObject *parent)
    : QObject(parent)
    , m_gameName(std::move(gameName))
{
    connect(&m_profiles, &LobbyProfiles::changed, this,
            [this] { m_shelf.stock(m_profiles.current(), m_profiles.accounts()); });
    connect(&m_profiles, &LobbyProfiles::failed, this, &Arcade::profilesWanted);
    connect(&m_options, &ArcadeOptions::languageChanged, this, [this] {
        emit m_profiles.changed();
        m_shelf.retranslate();
    });
}

void Arcade::setPlaying(bool playing)
{
    m_playing = playing;
    if (!playing)
        m_profiles.refresh();
    m_shelf.setActive(!playing);
    emit playingChanged();
}

void Arcade::play(const QString &machine)
{
    open(machine, true);
}

void Arcade::feedAndPlay(const QString &machine)
{
    open(machine, true, true);
}

void Arcade::chooseFile()
{
    constexpr auto folderKey = "player/openFolder";
    if (!m_chooser)
        return;
    const QString file = m_chooser(tr("Open a machine"), tr("Machines (*.reel *.json)"),
                                   QSettings().value(folderKey, QDir::homePath()).toString());
    if (file.isEmpty())
        return;
    QSettings().setValue(folderKey, QFileInfo(file).path());
    play(file);
}

void Arcade::drop(const QList<QUrl> &urls)
{
    for (const QUrl &url : urls) {
        if (url.isLocalFile())
            open(url.toLocalFile(), urls.size() == 1);
        else
            emit noticed(tr("This machine cannot be played"),
                         tr("%1 is not a file on this computer.").arg(url.toDisplayString()));
    }
}

void Arcade::open(const QString &machine, bool thenPlay, bool withNote)
{
    const QString key = m_shelf.find(machine) ? machine : machineKey(machine);
    m_shelf.fetch(key, [this, key, thenPlay, withNote](const ShelvedMachine &read) {
        if (m_playing)
            return;
        if (!read.package) {
            emit noticed(tr("This machine cannot be played"), read.errors);
            return;
        }
        m_shelf.remember(key);
        if (ShelfEntry *entry = m_shelf.find(key); entry && thenPlay) {
            if (!entry->machine.package)
                entry->machine = read;
            emit seatWanted(key, withNote);
        }
    });
}

} // namespace rw
