import QtQuick
import Reelwright

// The cells of a minefield, as large as fit, with the mouse, the keys and the cover of the pause.
Item {
    id: field

    required property PartView part
    required property Look look
    required property MineTable table
    // A whole number of device pixels, so that every cell is alike.
    readonly property real side: Math.max(1, Math.floor(Math.min(width / table.columns, height / table.rows, height / 5) * look.pixelRatio)) / look.pixelRatio
    readonly property bool playable: table.live && !table.paused

    function cellAt(x: real, y: real): int {
        const inside = x >= 0 && y >= 0 && x < grid.width && y < grid.height;
        return inside ? Math.floor(y / side) * table.columns + Math.floor(x / side) : -1;
    }

    function act(event: KeyEvent): bool {
        const steps = {
            [Qt.Key_Left]: [-1, 0],
            [Qt.Key_Right]: [1, 0],
            [Qt.Key_Up]: [0, -1],
            [Qt.Key_Down]: [0, 1]
        };
        const opens = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.key in steps) {
            table.moveCursor(steps[event.key][0], steps[event.key][1]);
            return true;
        }
        if (!opens && event.key !== Qt.Key_G && event.key !== Qt.Key_P)
            return false;
        if (event.isAutoRepeat)
            return true;
        if (table.paused)
            table.resume();
        else if (event.key === Qt.Key_P)
            table.pause();
        else if (opens)
            table.open(table.cursor);
        else
            table.flag(table.cursor);
        return true;
    }

    objectName: "mine-field"
    Accessible.role: Accessible.Table
    Accessible.name: table.cursorText
    Accessible.description: qsTr("A minefield. The arrow keys move, Space opens, G flags and P pauses.")
    Accessible.focusable: true
    Keys.onPressed: event => event.accepted = table.live && (event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)) === 0 && act(event)

    MineGrid {
        id: grid

        objectName: "mine-grid"
        x: Math.round((field.width - width) / 2)
        y: Math.round((field.height - height) / 2)
        width: field.side * field.table.columns
        height: field.side * field.table.rows
        opacity: field.table.paused ? 0.22 : 1
        part: field.part
        table: field.table

        Rectangle {
            x: field.table.cursor % field.table.columns * field.side
            y: Math.floor(field.table.cursor / field.table.columns) * field.side
            width: field.side * 0.95
            height: width
            visible: field.playable
            radius: field.side / 8
            color: mouse.pressed ? "#50000000" : "#22ffffff"
            border.color: field.look.accent
            border.width: Math.max(1.5, field.side / 18)
        }

        MouseArea {
            id: mouse

            property int pressedCell: -1
            property point seenAt: Qt.point(-1, -1)

            anchors.fill: parent
            enabled: field.playable
            hoverEnabled: true
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            pressAndHoldInterval: 400
            onPositionChanged: event => {
                // A pointer that only rests on the field is reported too, and must not take the cursor from the keys.
                const moved = seenAt.x >= 0 && (seenAt.x !== event.x || seenAt.y !== event.y);
                seenAt = Qt.point(event.x, event.y);
                if (moved && field.cellAt(event.x, event.y) >= 0)
                    field.table.cursor = field.cellAt(event.x, event.y);
            }
            onPressed: event => {
                field.forceActiveFocus();
                pressedCell = field.cellAt(event.x, event.y);
                field.table.cursor = Math.max(0, pressedCell);
                if (justResumed.running && resume.contains(mapToItem(resume, event.x, event.y)))
                    pressedCell = -1;
                if (event.button === Qt.RightButton)
                    field.table.flag(pressedCell);
            }
            // A finger has no right button.
            onPressAndHold: event => {
                event.accepted = field.look.forTouch && event.button === Qt.LeftButton;
                if (event.accepted) {
                    field.table.flag(pressedCell);
                    pressedCell = -1;
                }
            }
            onReleased: event => {
                if (event.button === Qt.LeftButton && field.cellAt(event.x, event.y) === pressedCell)
                    field.table.open(pressedCell);
            }
        }
    }

    Caption {
        x: field.width * 0.1
        y: field.height * 0.3
        width: field.width * 0.8
        height: field.height * 0.17
        visible: field.table.paused
        part: field.part
        tone: Caption.Outlined
        text: qsTr("Paused")
    }

    // The second half of a double click on Continue must not open the cell beneath it.
    Timer {
        id: justResumed

        interval: 400
    }

    MineButton {
        id: resume

        objectName: "mine-continue"
        x: (field.width - width) / 2
        y: field.height * 0.52
        width: Math.min(field.width * 0.8, height * 4)
        height: field.height * 0.13
        visible: field.table.paused
        part: field.part
        text: qsTr("Continue")
        onClicked: {
            field.forceActiveFocus();
            field.table.resume();
            justResumed.restart();
        }
    }
}
