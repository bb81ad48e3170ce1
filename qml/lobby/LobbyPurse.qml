pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The strip along the bottom: the notes and coins of one currency at a time.
Rectangle {
    id: strip

    required property LobbyProfiles profiles
    property int margin: 0
    property int chosen: 0
    readonly property int current: chosen < profiles.purses.length ? chosen : 0
    readonly property var purse: profiles.purses[current] ?? { "currency": "", "label": "", "total": "", "notes": [], "dry": false }

    signal toppedUp

    color: ArcadeStyle.night
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Purse")

    Rectangle {
        width: parent.width
        height: 1
        color: Qt.darker(ArcadeStyle.gold, 1.6)
    }

    Row {
        id: summary
        x: strip.margin
        height: parent.height
        spacing: 16

        Column {
            anchors.verticalCenter: parent.verticalCenter

            ArcadeText {
                text: strip.profiles.name ? qsTr("Your purse") : qsTr("No profile is open. Choose one to play.")
                color: ArcadeStyle.quiet
                font.pixelSize: 12
            }

            ArcadeText {
                objectName: "purse-total"
                text: strip.purse.total
                color: ArcadeStyle.gold
                font.pixelSize: 22
            }
        }

        ArcadeStepper {
            objectName: "purse-currency"
            anchors.verticalCenter: parent.verticalCenter
            width: 140
            visible: choices.length > 1
            label: qsTr("Currency")
            choices: Array.from(strip.profiles.purses, each => each.currency)
            current: strip.current
            onChosen: index => strip.chosen = index
        }

        ArcadeButton {
            objectName: "purse-top-up"
            anchors.verticalCenter: parent.verticalCenter
            visible: strip.purse.dry
            primary: true
            label: qsTr("Free top-up")
            onActivated: {
                strip.toppedUp();
                strip.profiles.topUp(strip.purse.currency);
            }
        }
    }

    Row {
        id: money

        // The height of a note, which is twice as wide; a coin takes a square.
        readonly property real unit: Math.min(strip.height - 36, (strip.width - 2 * strip.margin - summary.width - 24) / Math.max(1, strip.purse.notes.reduce((sum, note) => sum + (note.coin ? 1.25 : 2.25), 0)))

        anchors.right: parent.right
        anchors.rightMargin: strip.margin
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: 2
        spacing: Math.floor(unit / 4)

        Repeater {
            model: strip.purse.notes

            Column {
                id: pile

                required property var modelData

                spacing: 2
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("%1 × %2").arg(modelData.count).arg(modelData.amount)

                LobbyMoney {
                    width: height * (pile.modelData.coin ? 1 : 2)
                    height: Math.floor(money.unit)
                    denomination: pile.modelData.value
                    label: strip.purse.label
                }

                ArcadeText {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: qsTr("×%1").arg(pile.modelData.count)
                    font.pixelSize: money.unit < 24 ? 9 : 12
                    Accessible.ignored: true
                }
            }
        }
    }
}
