import QtQuick
import Reelwright

// A line of a minefield's side panel: a label and its value.
Item {
    id: reading

    required property PartView part
    property string label
    property string text
    property bool lit: false
    // Of the value, as a share of the height.
    property real emphasis: 0.86

    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("%1: %2").arg(label).arg(text)

    Caption {
        y: Math.round((reading.height - height) / 2)
        width: Math.round(reading.width * 0.54)
        height: Math.round(reading.height * Math.min(reading.emphasis, 1.42 - reading.emphasis))
        part: reading.part
        tone: reading.lit ? Caption.Accent : Caption.Usual
        align: Qt.AlignLeft
        text: reading.label
    }

    Caption {
        x: Math.round(reading.width * 0.56)
        y: Math.round((reading.height - height) / 2)
        width: Math.round(reading.width * 0.44)
        height: Math.round(reading.height * reading.emphasis)
        part: reading.part
        tone: reading.lit || reading.emphasis > 0.8 ? Caption.Accent : Caption.Usual
        align: Qt.AlignRight
        text: reading.text
    }
}
