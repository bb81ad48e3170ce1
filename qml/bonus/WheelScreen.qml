import QtQuick
import Reelwright

TitledScreen {
    id: prize

    required property Player player
    readonly property WheelShow show: player.bonusShow(part.partId) as WheelShow

    WheelFace {
        id: disc

        x: (prize.width - width) / 2
        y: prize.body.y + (prize.body.height - height) / 2
        width: Math.min(prize.body.width, prize.body.height)
        height: width
        rotation: prize.show.angle
        smooth: true
        part: prize.part
        wheel: prize.show
    }

    WheelFace {
        anchors.fill: disc
        part: prize.part
        wheel: prize.show
        fixed: true
    }
}
