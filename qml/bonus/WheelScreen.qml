import QtQuick
import Reelwright

TitledScreen {
    id: wheel

    required property BonusScreens screens

    WheelFace {
        id: disc

        x: (wheel.width - width) / 2
        y: wheel.body.y + (wheel.body.height - height) / 2
        width: Math.min(wheel.body.width, wheel.body.height)
        height: width
        rotation: wheel.screens.wheelAngle
        smooth: true
        part: wheel.part
        screens: wheel.screens
    }

    WheelFace {
        anchors.fill: disc
        part: wheel.part
        screens: wheel.screens
        fixed: true
    }
}
