import QtQuick
import Reelwright

// What every control has: a name, a place in the Tab order, a focus ring, and a click that Enter and Space also give.
Item {
    id: control

    property string label
    property real radius: 8
    readonly property bool hovered: mouse.containsMouse

    signal activated

    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: label
    Accessible.focusable: true
    Accessible.onPressAction: activated()

    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            activated();
    }

    MouseArea {
        id: mouse
        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: {
            control.forceActiveFocus();
            control.activated();
        }
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -4
        z: 1
        visible: control.activeFocus
        radius: control.radius + 4
        color: "transparent"
        border.color: ArcadeStyle.focusRing
        border.width: 2
    }
}
