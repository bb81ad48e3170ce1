pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The squares of a scripted round, and the pawn on them.
Item {
    id: track

    required property PartView part
    required property ScriptShow show
    required property color accent
    readonly property int count: show.squares.length
    readonly property int square: Math.round(show.pawn) % Math.max(1, count)

    function box(index: int): rect {
        if (count === 0)
            return Qt.rect(0, 0, 0, 0);
        const share = show.squares[index % count];
        const gap = Math.min(share.width * width, share.height * height) * (show.ladder ? 0.09 : 0.04);
        return Qt.rect(share.x * width + gap, share.y * height + gap, share.width * width - 2 * gap, share.height * height - 2 * gap);
    }

    PartRepeater {
        model: track.show.ladder ? 2 : 0

        Rectangle {
            required property int index

            x: track.box(0).x + index * track.box(0).width + (index - 1) * width
            width: track.width * 0.011
            height: track.height
            radius: width / 2
            color: Qt.darker(track.accent, 1.5)
        }
    }

    PartRepeater {
        model: track.count

        Item {
            id: tile

            required property int index
            readonly property rect box: track.box(index)
            readonly property bool here: index === track.square
            // The label makes room for the pawn.
            readonly property real inset: here ? Math.min(width * 0.42, height * 0.7) : width * 0.1

            objectName: "square-" + index
            x: box.x
            y: box.y
            width: box.width
            height: box.height
            Accessible.role: Accessible.StaticText
            Accessible.name: here ? qsTr("%1, where you are").arg(label.text) : label.text

            BonusTile {
                anchors.fill: parent
                part: track.part
                open: tile.here
            }

            Rectangle {
                anchors.fill: parent
                visible: tile.here
                radius: Math.min(width, height) / 10
                color: "transparent"
                border.color: track.accent
                border.width: 3
            }

            Caption {
                id: label

                x: track.show.ladder ? tile.width * 0.25 : tile.inset
                y: (tile.height - height) / 2
                width: track.show.ladder ? tile.width * 0.5 : tile.width * 0.92 - tile.inset
                height: tile.height * (track.show.ladder ? 0.8 : 0.56)
                part: track.part
                tone: Caption.Outlined
                text: track.show.squareLabels[tile.index] ?? ""
            }
        }
    }

    ScriptProp {
        readonly property rect from: track.box(Math.floor(track.show.pawn))
        readonly property rect to: track.box(Math.floor(track.show.pawn) + 1)
        readonly property real way: track.show.pawn % 1

        objectName: "pawn"
        x: from.x + (to.x - from.x) * way - width * 0.06
        y: from.y + (to.y - from.y) * way + (from.height - height) / 2 - Math.sin(way * Math.PI) * height * 0.45
        width: Math.min(track.box(0).width * 0.52, track.box(0).height * (track.show.ladder ? 1.1 : 0.85))
        height: width
        smooth: way > 0
        part: track.part
        kind: ScriptProp.Pawn
    }
}
