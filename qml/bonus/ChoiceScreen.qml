pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The options of a choice of features, taken by click, or by arrow keys and Space.
TitledScreen {
    id: choice

    required property Player player
    readonly property ChoiceShow show: player.bonusShow(part.partId) as ChoiceShow
    readonly property int count: show.headlines.length
    readonly property int rows: Math.max(1, Math.floor(Math.sqrt(count * body.height / body.width) + 0.35))
    readonly property int columns: Math.max(1, Math.ceil(count / rows))
    readonly property real side: Math.min(body.width / columns, body.height / rows / 1.1)
    readonly property real tall: Math.min(side * 1.3, body.height / rows)
    property int current: 0

    function move(by: int): void {
        current = ((current + by) % count + count) % count;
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
            player.choose(current);
    }

    PartRepeater {
        model: choice.count

        Item {
            id: option

            required property int index
            readonly property int row: Math.floor(index / choice.columns)
            readonly property int inRow: Math.min(choice.columns, choice.count - row * choice.columns)
            readonly property string headline: choice.show.headlines[index] ?? ""
            readonly property string detail: choice.show.details[index] ?? ""

            objectName: "choice-" + index
            x: (choice.width - inRow * choice.side) / 2 + (index % choice.columns + 0.04) * choice.side
            y: choice.body.y + (choice.body.height - choice.rows * choice.tall) / 2 + (row + 0.03) * choice.tall
            width: choice.side * 0.92
            height: choice.tall * 0.94
            opacity: choice.show.taken < 0 || choice.show.taken === index ? 1 : 0.35
            Accessible.role: Accessible.Button
            Accessible.name: headline + " " + detail
            Accessible.focused: choice.focus && choice.current === index
            Accessible.onPressAction: choice.player.choose(index)

            BonusTile {
                anchors.fill: parent
                part: choice.part
                open: choice.show.taken === option.index
            }

            Rectangle {
                anchors.fill: parent
                visible: option.index === (choice.player.choosing ? choice.current : choice.show.lit)
                radius: Math.min(width, height) / 10
                color: "#20ffffff"
                border.color: choice.player.look.accent
                border.width: 4
            }

            Caption {
                x: option.width * 0.08
                y: option.height * 0.08
                width: option.width * 0.84
                height: option.height * 0.42
                part: choice.part
                tone: Caption.Accent
                text: option.headline
            }

            Caption {
                x: option.width * 0.08
                y: option.height * 0.52
                width: option.width * 0.84
                height: option.height * 0.4
                part: choice.part
                text: option.detail
            }

            MouseArea {
                anchors.fill: parent
                enabled: choice.player.choosing
                hoverEnabled: true
                cursorShape: choice.player.choosing ? Qt.PointingHandCursor : Qt.ArrowCursor
                onPositionChanged: choice.current = option.index
                onClicked: choice.player.choose(option.index)
            }
        }
    }
}
