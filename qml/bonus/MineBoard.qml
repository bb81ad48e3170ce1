pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// A minefield beside its counters and best times, over a line about the keys or the outcome.
FocusScope {
    id: board

    required property PartView part
    required property Look look
    required property MineTable table
    // Both are empty where there is no money.
    property string won
    property string pays
    property alias tabStop: field.activeFocusOnTab
    readonly property real footer: height * 0.075
    readonly property int panelWidth: Math.min(width * 0.32, height * 0.52, width * 0.1 + height * 0.32)
    readonly property int line: Math.min(panelWidth * 0.22, (height - footer) * 0.1)
    readonly property real fieldWidth: Math.min(width - panelWidth - line * 0.5, field.height * Math.max(1, table.columns / table.rows))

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

        x: Math.round((board.width - board.fieldWidth - board.line * 0.5 - board.panelWidth) / 2)
        width: board.fieldWidth
        height: board.height - board.footer * 1.2
        focus: true
        part: board.part
        look: board.look
        table: board.table
    }

    Rectangle {
        id: panel

        x: Math.round(field.x + field.width + board.line * 0.5)
        width: board.panelWidth
        height: field.height
        radius: board.line / 4
        color: Qt.alpha(board.part.textColour, 0.06)
        border.color: Qt.alpha(board.look.accent, 0.3)

        Column {
            id: readings

            x: Math.round(board.line * 0.3)
            y: Math.round(board.line * 0.2)
            width: panel.width - 2 * x

            MineReading {
                objectName: "mine-count"
                width: readings.width
                height: board.line
                part: board.part
                label: qsTr("Mines left")
                text: board.table.minesLeft
            }

            MineReading {
                objectName: "mine-clock"
                width: readings.width
                height: board.line
                part: board.part
                label: qsTr("Time")
                text: board.table.clock
            }

            MineReading {
                objectName: "mine-won"
                width: readings.width
                height: board.line
                visible: board.won !== ""
                part: board.part
                label: qsTr("Won")
                text: board.won
            }

            Caption {
                width: readings.width
                height: Math.round(board.line * 0.42)
                visible: board.pays !== ""
                opacity: 0.75
                part: board.part
                text: board.pays
            }

            Item {
                width: readings.width
                height: Math.round(board.line * 0.6)

                Rectangle {
                    y: parent.height / 2
                    width: parent.width
                    height: 1
                    color: panel.border.color
                }
            }

            Caption {
                width: readings.width
                height: Math.round(board.line * 0.55)
                part: board.part
                tone: Caption.Accent
                text: qsTr("Best times: %1").arg(board.table.level)
            }

            Repeater {
                model: 5

                MineReading {
                    required property int index
                    readonly property bool taken: index < board.table.bestClocks.length

                    objectName: "mine-best-" + index
                    width: readings.width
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
            x: readings.x
            y: panel.height - height - x
            width: readings.width
            height: Math.round(board.line * 0.95)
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
        height: Math.round(board.footer * (over ? 1.15 : 0.6))
        visible: over || board.table.live
        opacity: over ? 1 : 0.75
        part: board.part
        tone: over ? Caption.Tag : Caption.Usual
        text: over ? board.table.verdict : qsTr("Click or Space opens  ·  Right click or G flags  ·  Arrows move  ·  P pauses")
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }
}
