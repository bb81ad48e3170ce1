pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The boxes of a pick round, opened by click, or by arrow keys and Space.
TitledScreen {
    id: pick

    required property Player player
    readonly property PickShow show: player.bonusShow(part.partId) as PickShow
    readonly property int count: show.boxes.length
    readonly property int rows: Math.max(1, Math.min(count, Math.round(Math.sqrt(count * body.height / body.width))))
    readonly property int columns: Math.max(1, Math.ceil(count / rows))
    readonly property real side: Math.min(body.width / columns, body.height / rows)
    property int current: 0

    function move(by: int): void {
        current = ((current + by) % count + count) % count;
    }

    // Opens the marked box or, if that is open already, the next one that is not.
    function openCurrent(): void {
        for (let tried = 0; tried < count && (show.boxes[current] as BoxView).picked; ++tried)
            move(1);
        player.choose(current);
    }

    focus: player.choosing && player.cabinet.screen === ""
    onCountChanged: current = 0
    Keys.onLeftPressed: move(-1)
    Keys.onRightPressed: move(1)
    Keys.onUpPressed: move(-columns)
    Keys.onDownPressed: move(columns)
    Keys.onSpacePressed: openCurrent()
    Keys.onReturnPressed: openCurrent()

    PartRepeater {
        model: pick.show.boxes

        Rectangle {
            id: box

            required property int index
            required property BoxView modelData
            readonly property bool open: modelData.label !== ""

            objectName: "box-" + index
            x: (pick.width - pick.columns * pick.side) / 2 + index % pick.columns * pick.side
            y: pick.body.y + (pick.body.height - pick.rows * pick.side) / 2 + Math.floor(index / pick.columns) * pick.side
            width: pick.side
            height: pick.side
            radius: pick.side / 10
            color: "transparent"
            border.color: pick.player.look.accent
            border.width: pick.player.choosing && pick.current === index ? 2 : 0
            opacity: open && !modelData.picked ? 0.4 : 1
            Accessible.role: Accessible.Button
            Accessible.name: open ? modelData.label : qsTr("Box %1").arg(index + 1)

            GiftBox {
                anchors.fill: parent
                anchors.margins: pick.side * 0.07
                part: pick.part
                open: box.open
            }

            Caption {
                x: pick.side * 0.08
                y: pick.side * 0.22
                width: pick.side * 0.84
                height: pick.side * 0.38
                part: pick.part
                tone: Caption.Outlined
                text: box.modelData.label
            }

            MouseArea {
                anchors.fill: parent
                enabled: !box.open
                hoverEnabled: true
                cursorShape: Qt.PointingHandCursor
                onEntered: pick.current = box.index
                onClicked: pick.player.choose(box.index)
            }
        }
    }
}
