pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The cascade multipliers, with the present one lit. It climbs if it is tall, and runs rightwards if it is wide.
Item {
    id: ladder

    required property PartView part
    required property Board board
    required property color accent
    readonly property int count: board.rungs.length
    readonly property bool tall: height > width
    readonly property real margin: Math.min(width, height) * 0.1

    Plate {
        anchors.fill: parent
        visible: ladder.count > 0
        part: ladder.part
    }

    PartRepeater {
        model: ladder.board.rungs

        Rectangle {
            id: rung

            required property int index
            required property string modelData
            readonly property bool lit: index === ladder.board.rung

            x: ladder.margin + (ladder.tall ? 0 : index * width)
            y: ladder.margin + (ladder.tall ? (ladder.count - 1 - index) * height : 0)
            width: (ladder.width - 2 * ladder.margin) / (ladder.tall ? 1 : ladder.count)
            height: (ladder.height - 2 * ladder.margin) / (ladder.tall ? ladder.count : 1)
            radius: ladder.margin * 1.3
            color: lit ? ladder.accent : "transparent"

            Caption {
                anchors.fill: parent
                anchors.margins: ladder.margin
                opacity: rung.lit ? 1 : 0.6
                part: ladder.part
                tone: rung.lit ? Caption.Outlined : Caption.Usual
                text: rung.modelData
            }
        }
    }
}
