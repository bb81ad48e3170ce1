pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// One of a few choices, stepped through with its arrows or the arrow keys.
ArcadeControl {
    id: stepper

    property var choices: []
    property int current: 0
    readonly property string text: choices[current] ?? ""

    signal chosen(int index)

    function step(by: int): void {
        chosen((current + by + choices.length) % choices.length);
    }

    implicitWidth: 160
    implicitHeight: 30
    radius: height / 2
    onActivated: step(1)
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
    Accessible.role: Accessible.SpinBox
    Accessible.name: qsTr("%1: %2").arg(label).arg(text)
    Accessible.onIncreaseAction: step(1)
    Accessible.onDecreaseAction: step(-1)

    Rectangle {
        anchors.fill: parent
        radius: stepper.radius
        color: stepper.hovered ? ArcadeStyle.raised : ArcadeStyle.night
        border.color: ArcadeStyle.edge
    }

    ArcadeText {
        x: 22
        width: parent.width - 44
        height: parent.height
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: 13
        text: stepper.text
        Accessible.ignored: true
    }

    Repeater {
        model: [-1, 1]

        MouseArea {
            id: arrow

            required property int modelData

            x: modelData < 0 ? 0 : stepper.width - width
            width: 30
            height: stepper.height
            onClicked: {
                stepper.forceActiveFocus();
                stepper.step(modelData);
            }

            ArcadeText {
                anchors.centerIn: parent
                text: arrow.modelData < 0 ? "‹" : "›"
                color: ArcadeStyle.gold
                font.pixelSize: 20
                Accessible.ignored: true
            }
        }
    }
}
