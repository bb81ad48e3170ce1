pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The open help page, with buttons in the style of the Help button to turn and close it.
Item {
    id: page

    required property PartView part
    required property Player player
    readonly property HelpBook book: player.help
    readonly property bool forTouch: player.look.forTouch && height > width
    readonly property real unit: Math.min(width / (forTouch ? 520 : 800), height / (forTouch ? 900 : 600))

    Plate {
        anchors.fill: parent
        part: page.part
    }

    // Keeps clicks from whatever the page covers.
    MouseArea {
        anchors.fill: parent
    }

    HelpSheet {
        id: sheet

        anchors.fill: parent
        part: page.part
        book: page.book
    }

    Caption {
        x: 24 * page.unit
        y: buttons.y + (page.forTouch ? 19 : 6) * page.unit
        width: 70 * page.unit
        height: 24 * page.unit
        visible: !sheet.placed
        opacity: 0.7
        part: page.part
        text: qsTr("%1 / %2").arg(page.book.page + 1).arg(page.book.pageCount)
    }

    Row {
        id: buttons

        x: page.width - width - 24 * page.unit
        y: page.height - (page.forTouch ? 82 : 50) * page.unit
        spacing: 8 * page.unit

        PartRepeater {
            model: [qsTr("BACK"), qsTr("NEXT"), qsTr("CLOSE")]

            StageButton {
                required property int index
                required property string modelData

                objectName: page.part.partId + "-button-" + index
                width: (page.forTouch ? 124 : 104) * page.unit
                height: (page.forTouch ? 62 : 36) * page.unit
                part: page.player.look.part("help")
                borrowed: true
                caption: modelData
                detail: ""
                on: false
                available: index === 2 || page.book.pageCount > 1
                onClicked: index === 2 ? page.book.close() : page.book.turn(index === 0 ? -1 : 1)
            }
        }
    }
}
