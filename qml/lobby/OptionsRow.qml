import QtQuick
import Reelwright

// A label, and its control at the right.
Item {
    id: row

    property string label
    default property alias controls: holder.data

    width: parent.width
    height: Window.height < 620 ? 46 : 56

    ArcadeText {
        width: holder.x - 8
        height: parent.height
        text: row.label
        font.pixelSize: 13
    }

    Row {
        id: holder
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        spacing: 8
    }
}
