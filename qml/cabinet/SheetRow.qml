pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// A label and its values on a cabinet screen, over a hairline.
Item {
    id: row

    required property PartView part
    required property var cells
    readonly property real labelWidth: width * (cells.length > 2 ? 0.36 : 0.48)
    readonly property real valueWidth: (width - labelWidth) / Math.max(1, cells.length - 1)

    Accessible.role: Accessible.StaticText
    Accessible.name: cells.join(", ")

    PartRepeater {
        model: row.cells.length

        Caption {
            required property int index

            x: index === 0 ? 0 : row.labelWidth + (index - 1) * row.valueWidth
            y: row.height * 0.2
            width: index === 0 ? row.labelWidth : row.valueWidth
            height: Math.min(row.height * 0.64, row.width * 0.062)
            part: row.part
            align: index === 0 ? Qt.AlignLeft : Qt.AlignRight
            tone: index === row.cells.length - 1 ? Caption.Accent : Caption.Usual
            text: row.cells[index] ?? ""
        }
    }

    Rectangle {
        y: row.height - 1
        width: row.width
        height: 1.5
        color: row.part.textColour
        opacity: 0.16
    }
}
