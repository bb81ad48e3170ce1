pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// Symbols and values that move apart from the reels, each over this part's plate.
Item {
    id: marks

    required property PartView part
    required property Player player

    PartRepeater {
        model: marks.player.board.marksOf(marks.part).all

        Item {
            id: mark

            required property MarkView modelData

            objectName: marks.part.partId + "-mark"
            x: modelData.rect.x
            y: modelData.rect.y
            width: modelData.rect.width
            height: modelData.rect.height
            rotation: modelData.rotation
            scale: modelData.scale
            opacity: modelData.opacity

            Plate {
                anchors.centerIn: parent
                width: mark.width * marks.part.boxScale
                height: mark.height * marks.part.boxScale
                visible: mark.modelData.plate > 0
                opacity: mark.modelData.plate
                part: marks.part
                smooth: true
            }

            SymbolPicture {
                id: picture

                anchors.centerIn: parent
                anchors.alignWhenCentered: false
                width: mark.width * mark.modelData.symbolScale
                height: mark.height * mark.modelData.symbolScale
                part: marks.part
                symbol: mark.modelData.symbol
                alive: true
                reel: mark.modelData.reel
                row: mark.modelData.row
                smooth: true

                transform: Scale {
                    origin.x: picture.width / 2
                    xScale: mark.modelData.squeeze
                }
            }

            ValueTag {
                anchors.fill: parent
                part: marks.player.look.valuesPart
                text: mark.modelData.value
            }
        }
    }
}
