pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The options of a scripted round, chosen by click, or by arrow keys and Space.
Item {
    id: menu

    required property PartView part
    required property Player player
    required property ScriptShow show
    readonly property int count: show.options.length
    readonly property int rows: Math.max(1, Math.ceil(count / 4))
    readonly property int columns: Math.max(1, Math.ceil(count / rows))
    readonly property real pitch: width / Math.max(2, columns)
    property int current: 0

    function move(by: int): void {
        current = (current + by + count) % count;
    }

    function take(option: int): void {
        player.choose(show.choiceOf(option));
    }

    focus: visible && player.choosing && player.cabinet.screen === ""
    onCountChanged: current = 0
    Keys.onLeftPressed: move(-1)
    Keys.onRightPressed: move(1)
    Keys.onUpPressed: move(rows > 1 ? -columns : -1)
    Keys.onDownPressed: move(rows > 1 ? columns : 1)
    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            take(current);
    }

    PartRepeater {
        model: menu.show.options

        Item {
            id: option

            required property int index
            required property string modelData

            objectName: "option-" + index
            x: (menu.width - menu.columns * menu.pitch) / 2 + (index % menu.columns + 0.03) * menu.pitch
            y: Math.floor(index / menu.columns) * menu.height / menu.rows
            width: menu.pitch * 0.94
            height: menu.height / menu.rows * 0.92
            opacity: menu.show.taken < 0 || menu.show.taken === index ? 1 : 0.35
            Accessible.role: Accessible.Button
            Accessible.name: modelData
            Accessible.focused: menu.focus && menu.current === index
            Accessible.onPressAction: menu.take(index)

            BonusTile {
                anchors.fill: parent
                part: menu.part
                open: menu.show.taken === option.index
            }

            Rectangle {
                anchors.fill: parent
                visible: menu.player.choosing && menu.current === option.index
                radius: Math.min(width, height) / 10
                color: "#20ffffff"
                border.color: menu.player.look.accent
                border.width: 3
            }

            Caption {
                anchors.centerIn: parent
                width: option.width * 0.86
                height: option.height * 0.62
                part: menu.part
                tone: Caption.Outlined
                text: option.modelData
            }

            MouseArea {
                anchors.fill: parent
                hoverEnabled: true
                cursorShape: Qt.PointingHandCursor
                onPositionChanged: menu.current = option.index
                onClicked: menu.take(option.index)
            }
        }
    }
}
