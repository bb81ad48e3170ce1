import QtQuick
import Reelwright

// A large text or a symbol, with a smaller text under it: a feature's intro or outro, a counter, a meter or a pot.
Item {
    id: banner

    required property PartView part
    required property color accent
    // A picture may have its own words. Then only a line with figures in it is shown, in the small line's place.
    readonly property string large: part.words === "all" ? part.caption : ""
    readonly property string small: part.words === "all" ? part.detail : part.words === "none" ? "" : /\d/.test(part.caption) ? part.caption : /\d/.test(part.detail) ? part.detail : ""

    Accessible.role: Accessible.StaticText
    Accessible.name: part.caption + " " + part.detail

    Plate {
        anchors.fill: parent
        part: banner.part
    }

    Caption {
        x: banner.width * 0.07
        y: banner.height * (banner.part.detail === "" ? 0.26 : banner.part.showsTier ? 0.08 : 0.14)
        width: banner.width * 0.86
        height: banner.height * 0.48
        part: banner.part
        tone: Caption.Accent
        text: banner.large
    }

    SymbolPicture {
        x: banner.width * 0.07
        y: banner.height * 0.06
        width: banner.width * 0.86
        height: banner.height * 0.66
        part: banner.part
        symbol: banner.part.symbol
    }

    Rectangle {
        x: banner.width * 0.12
        y: banner.height * 0.85
        width: banner.width * 0.76
        height: banner.height * 0.06
        radius: height / 2
        visible: banner.part.progress >= 0
        color: Qt.rgba(banner.accent.r, banner.accent.g, banner.accent.b, 0.25)

        Rectangle {
            width: parent.width * Math.max(0, banner.part.progress)
            height: parent.height
            radius: height / 2
            color: banner.accent
        }
    }

    Caption {
        x: banner.width * 0.07
        y: banner.height * (banner.part.showsTier ? (banner.part.words === "all" ? 0.56 : 0.7) : banner.part.symbol !== "" || banner.part.words !== "all" ? 0.73 : banner.part.progress >= 0 ? 0.6 : 0.64)
        width: banner.width * 0.86
        height: banner.height * (banner.part.showsTier ? (banner.part.words === "all" ? 0.36 : 0.28) : banner.part.symbol !== "" ? 0.18 : 0.22)
        part: banner.part
        text: banner.small
    }
}
