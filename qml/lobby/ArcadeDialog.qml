import QtQuick
import Reelwright

// A panel over a dimmed window. Escape dismisses it. Its owner disables what lies beneath, which keeps Tab inside.
FocusScope {
    id: dialog

    property string title
    property string closeLabel: qsTr("Close")
    property real wantedWidth: 560
    // Of the body.
    property real wantedHeight: 200
    property Item firstFocus: closeButton
    default property alias body: body.data

    signal dismissed

    anchors.fill: parent
    visible: false
    onVisibleChanged: {
        if (visible && firstFocus)
            firstFocus.focus = true;
    }
    Keys.onEscapePressed: dismissed()
    Accessible.role: Accessible.Dialog
    Accessible.name: title

    Rectangle {
        anchors.fill: parent
        color: Qt.alpha(ArcadeStyle.night, 0.8)

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            onWheel: wheel => wheel.accepted = true
        }
    }

    Rectangle {
        anchors.centerIn: parent
        width: Math.min(dialog.wantedWidth, dialog.width - 24)
        height: Math.min(dialog.wantedHeight + 90, dialog.height - 24)
        radius: 16
        border.color: Qt.darker(ArcadeStyle.gold, 1.4)
        gradient: Gradient {
            GradientStop { position: 0; color: Qt.lighter(ArcadeStyle.panel, 1.5) }
            GradientStop { position: 1; color: ArcadeStyle.panel }
        }

        ArcadeText {
            x: 24
            y: 12
            width: closeButton.x - 36
            height: 46
            text: dialog.title
            color: ArcadeStyle.gold
            font.family: ArcadeStyle.titleFont
            font.italic: true
            font.pixelSize: 30
        }

        Item {
            id: body
            anchors.fill: parent
            anchors.margins: 24
            anchors.topMargin: 70
            anchors.bottomMargin: 20
        }

        ArcadeButton {
            id: closeButton
            objectName: dialog.objectName + "-close"
            x: parent.width - width - 24
            y: 18
            label: dialog.closeLabel
            onActivated: dialog.dismissed()
        }
    }
}
