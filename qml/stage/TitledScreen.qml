import QtQuick
import Reelwright

// A part's background with its caption along the top; `body` is the room below that.
Item {
    id: screen

    required property PartView part
    readonly property rect body: Qt.rect(width * 0.04, height * 0.13, width * 0.92, height * 0.84)

    Plate {
        anchors.fill: parent
        part: screen.part
    }

    Plate {
        x: screen.body.x
        width: screen.body.width
        height: screen.height * 0.145
        part: screen.part
        guise: Plate.Ribbon
    }

    Caption {
        x: screen.body.x
        y: screen.height * 0.025
        width: screen.body.width
        height: screen.height * 0.095
        part: screen.part
        tone: Caption.Accent
        text: screen.part.caption
    }
}
