pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// Switches, makes and renames profiles, and says what is wrong with one.
ArcadeDialog {
    id: dialog

    required property LobbyProfiles profiles

    // Any change rebuilds the list, so the focus moves out of it first.
    function attempt(change: var): void {
        nameField.forceActiveFocus();
        if (change()) {
            nameField.clear();
            dismissed();
        }
    }

    title: qsTr("Who is playing?")
    wantedWidth: 640
    wantedHeight: content.height + 62
    firstFocus: nameField
    onDismissed: {
        if (profiles.name)
            profiles.problem = "";
    }

    ArcadeScroller {
        id: scroller
        anchors.fill: parent
        anchors.margins: -12
        anchors.topMargin: -6
        anchors.bottomMargin: 50
        contentHeight: content.height + 12

        Column {
            id: content
            x: 12
            y: 6
            width: scroller.width - 24
            spacing: 12

            ArcadeText {
                objectName: "profiles-problem"
                width: parent.width
                wrapMode: Text.Wrap
                lineHeight: 1.2
                text: dialog.profiles.problem || qsTr("Each profile has its own purse and its own balance in every machine.")
                color: dialog.profiles.problem ? ArcadeStyle.alarm : ArcadeStyle.quiet
                font.pixelSize: 13
            }

            ArcadeButton {
                objectName: "profiles-remedy"
                visible: label !== ""
                primary: true
                label: dialog.profiles.remedy
                onActivated: dialog.attempt(() => dialog.profiles.retry())
            }

            Grid {
                columns: 2
                spacing: 10

                Repeater {
                    model: dialog.profiles.entries

                    ArcadeButton {
                        required property var modelData

                        objectName: "profile-" + modelData.name
                        width: (content.width - 10) / 2
                        height: 44
                        primary: modelData.current
                        label: modelData.current ? qsTr("%1 (playing)").arg(modelData.name) : modelData.name
                        onActivated: dialog.attempt(() => dialog.profiles.choose(modelData.folder))
                    }
                }
            }
        }
    }

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width - actions.width - 10
        height: 36
        radius: 8
        color: ArcadeStyle.night
        border.color: nameField.activeFocus ? ArcadeStyle.focusRing : ArcadeStyle.edge
        border.width: nameField.activeFocus ? 2 : 1

        TextInput {
            id: nameField
            objectName: "profiles-name"
            anchors.fill: parent
            anchors.leftMargin: 12
            anchors.rightMargin: 12
            clip: true
            activeFocusOnTab: true
            selectByMouse: true
            maximumLength: 40
            verticalAlignment: Text.AlignVCenter
            color: ArcadeStyle.ink
            selectionColor: ArcadeStyle.edge
            font: hint.font
            onAccepted: createButton.activated()
            Accessible.role: Accessible.EditableText
            Accessible.name: hint.text

            ArcadeText {
                id: hint
                anchors.fill: parent
                visible: nameField.text === ""
                text: qsTr("Type a name")
                color: ArcadeStyle.quiet
                Accessible.ignored: true
            }
        }
    }

    Row {
        id: actions
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: 10

        ArcadeButton {
            id: createButton
            objectName: "profiles-create"
            label: qsTr("New profile")
            onActivated: dialog.attempt(() => dialog.profiles.create(nameField.text))
        }

        ArcadeButton {
            objectName: "profiles-rename"
            visible: dialog.profiles.name !== ""
            label: qsTr("Rename mine")
            onActivated: dialog.attempt(() => dialog.profiles.rename(nameField.text))
        }
    }
}
