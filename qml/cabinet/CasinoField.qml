import QtQuick
import Reelwright

// The admin screen's field for the casino's name.
Item {
    id: field

    required property PartView part
    required property Player player

    Caption {
        id: label

        y: field.height * 0.17
        width: field.width * 0.23
        height: field.height * 0.66
        part: field.part
        align: Qt.AlignLeft
        text: qsTr("Casino name")
    }

    Rectangle {
        x: field.width * 0.25
        width: field.width - x
        height: field.height
        radius: 8
        color: "#55000000"
        border.color: input.activeFocus ? field.part.textColour : field.player.look.accent
        border.width: input.activeFocus ? 3 : 1.5

        // Until it is being typed in, the name is in the theme's own lettering.
        Caption {
            x: field.height / 3
            y: field.height * 0.2
            width: parent.width - 2 * x
            height: field.height * 0.6
            visible: !input.activeFocus
            part: field.part
            tone: Caption.Accent
            align: Qt.AlignLeft
            text: field.player.cabinet.casino
        }

        TextInput {
            id: input

            objectName: field.part.partId + "-casino"
            anchors.fill: parent
            anchors.leftMargin: field.height / 3
            anchors.rightMargin: field.height / 3
            activeFocusOnTab: true
            clip: true
            color: field.player.look.accent
            font.family: field.part.fontFamily
            font.pixelSize: Math.max(1, field.height * 0.52)
            maximumLength: 60
            selectByMouse: true
            selectionColor: field.player.look.accent
            selectedTextColor: field.player.look.surround
            verticalAlignment: TextInput.AlignVCenter
            Accessible.role: Accessible.EditableText
            Accessible.description: field.player.cabinet.casino
            Accessible.name: label.text
            onTextEdited: field.player.stir()
            onActiveFocusChanged: {
                if (!activeFocus)
                    field.player.cabinet.renameCasino(text);
                text = activeFocus ? field.player.cabinet.casino : "";
            }
            // Return would otherwise go on to spin the reels.
            Keys.onReturnPressed: nextItemInFocusChain(true).forceActiveFocus()
            Keys.onEnterPressed: nextItemInFocusChain(true).forceActiveFocus()
        }
    }
}
