import QtQuick
import Reelwright

ArcadeControl {
    id: toggle

    property bool checked: false

    implicitWidth: 72
    implicitHeight: 28
    radius: height / 2
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: checked
    Accessible.onToggleAction: activated()

    Rectangle {
        anchors.fill: parent
        radius: toggle.radius
        color: toggle.checked ? ArcadeStyle.gold : ArcadeStyle.night
        border.color: toggle.checked ? ArcadeStyle.gold : ArcadeStyle.edge
    }

    ArcadeText {
        x: toggle.checked ? 4 : 24
        width: parent.width - 28
        height: parent.height
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: 13
        text: toggle.checked ? qsTr("On") : qsTr("Off")
        color: toggle.checked ? ArcadeStyle.night : ArcadeStyle.quiet
        Accessible.ignored: true
    }

    Rectangle {
        x: toggle.checked ? toggle.width - 24 : 4
        y: 4
        width: 20
        height: 20
        radius: 10
        color: toggle.checked ? ArcadeStyle.raised : ArcadeStyle.quiet

        Behavior on x {
            NumberAnimation { duration: ArcadeStyle.motionTime }
        }
    }
}
