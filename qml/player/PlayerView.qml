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
    // Off in the editor, where the artist chooses the layout and its shape.
    property bool followsWindow: true
    readonly property size stageSize: player.look.size
    readonly property real zoom: placed ? viewport.width / stageSize.width : followsWindow ? Math.min(width / player.look.stageSize.width, height / player.look.stageSize.height) : Math.min(width / stageSize.width, height / stageSize.height)
    readonly property real pixelRatio: zoom * Screen.devicePixelRatio

    function tellShape(): void {
        if (followsWindow)
            player.look.setWindowSize(width, height);
    }

    focus: true
    onPixelRatioChanged: player.look.pixelRatio = pixelRatio
    onWidthChanged: tellShape()
    onHeightChanged: tellShape()

    Keys.onPressed: event => {
        // With Ctrl or Alt, a key is a shortcut of the window around the stage.
        const plain = (event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)) === 0;
        event.accepted = plain && player.pressKey(event.key, event.isAutoRepeat);
    }

    HoverHandler {
        // Each frame tells of the pointer again, even if it has not moved.
        readonly property point place: point.scenePosition

        onPlaceChanged: view.player.stir()
    }

    MotionDriver {
        animator: view.player.look.animator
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

        transform: Translate {
            x: Math.round(view.player.look.animator.shake.x * view.zoom)
            y: Math.round(view.player.look.animator.shake.y * view.zoom)
        }

        Plate {
            objectName: "surround"
            anchors.fill: parent
            z: -1
            visible: view.player.look.hasMargins
            part: view.player.look.part("backdrop")
            guise: Plate.Surround
        }

        Repeater {
            model: view.player.look

            StagePart {
                player: view.player
            }
        }

        Caption {
            objectName: "stamp"
            x: (parent.width - width) / 2
            y: height / 4
            z: 100000
            width: parent.width * 0.6
            height: Math.min(parent.width, parent.height) * 0.05
            part: view.player.look.part("banner")
            tone: Caption.Tag
            text: view.player.stamp
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }

        // Shows nothing, but shifts as the rays turn. The software renderer then repaints the stage as one rectangle,
        // which is quicker than working out the ragged region of every particle.
        Rectangle {
            x: -3 - view.player.look.animator.rayAngle % 1
            y: -3
            z: 100001
            width: parent.width + 7
            height: parent.height + 6
            visible: view.player.look.animator.rayAngle > 0 && GraphicsInfo.api === GraphicsInfo.Software
            color: "transparent"
            border.color: "black"
        }
    }
}
