import QtQuick
import Reelwright

// A percentage, in steps of five.
ArcadeControl {
    id: slider

    property int value: 0
    readonly property int minimumValue: 0
    readonly property int maximumValue: 100
    readonly property int stepSize: 5

    signal moved(int percent)

    function moveTo(percent: real): void {
        moved(Math.max(minimumValue, Math.min(maximumValue, Math.round(percent / stepSize) * stepSize)));
    }

    implicitWidth: 160
    implicitHeight: 30
    Keys.onLeftPressed: moveTo(value - stepSize)
    Keys.onRightPressed: moveTo(value + stepSize)
    Accessible.role: Accessible.Slider
    Accessible.onIncreaseAction: moveTo(value + stepSize)
    Accessible.onDecreaseAction: moveTo(value - stepSize)

    Rectangle {
        id: track
        x: 9
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - 64
        height: 6
        radius: 3
        color: ArcadeStyle.edge

        Rectangle {
            width: parent.width * slider.value / slider.maximumValue
            height: parent.height
            radius: 3
            color: ArcadeStyle.gold

            Rectangle {
                x: parent.width - 9
                y: -6
                width: 18
                height: 18
                radius: 9
                color: ArcadeStyle.ink
            }
        }
    }

    ArcadeText {
        anchors.right: parent.right
        anchors.rightMargin: 4
        height: parent.height
        font.pixelSize: 13
        text: qsTr("%1%").arg(slider.value)
        Accessible.ignored: true
    }

    MouseArea {
        anchors.fill: parent
        onPressed: {
            slider.forceActiveFocus();
            slider.moveTo(slider.maximumValue * (mouseX - track.x) / track.width);
        }
        onPositionChanged: slider.moveTo(slider.maximumValue * (mouseX - track.x) / track.width)
    }
}
