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

            required property int index
            required property CellView modelData
            readonly property bool alive: reel.view !== null && !reel.view.moving && !modelData.dimmed
            readonly property int column: reel.part.argument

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
                alive: cell.alive
                reel: cell.column
                row: cell.index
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
}
