pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// A minefield beside its counters and best times, or upright above its counters, over a line about the keys or the outcome.
FocusScope {
    id: board

    required property PartView part
    required property Look look
    required property MineTable table
    // Both are empty where there is no money.
    property string won
    property string pays
    property alias tabStop: field.activeFocusOnTab
    readonly property bool upright: look.forTouch && height > width
    readonly property real footer: height * (upright ? 0.055 : 0.075)
    readonly property int panelWidth: Math.min(width * 0.32, height * 0.52, width * 0.1 + height * 0.32)
    readonly property int line: upright ? width * 0.085 : Math.min(panelWidth * 0.22, (height - footer) * 0.1)
    readonly property real fieldWidth: upright ? width : Math.min(width - panelWidth - line * 0.5, field.height * Math.max(1, table.columns / table.rows))

    // The window losing the focus takes it from here too, as does a menu or a dialog.
    onActiveFocusChanged: focusSettled.restart()

    // Pausing stores the clock, which must not happen in the midst of the change that moved the focus.
    Timer {
        id: focusSettled

        interval: 0
        onTriggered: {
            if (!board.activeFocus)
                board.table.pause();
        }
    }

    MineField {
        id: field

        x: board.upright ? 0 : Math.round((board.width - board.fieldWidth - board.line * 0.5 - board.panelWidth) / 2)
        width: board.fieldWidth
        height: board.height - board.footer * 1.2 - (board.upright ? board.line * 1.9 : 0)
        focus: true
        part: board.part
        look: board.look
        table: board.table
    }

    Rectangle {
        id: panel

        x: board.upright ? 0 : Math.round(field.x + field.width + board.line * 0.5)
        y: board.upright ? field.height + board.line * 0.2 : 0
        width: board.upright ? board.width : board.panelWidth
        height: board.upright ? board.line * 1.7 : field.height
        radius: board.line / 4
        color: Qt.alpha(board.part.textColour, 0.06)
        border.color: Qt.alpha(board.look.accent, 0.3)

        Grid {
            id: readings

            readonly property real each: board.upright ? (panel.width - 2 * x) / 4 - columnSpacing : panel.width - 2 * x

            x: Math.round(board.line * 0.3)
            y: Math.round(board.line * (board.upright ? 0.35 : 0.2))
            columns: board.upright ? 3 : 1
            columnSpacing: board.line * 0.45

            MineReading {
                objectName: "mine-count"
                width: readings.each
                height: board.line
                part: board.part
                label: qsTr("Mines left")
                text: board.table.minesLeft
            }

            MineReading {
                objectName: "mine-clock"
                width: readings.each
                height: board.line
                part: board.part
                label: qsTr("Time")
                text: board.table.clock
            }

            MineReading {
                objectName: "mine-won"
                width: readings.each
                height: board.line
                visible: board.won !== ""
                part: board.part
                label: qsTr("Won")
                text: board.won
            }

            Caption {
                width: readings.each
                height: Math.round(board.line * 0.42)
                visible: board.pays !== "" && !board.upright
                opacity: 0.75
                part: board.part
                text: board.pays
            }

            Item {
                width: readings.each
                height: Math.round(board.line * 0.6)
                visible: !board.upright

                Rectangle {
                    y: parent.height / 2
                    width: parent.width
                    height: 1
                    color: panel.border.color
                }
            }

            Caption {
                width: readings.each
                height: Math.round(board.line * 0.55)
                visible: !board.upright
                part: board.part
                tone: Caption.Accent
                text: qsTr("Best times: %1").arg(board.table.level)
            }

            Repeater {
                model: board.upright ? 0 : 5

                MineReading {
                    required property int index
                    readonly property bool taken: index < board.table.bestClocks.length

                    objectName: "mine-best-" + index
                    width: readings.each
                    height: Math.round(board.line * 0.72)
                    opacity: taken ? 1 : 0.35
                    part: board.part
                    emphasis: 0.72
                    lit: index === board.table.place
                    label: qsTr("%1. %2").arg(index + 1).arg(taken ? board.table.bestNames[index] : "")
                    text: taken ? board.table.bestClocks[index] : "–"
                }
            }
        }

        MineButton {
            objectName: "mine-pause"
            x: board.upright ? panel.width - width - y : readings.x
            y: board.upright ? (panel.height - height) / 2 : panel.height - height - readings.x
            width: readings.each
            height: Math.round(board.line * (board.upright ? 1.5 : 0.95))
            enabled: board.table.running
            part: board.part
            text: qsTr("Pause")
            onClicked: board.table.pause()
        }
    }

    Caption {
        readonly property bool over: board.table.verdict !== ""

        objectName: "mine-verdict"
        y: board.height - (board.footer + height) / 2
        width: board.width
        height: Math.round(board.footer * (over ? 1.15 : board.upright ? 0.85 : 0.6))
        visible: over || board.table.live
        opacity: over ? 1 : 0.75
        part: board.part
        tone: over ? Caption.Tag : Caption.Usual
        text: over ? board.table.verdict : board.look.forTouch ? qsTr("Tap to open  ·  Hold to flag") : qsTr("Click or Space opens  ·  Right click or G flags  ·  Arrows move  ·  P pauses")
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }
}
