pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// One machine: its stage, its figures, what waits in it, and a choice of theme.
Item {
    id: card

    required property ShelfEntry entry

    signal playWanted
    signal noteWanted
    signal removalWanted

    function takeFocus(): void {
        face.forceActiveFocus();
    }

    // As takeFocus(), but only for when the lobby itself has the focus.
    function preferFocus(): void {
        face.focus = true;
    }

    Keys.onDeletePressed: {
        if (entry.removable)
            removalWanted();
    }

    ArcadeControl {
        id: face
        objectName: "card-" + card.entry.key
        anchors.fill: parent
        radius: 12
        label: qsTr("Play %1").arg(card.entry.name)
        onActivated: card.playWanted()
        Accessible.description: [card.entry.rtp, card.entry.volatility, card.entry.topWin, ...card.entry.badges].join(". ")

        Rectangle {
            anchors.fill: parent
            radius: face.radius
            color: face.hovered ? ArcadeStyle.raised : ArcadeStyle.panel
            border.color: face.hovered ? ArcadeStyle.gold : ArcadeStyle.edge
        }

        LobbyPicture {
            id: picture
            anchors.fill: parent
            anchors.margins: 1
            anchors.bottomMargin: 75
            radius: face.radius - 1
            picture: card.entry.picture

            ArcadeText {
                anchors.fill: parent
                anchors.margins: 24
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
                text: card.entry.placeholder
                color: ArcadeStyle.quiet
            }
        }

        Rectangle {
            anchors.top: picture.bottom
            x: 1
            width: picture.width
            height: 2
            color: Qt.darker(ArcadeStyle.gold, face.hovered ? 1 : 1.3)
        }

        Column {
            anchors.bottom: picture.bottom
            anchors.bottomMargin: 8
            x: 8
            spacing: 4

            Repeater {
                model: card.entry.badges

                Rectangle {
                    id: badge

                    required property string modelData

                    width: Math.min(badgeText.implicitWidth + 20, card.width - 16)
                    height: 24
                    radius: 12
                    color: ArcadeStyle.gold
                    border.color: ArcadeStyle.night

                    ArcadeText {
                        id: badgeText
                        objectName: "badge"
                        x: 10
                        width: parent.width - 19
                        height: parent.height
                        text: badge.modelData
                        color: ArcadeStyle.night
                        font.pixelSize: 12
                    }
                }
            }
        }

        ArcadeText {
            x: 14
            y: picture.height + 6
            width: (themes.visible ? themes.x : card.width) - 22
            height: 30
            text: card.entry.name
            font.family: ArcadeStyle.figureFont
            font.pixelSize: 26
            font.letterSpacing: 0.6
        }

        ArcadeText {
            id: rtp
            objectName: "rtp"
            x: 14
            y: card.height - 38
            height: 16
            text: card.entry.rtp
            color: ArcadeStyle.gold
            font.pixelSize: card.width < 340 ? 10 : 12
        }

        ArcadeText {
            objectName: "volatility"
            anchors.left: rtp.right
            anchors.right: parent.right
            anchors.margins: 12
            y: rtp.y
            height: rtp.height
            horizontalAlignment: Text.AlignRight
            text: card.entry.volatility
            color: ArcadeStyle.quiet
            font.pixelSize: rtp.font.pixelSize
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 8
        }

        ArcadeText {
            objectName: "topWin"
            x: rtp.x
            y: rtp.y + rtp.height
            width: card.width - 26
            height: rtp.height
            text: card.entry.topWin
            color: ArcadeStyle.quiet
            font.pixelSize: rtp.font.pixelSize
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 8
        }
    }

    ArcadeButton {
        objectName: "feed-" + card.entry.key
        x: card.width - width - 8
        y: picture.height - height - 7
        width: Math.min(implicitWidth, card.width - 16)
        height: 32
        visible: card.entry.needsCash && (face.hovered || hovered || face.activeFocus || activeFocus)
        primary: true
        text: qsTr("Feed in a note and play")
        label: qsTr("Feed a note into %1 and play").arg(card.entry.name)
        onActivated: card.noteWanted()
    }

    ArcadeStepper {
        id: themes
        objectName: "theme-" + card.entry.key
        x: card.width - width - 10
        y: picture.height + 8
        width: Math.min(170, card.width * 0.45)
        height: 26
        visible: choices.length > 1
        label: qsTr("Theme of %1").arg(card.entry.name)
        choices: card.entry.themeNames
        current: card.entry.themeIndex
        onChosen: index => card.entry.themeIndex = index
    }

    ArcadeButton {
        objectName: "remove-" + card.entry.key
        x: card.width - width - 8
        y: 8
        width: 28
        height: 28
        radius: 14
        visible: card.entry.removable
        text: "×"
        label: qsTr("Take %1 off the list").arg(card.entry.name)
        onActivated: card.removalWanted()
    }
}
