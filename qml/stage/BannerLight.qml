import QtQuick
import Reelwright

// The shade over the stage and the rays behind the banner, while that wears a tier's or a feature's card.
Item {
    id: light

    required property PartView part
    required property Look look
    readonly property Animator animator: look.animator
    readonly property rect banner: look.part("banner").rect

    Rectangle {
        objectName: "shade"
        anchors.fill: parent
        visible: opacity > 0
        opacity: light.animator.shade
        color: "black"
    }

    BannerRays {
        objectName: "rays"
        x: light.banner.x + (light.banner.width - width) / 2
        y: light.banner.y + (light.banner.height - height) / 2
        width: Math.min(light.look.stageSize.width, light.look.stageSize.height) * 1.15
        height: width
        visible: opacity > 0
        opacity: light.animator.rayStrength
        rotation: light.animator.rayAngle
        part: light.part
        colour: light.animator.rayColour
    }
}
