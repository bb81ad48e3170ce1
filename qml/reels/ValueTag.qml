import QtQuick
import Reelwright

// A symbol's value, low in the cell that this item fills. The part is null on a machine without values.
Item {
    id: tag

    required property PartView part
    required property string text
    readonly property real side: Math.min(width, height) * (part ? part.boxScale : 1)

    objectName: "valueTag"
    visible: text !== "" && part !== null && part.shown
    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Plate {
        x: (tag.width - width) / 2
        y: (tag.height + Math.min(tag.width, tag.height) * 0.6 - height) / 2
        width: Math.min(tag.width, tag.side * (0.3 + 0.13 * tag.text.length))
        height: tag.side * 0.36
        opacity: tag.part ? tag.part.opacity : 1
        part: tag.part
        smooth: true

        Caption {
            anchors.fill: parent
            anchors.margins: parent.height * 0.1
            part: tag.part
            text: tag.text
            smooth: true
        }
    }
}
