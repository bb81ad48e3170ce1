pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The winning cells, above the reels: boxed, playing their clips and, in a cascade, bursting; and the amount over them.
Item {
    id: wins

    required property PartView part
    required property Player player
    readonly property real burst: player.board.burst

    Repeater {
        model: wins.player.board.litCells

        Item {
            id: cell

            required property LitCell modelData

            x: modelData.rect.x
            y: modelData.rect.y
            width: modelData.rect.width
            height: modelData.rect.height
            rotation: modelData.rotation

            Plate {
                objectName: "highlightBox"
                anchors.centerIn: parent
                width: cell.width * wins.part.boxScale
                height: cell.height * wins.part.boxScale
                visible: cell.modelData.boxed
                opacity: 1 - wins.burst
                part: wins.part
                guise: Plate.Glowing
                symbol: cell.modelData.symbol
                smooth: cell.rotation !== 0
            }

            SymbolPicture {
                anchors.centerIn: parent
                width: cell.width * cell.modelData.symbolScale * cell.modelData.winScale
                height: cell.height * cell.modelData.symbolScale * cell.modelData.winScale
                scale: 1 + 0.5 * wins.burst
                opacity: 1 - wins.burst * wins.burst
                part: wins.part
                symbol: cell.modelData.symbol
                alive: true
                winning: wins.player.cheering
                reel: cell.modelData.reel
                row: cell.modelData.row
                smooth: true
            }

            ValueTag {
                anchors.fill: parent
                opacity: 1 - wins.burst
                part: wins.player.look.valuesPart
                text: cell.modelData.value
            }

            Repeater {
                model: wins.burst > 0 ? 8 : 0

                Rectangle {
                    required property int index
                    readonly property real angle: index * Math.PI / 4 + cell.x + cell.y
                    readonly property real reach: cell.height * (0.2 + wins.burst * (index % 2 ? 0.5 : 0.8))

                    x: (cell.width - width) / 2 + Math.cos(angle) * reach
                    y: (cell.height - width) / 2 + Math.sin(angle) * reach
                    width: cell.height * 0.14 * (1 - wins.burst)
                    height: width
                    rotation: 45 + wins.burst * 180
                    color: index % 2 ? "white" : wins.player.look.accent
                }
            }
        }
    }

    Caption {
        objectName: "winTag"
        x: wins.player.board.tagCentre.x - width / 2
        y: wins.player.board.tagCentre.y - height / 2
        width: height * 5
        height: Math.min(wins.width, wins.height) * 0.066
        part: wins.part
        tone: Caption.Tag
        text: wins.player.board.tag
    }
}
