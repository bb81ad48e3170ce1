pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// One reel window: its background, its symbols and the shadow over them.
Item {
    id: reel

    required property PartView part
    // Null for a moment while the machine changes shape.
    required property ReelView view
    // These two are null on a machine that has no use for them.
    required property PartView valuesPart
    required property PartView stickyPart
    required property real dim
    required property color accent
    required property bool still
    readonly property real cellHeight: view ? height / view.rows : height

    clip: true

    Plate {
        anchors.fill: parent
        part: reel.part
        guise: Plate.Drum
    }

    PartRepeater {
        model: reel.view ? reel.view.cells : []

        Item {
            id: cell

            required property CellView modelData

            y: modelData.row * reel.cellHeight
            width: reel.width
            height: reel.cellHeight
            visible: y < reel.height - 0.01

            Plate {
                readonly property real boxScale: reel.stickyPart ? reel.stickyPart.boxScale : 1

                objectName: "stuckPlate"
                anchors.centerIn: parent
                width: cell.width * boxScale
                height: cell.height * boxScale
                visible: cell.modelData.stuck && reel.stickyPart !== null && reel.stickyPart.shown
                part: reel.stickyPart
            }

            Plate {
                anchors.fill: parent
                visible: cell.modelData.boxed
                part: reel.part
                guise: Plate.Underlight
                row: visible ? Math.round(cell.modelData.row) : 0
            }

            SymbolPicture {
                anchors.centerIn: parent
                anchors.alignWhenCentered: false
                width: cell.width * reel.part.symbolScale
                height: cell.height * reel.part.symbolScale
                visible: !cell.modelData.lit
                opacity: cell.modelData.dimmed ? 1 - reel.dim : 1
                part: reel.part
                symbol: cell.modelData.symbol
                blur: reel.view ? reel.view.blur : 0
                animation: reel.view && !reel.still ? reel.view.animation : ""
            }

            ValueTag {
                anchors.fill: parent
                opacity: cell.modelData.dimmed ? 1 - reel.dim : 1
                part: reel.valuesPart
                text: cell.modelData.lit ? "" : cell.modelData.value
            }
        }
    }

    Plate {
        anchors.fill: parent
        part: reel.part
        guise: Plate.DrumShadow
    }

    Rectangle {
        id: suspense

        objectName: "suspense"
        anchors.fill: parent
        visible: reel.view !== null && reel.view.suspense
        color: Qt.rgba(reel.accent.r, reel.accent.g, reel.accent.b, 0.22)
        border.color: reel.accent
        border.width: 6

        SequentialAnimation on opacity {
            running: suspense.visible
            loops: Animation.Infinite

            NumberAnimation {
                from: 0.35
                to: 1
                duration: 220
            }

            NumberAnimation {
                to: 0.35
                duration: 220
            }
        }
    }
}
