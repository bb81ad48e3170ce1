pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The stage, fitted into the window or placed by the editor's canvas, and the keyboard.
FocusScope {
    id: view

    required property Player player
    // Where the stage goes; with no width it is as large as fits.
    property rect viewport: Qt.rect(0, 0, 0, 0)
    readonly property bool placed: viewport.width > 0
    readonly property size stageSize: player.look.size
    readonly property real zoom: placed ? viewport.width / stageSize.width : Math.min(width / stageSize.width, height / stageSize.height)
    readonly property real pixelRatio: zoom * Screen.devicePixelRatio

    function step(direction: int): void {
        if (player.help.isOpen)
            player.help.turn(direction);
        else
            player.press(direction < 0 ? "line-less" : "line-more", 0);
    }

    focus: true
    onPixelRatioChanged: player.look.pixelRatio = pixelRatio

    Keys.onPressed: event => {
        if (event.key === Qt.Key_Space || event.key === Qt.Key_Return || event.key === Qt.Key_Enter) {
            if (!event.isAutoRepeat)
                player.press("spin", 0);
        } else if (event.key === Qt.Key_Left || event.key === Qt.Key_Right) {
            view.step(event.key === Qt.Key_Left ? -1 : 1);
        } else if (event.key === Qt.Key_Up || event.key === Qt.Key_Down) {
            player.press(event.key === Qt.Key_Up ? "bet-more" : "bet-less", 0);
        } else if (event.key === Qt.Key_H || event.key === Qt.Key_F1) {
            player.press("help", 0);
        } else if (event.key === Qt.Key_C) {
            player.press("cash-slot", 0);
        } else if (event.key === Qt.Key_Escape) {
            player.help.close();
        } else {
            return;
        }
        event.accepted = true;
    }

    Rectangle {
        anchors.fill: parent
        color: view.player.look.surround
    }

    Item {
        objectName: "stage"
        x: view.placed ? view.viewport.x : Math.round((view.width - width * scale) / 2)
        y: view.placed ? view.viewport.y : Math.round((view.height - height * scale) / 2)
        width: view.stageSize.width
        height: view.stageSize.height
        scale: view.zoom
        transformOrigin: Item.TopLeft
        clip: true

        Repeater {
            model: view.player.look

            StagePart {
                player: view.player
            }
        }
    }
}
