import QtQuick
import Reelwright

// A button in the style of `part`; by default it shows that part's own words and state.
Item {
    id: button

    required property PartView part
    property string caption: part.caption
    property string detail: part.detail
    property bool on: part.on
    property bool available: part.enabled
    property alias borrowed: face.borrowed
    readonly property int tone: on ? Caption.On : available ? Caption.Usual : Caption.Disabled
    // A wide, low button has its two words side by side.
    readonly property bool stacked: detail !== "" && height >= 44
    // A long word for "bet" would shrink the amount beside it past reading.
    readonly property bool crowded: part.detailLeads && (detail.length + 4) * height / 4 > width

    signal clicked

    Accessible.role: Accessible.Button
    Accessible.name: (detail + " " + caption).trim()
    Accessible.onPressAction: clicked()

    Plate {
        id: face

        smooth: scale !== 1
        anchors.fill: parent
        part: button.part
        guise: button.on ? Plate.ButtonOn : button.available ? Plate.ButtonOff : Plate.ButtonDisabled
        touch: !button.available ? Plate.Untouched : mouse.pressed && button.part.hasPressedPicture ? Plate.Pressed : mouse.containsMouse && button.part.hasHoverPicture ? Plate.Hovered : Plate.Untouched
        // Without a picture for the state, it answers by its size.
        scale: mouse.pressed ? (button.part.hasPressedPicture && !borrowed ? 1 : 0.94) : mouse.containsMouse && (borrowed || !button.part.hasHoverPicture) ? 1.04 : 1

        Behavior on scale {
            NumberAnimation {
                duration: 70
            }
        }

        Caption {
            smooth: face.smooth
            x: button.width * 0.1
            y: button.stacked ? button.height * 0.06 : (button.height - height) / 2
            width: button.width * 0.8
            height: Math.min(button.height * (button.stacked ? 0.6 : 0.66), button.width * (button.stacked ? 0.6 : button.caption.length === 1 && button.height > button.width && button.part.forTouch ? 0.8 : 0.42))
            part: button.part
            tone: button.tone
            text: button.stacked || button.crowded || button.detail === "" ? button.caption : button.part.detailLeads ? button.detail + " " + button.caption : button.caption + " " + button.detail
        }

        Caption {
            smooth: face.smooth
            visible: button.stacked
            x: button.width * 0.1
            y: button.height * 0.62
            width: button.width * 0.8
            height: button.height * 0.28
            part: button.part
            tone: button.tone
            text: button.detail
        }
    }

    MouseArea {
        id: mouse

        anchors.fill: parent
        enabled: button.available
        hoverEnabled: true
        cursorShape: button.available ? Qt.PointingHandCursor : Qt.ArrowCursor
        onClicked: button.clicked()
    }
}
