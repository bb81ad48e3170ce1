import QtQuick
import Reelwright

ArcadeControl {
    id: button

    property string text: label
    property bool primary: false
    readonly property color face: Qt.lighter(primary ? ArcadeStyle.gold : ArcadeStyle.raised, hovered ? 1.2 : 1)

    implicitWidth: caption.implicitWidth + 30
    implicitHeight: 36

    Rectangle {
        anchors.fill: parent
        radius: button.radius
        border.color: button.primary ? Qt.lighter(ArcadeStyle.gold, 1.3) : ArcadeStyle.edge
        gradient: Gradient {
            GradientStop { position: 0; color: button.face }
            GradientStop { position: 1; color: Qt.darker(button.face, 1.25) }
        }
    }

    ArcadeText {
        id: caption
        anchors.fill: parent
        anchors.margins: 4
        horizontalAlignment: Text.AlignHCenter
        text: button.text
        color: button.primary ? ArcadeStyle.night : ArcadeStyle.ink
        Accessible.ignored: true
    }
}
