pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The sign and the buttons, the machines, and the purse.
FocusScope {
    id: lobby

    required property Arcade arcade
    readonly property int margin: Math.max(width < 1000 ? 20 : 40, (width - 2200) / 2)
    readonly property bool low: height < 620

    // Past the last card comes the tile that opens a file.
    function focusCard(index: int): void {
        const card = cards.itemAt(index) as LobbyCard;
        if (card)
            card.takeFocus();
        else if (index >= 0 && openTile.visible)
            openTile.forceActiveFocus();
    }

    function moveFrom(index: int, key: int): bool {
        const steps = {
            [Qt.Key_Left]: -1,
            [Qt.Key_Right]: 1,
            [Qt.Key_Up]: -grid.columns,
            [Qt.Key_Down]: grid.columns,
            [Qt.Key_Home]: -index,
            [Qt.Key_End]: cards.count - index - (openTile.visible ? 0 : 1)
        };
        if (key in steps)
            focusCard(index + steps[key]);
        return key in steps;
    }

    LobbyBackdrop {
        anchors.fill: parent
    }

    Item {
        id: header
        x: lobby.margin
        width: lobby.width - 2 * x
        height: lobby.low ? 72 : 88

        Column {
            anchors.verticalCenter: parent.verticalCenter
            spacing: 4

            ArcadeText {
                objectName: "lobby-title"
                width: Math.min(implicitWidth, header.width - buttons.width - 20)
                elide: Text.ElideRight
                text: lobby.arcade.title
                color: ArcadeStyle.gold
                style: Text.Raised
                styleColor: ArcadeStyle.night
                font.family: ArcadeStyle.titleFont
                font.italic: true
                font.pixelSize: lobby.low ? 32 : 42
            }

            ArcadeText {
                objectName: "fictional"
                text: qsTr("Just for fun: all the money here is fictional.")
                font.pixelSize: 12
            }
        }

        Row {
            id: buttons
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            spacing: 10

            ArcadeButton {
                objectName: "lobby-minefield"
                visible: !lobby.arcade.standAlone
                label: qsTr("Minefield")
                onActivated: lobby.arcade.minefieldWanted()
            }

            ArcadeButton {
                objectName: "lobby-open"
                visible: !lobby.arcade.standAlone
                label: qsTr("Open…")
                onActivated: lobby.arcade.chooseFile()
            }

            ArcadeButton {
                objectName: "lobby-profiles"
                width: Math.min(implicitWidth, lobby.width / 5)
                label: lobby.arcade.profiles.name ? qsTr("Profile: %1").arg(lobby.arcade.profiles.name) : qsTr("Choose a profile")
                onActivated: lobby.arcade.profilesWanted()
            }

            ArcadeButton {
                objectName: "lobby-options"
                label: qsTr("Options")
                onActivated: lobby.arcade.optionsWanted()
            }
        }
    }

    ArcadeScroller {
        id: floor
        anchors.top: header.bottom
        anchors.bottom: purse.top
        width: parent.width
        contentHeight: grid.height + 20

        Grid {
            id: grid

            readonly property real room: lobby.width - 2 * lobby.margin
            readonly property int cardWidth: (room - (columns - 1) * spacing) / columns
            readonly property int cardHeight: cardWidth * 0.488 + 75

            x: lobby.arcade.standAlone ? Math.round((lobby.width - width) / 2) : lobby.margin
            y: 8 + Math.max(0, Math.round((floor.height - floor.contentHeight) / 2))
            columns: room < 880 || (lobby.arcade.standAlone && cards.count <= 2) ? 2 : room > 1600 && cards.count > 5 ? 4 : 3
            spacing: 20

            Repeater {
                id: cards
                model: lobby.arcade.shelf
                onItemAdded: (index, item) => {
                    if (index === 0)
                        (item as LobbyCard).preferFocus();
                }

                LobbyCard {
                    required property int index

                    width: grid.cardWidth
                    height: grid.cardHeight
                    onPlayWanted: lobby.arcade.play(entry.key)
                    onNoteWanted: lobby.arcade.feedAndPlay(entry.key)
                    onRemovalWanted: {
                        lobby.focusCard(index - 1);
                        lobby.arcade.shelf.forget(entry.key);
                    }
                    Keys.onPressed: event => event.accepted = lobby.moveFrom(index, event.key)
                }
            }

            LobbyOpenTile {
                id: openTile
                objectName: "lobby-open-tile"
                visible: !lobby.arcade.standAlone
                width: grid.cardWidth
                height: grid.cardHeight
                onActivated: lobby.arcade.chooseFile()
                Keys.onPressed: event => event.accepted = lobby.moveFrom(cards.count, event.key) || event.accepted
            }
        }
    }

    LobbyPurse {
        id: purse
        anchors.bottom: parent.bottom
        width: parent.width
        height: lobby.low ? 64 : 78
        margin: lobby.margin
        profiles: lobby.arcade.profiles
        onToppedUp: lobby.focusCard(0)
    }

    DropArea {
        anchors.fill: parent
        enabled: !lobby.arcade.standAlone
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => {
            lobby.arcade.drop(drop.urls);
            drop.accept(Qt.CopyAction);
        }

        Rectangle {
            anchors.fill: parent
            visible: (parent as DropArea).containsDrag
            color: Qt.alpha(ArcadeStyle.night, 0.85)
            border.color: ArcadeStyle.gold
            border.width: 4

            ArcadeText {
                anchors.centerIn: parent
                text: qsTr("Drop it here to play")
                color: ArcadeStyle.gold
                font.pixelSize: 32
            }
        }
    }
}
