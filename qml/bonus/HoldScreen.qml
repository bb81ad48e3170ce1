pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The window of a hold-and-spin round, over its respins and its prize for filling up.
TitledScreen {
    id: hold

    required property Player player
    readonly property HoldShow show: player.bonusShow(part.partId) as HoldShow
    readonly property real footer: height * 0.085
    readonly property real side: Math.min(body.width / show.reels, (body.height - footer) / show.rows)

    PartRepeater {
        model: hold.show.cells

        Item {
            id: cell

            required property int index
            required property HoldCell modelData
            readonly property bool held: modelData.value !== ""

            objectName: "held-" + index
            x: (hold.width - hold.show.reels * hold.side) / 2 + (modelData.reel + 0.03) * hold.side
            y: hold.body.y + (hold.body.height - hold.footer - hold.show.rows * hold.side) / 2 + (modelData.top + 0.03) * hold.side
            width: hold.side * 0.94
            height: width
            clip: modelData.spinning
            Accessible.role: Accessible.StaticText
            Accessible.name: held ? modelData.value : qsTr("Empty")

            BonusTile {
                anchors.fill: parent
                part: hold.part
                open: cell.held
            }

            SymbolPicture {
                x: cell.width * 0.06
                y: cell.height * (cell.modelData.spinning ? 2 * ((hold.show.turn / 2 + cell.index * 0.37) % 1) - 1 : 0.03)
                width: cell.width * 0.88
                height: width
                visible: hold.show.symbol !== "" && (cell.held || (cell.modelData.spinning && hold.player.lively))
                opacity: cell.held ? 1 : 0.45
                alive: cell.held
                reel: cell.modelData.reel
                row: cell.modelData.row
                part: hold.part
                symbol: hold.show.symbol
                blur: cell.held ? 0 : 3
            }

            Caption {
                y: cell.height * 0.66
                width: cell.width
                height: cell.height * 0.32
                part: hold.part
                tone: Caption.Tag
                text: cell.modelData.value
            }
        }
    }

    Caption {
        objectName: "respins"
        x: hold.body.x
        y: hold.height - hold.footer * 1.15
        width: hold.body.width * (hold.show.fullPrize === "" ? 1 : 0.46)
        height: hold.footer * 0.8
        part: hold.part
        text: qsTr("Respins: %1").arg(hold.show.respinsLeft)
    }

    Caption {
        x: hold.width / 2
        y: hold.height - hold.footer * 1.15
        width: hold.body.width * 0.48
        height: hold.footer * 0.8
        visible: hold.show.fullPrize !== ""
        part: hold.part
        tone: Caption.Accent
        text: qsTr("Full window: +%1").arg(hold.show.fullPrize)
    }
}
