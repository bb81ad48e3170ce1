import QtQuick
import Reelwright

// A button of a cabinet screen, in the style of the Help button: a word, a row with a value, or a note or coin.
Item {
    id: control

    required property int index
    required property PartView screenPart
    required property Player player
    // Undefined for a moment as a sheet shrinks.
    required property var button
    property bool isEntry: false
    readonly property PartView style: player.look.part("help")
    readonly property string buttonId: button ? button.id : ""
    readonly property string caption: button ? button.caption : ""
    readonly property string detail: button ? button.detail : ""
    readonly property int money: button ? button.money : 0
    readonly property bool on: button ? button.on : false
    readonly property real textHeight: Math.min(height * (player.look.forTouch ? 0.42 : 0.56), isEntry ? Math.min(width * 0.075, height * 0.42) : width)

    function press(): void {
        const cabinet = player.cabinet;
        player.stir();
        cabinet.act(buttonId);
    }

    function pressOnce(event: KeyEvent): void {
        if (!event.isAutoRepeat || money > 0)
            press();
    }

    objectName: screenPart.partId + "-" + buttonId
    activeFocusOnTab: true
    opacity: button && !button.enabled && !activeFocus ? 0.3 : 1
    Accessible.role: Accessible.Button
    Accessible.name: (caption + " " + detail).trim()
    Accessible.onPressAction: press()
    Keys.onSpacePressed: event => pressOnce(event)
    Keys.onReturnPressed: event => pressOnce(event)
    Keys.onEnterPressed: event => pressOnce(event)

    Plate {
        anchors.fill: parent
        visible: control.money === 0
        part: control.style
        borrowed: true
        guise: control.on ? Plate.ButtonOn : Plate.ButtonOff
        touch: mouse.pressed && control.style.hasPressedPicture ? Plate.Pressed : mouse.containsMouse && control.style.hasHoverPicture ? Plate.Hovered : Plate.Untouched
    }

    MoneyPicture {
        x: control.width * 0.03
        y: control.height * 0.06
        width: control.width * 0.7
        height: control.height * 0.88
        visible: control.money > 0
        part: control.screenPart
        hundredths: control.money
        label: control.player.cabinet.currencyLabel
    }

    Caption {
        x: control.width * 0.05
        y: (control.height - height) / 2
        width: control.width * (control.detail === "" ? 0.9 : 0.58)
        height: control.textHeight
        visible: control.money === 0
        part: control.style
        tone: control.on ? Caption.On : Caption.Usual
        align: control.detail === "" ? Qt.AlignHCenter : Qt.AlignLeft
        text: control.caption
    }

    Caption {
        x: control.width * (control.money > 0 ? 0.75 : 0.65)
        y: (control.height - height) / 2
        width: control.width * (control.money > 0 ? 0.22 : 0.3)
        height: control.money > 0 ? control.height * 0.36 : control.textHeight
        part: control.money > 0 ? control.screenPart : control.style
        tone: control.on ? Caption.On : Caption.Usual
        align: control.money > 0 ? Qt.AlignLeft : Qt.AlignRight
        text: control.detail
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -4
        visible: control.activeFocus || mouse.containsMouse
        color: "transparent"
        radius: 11
        border.color: control.screenPart.textColour
        border.width: control.activeFocus ? 3 : 1
    }

    MouseArea {
        id: mouse

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onPressed: control.forceActiveFocus()
        onClicked: control.press()
    }
}
