import QtQuick
import Reelwright

// The empty place after the last machine.
ArcadeControl {
    id: tile

    label: qsTr("Bring your own machine")
    radius: 12

    Rectangle {
        anchors.fill: parent
        radius: tile.radius
        color: Qt.alpha(ArcadeStyle.panel, 0.7)
        border.color: tile.hovered ? ArcadeStyle.gold : ArcadeStyle.edge
    }

    Column {
        anchors.centerIn: parent
        width: parent.width - 48
        spacing: 10

        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 58
            height: 58
            radius: 29
            color: ArcadeStyle.raised
            border.color: ArcadeStyle.gold
            border.width: 2

            Rectangle { anchors.centerIn: parent; width: 24; height: 4; radius: 2; color: ArcadeStyle.gold }
            Rectangle { anchors.centerIn: parent; width: 4; height: 24; radius: 2; color: ArcadeStyle.gold }
        }

        ArcadeText {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: tile.label
            font.pixelSize: 17
        }

        ArcadeText {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            text: qsTr("Open a .reel file, or drop a file or a folder on this window.")
            color: ArcadeStyle.quiet
            font.pixelSize: 12
        }
    }
}
