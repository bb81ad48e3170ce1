import QtQuick
import Reelwright

// A large text with a smaller one under it: a feature's intro or outro, or a free-spin counter.
Item {
    id: banner

    required property PartView part
    // It springs open when it appears.
    required property bool lively

    Accessible.role: Accessible.StaticText
    Accessible.name: part.caption + " " + part.detail
    onVisibleChanged: {
        if (visible && lively)
            spring.restart();
    }

    NumberAnimation {
        id: spring

        target: banner
        property: "scale"
        from: 0.3
        to: 1
        duration: 380
        easing.type: Easing.OutBack
    }

    Plate {
        anchors.fill: parent
        part: banner.part
    }

    Caption {
        x: banner.width * 0.07
        y: banner.height * (banner.part.detail === "" ? 0.26 : 0.14)
        width: banner.width * 0.86
        height: banner.height * 0.48
        part: banner.part
        tone: Caption.Accent
        text: banner.part.caption
    }

    Caption {
        x: banner.width * 0.07
        y: banner.height * 0.64
        width: banner.width * 0.86
        height: banner.height * 0.22
        part: banner.part
        text: banner.part.detail
    }
}
