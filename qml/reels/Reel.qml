pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// One reel window: its background, its symbols and the shadow over them.
Item {
    id: drum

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
        part: drum.part
        guise: Plate.Drum
    }

    PartRepeater {
        model: drum.view ? drum.view.cells : []

        Item {
            id: cell

            required property int index
            required property CellView modelData

            y: modelData.row * drum.cellHeight
            width: drum.width
            height: drum.cellHeight
            visible: y < drum.height - 0.01

            Plate {
                readonly property real boxScale: drum.stickyPart ? drum.stickyPart.boxScale : 1

                objectName: "stuckPlate"
                anchors.centerIn: parent
                width: cell.width * boxScale
                height: cell.height * boxScale
                visible: cell.modelData.stuck && drum.stickyPart !== null && drum.stickyPart.shown
                part: drum.stickyPart
            }

            Plate {
                anchors.fill: parent
                visible: cell.modelData.boxed
                part: drum.part
                guise: Plate.Underlight
                row: visible ? Math.round(cell.modelData.row) : 0
            }

            SymbolPicture {
                anchors.centerIn: parent
                anchors.alignWhenCentered: false
                width: cell.width * drum.part.symbolScale
                height: cell.height * drum.part.symbolScale
                visible: !cell.modelData.lit
                strength: cell.modelData.dimmed ? 1 - drum.dim : 1
                part: drum.part
                symbol: cell.modelData.symbol
                blur: drum.view ? drum.view.blur : 0
                alive: drum.view !== null && !drum.view.moving && !cell.modelData.dimmed
                reel: drum.part.argument
                row: cell.index
            }

            ValueTag {
                anchors.fill: parent
                opacity: cell.modelData.dimmed ? 1 - drum.dim : 1
                part: drum.valuesPart
                text: cell.modelData.lit ? "" : cell.modelData.value
            }
        }
    }

    Plate {
        anchors.fill: parent
        part: drum.part
        guise: Plate.DrumShadow
    }
}
