import QtQuick
import Reelwright

// A button of a minefield, made of one of its closed tiles.
BonusTile {
    id: button

    property string text

    signal clicked

    opacity: !enabled ? 0.35 : mouse.pressed ? 0.75 : 1
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: clicked()

    Caption {
        anchors.fill: parent
        anchors.margins: button.height * 0.2
        part: button.part
        tone: Caption.Outlined
        text: button.text
    }

    MouseArea {
        id: mouse

        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        onClicked: button.clicked()
    }
}
