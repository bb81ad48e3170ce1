import QtQuick
import Reelwright

// A labelled whole number, typed or stepped with Up and Down. Its owner may answer with another value.
Row {
    id: entry

    property string label
    property int value

    signal typed(int number)

    function commit(number: int): void {
        if (number !== value)
            typed(number);
        input.text = Qt.binding(() => String(entry.value));
    }

    spacing: 6

    ArcadeText {
        height: box.height
        text: entry.label
        color: ArcadeStyle.quiet
        Accessible.ignored: true
    }

    Rectangle {
        id: box
        width: 54
        height: 36
        radius: 8
        color: ArcadeStyle.night
        border.color: input.activeFocus ? ArcadeStyle.focusRing : ArcadeStyle.edge

        TextInput {
            id: input
            objectName: entry.objectName + "-input"
            anchors.fill: parent
            horizontalAlignment: TextInput.AlignHCenter
            verticalAlignment: TextInput.AlignVCenter
            activeFocusOnTab: true
            color: ArcadeStyle.ink
            selectionColor: ArcadeStyle.edge
            font.family: ArcadeStyle.textFont
            font.bold: true
            font.pixelSize: 14
            text: String(entry.value)
            validator: RegularExpressionValidator {
                regularExpression: /[0-9]{0,4}/
            }
            onActiveFocusChanged: {
                if (activeFocus)
                    selectAll();
            }
            onEditingFinished: entry.commit(text === "" ? entry.value : Number(text))
            Keys.onUpPressed: entry.commit(entry.value + 1)
            Keys.onDownPressed: entry.commit(entry.value - 1)
            Accessible.role: Accessible.EditableText
            Accessible.name: entry.label
        }

        // The first click selects the whole number.
        MouseArea {
            anchors.fill: parent
            enabled: !input.activeFocus
            cursorShape: Qt.IBeamCursor
            onClicked: input.forceActiveFocus()
        }
    }
}
