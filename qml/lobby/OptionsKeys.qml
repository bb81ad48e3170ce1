pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// Two slots for each action. A slot that is activated takes the next key.
Item {
    id: table

    required property KeyBindings keys
    readonly property var actions: keys.actions
    // Slots count along each row; -1 while none waits for a key.
    property int listening: -1
    property bool refused: false
    // Tab stops at this slot alone, and the arrow keys move between them.
    property int tabStop: 0

    function hear(key: int): void {
        const action = actions[Math.floor(listening / 2)].id;
        const slot = listening % 2;
        if (key === Qt.Key_Backspace)
            keys.clear(action, slot);
        else if (key !== Qt.Key_Escape && !keys.bind(action, slot, key)) {
            refused = true;
            return;
        }
        listening = -1;
    }

    function moveFrom(place: int, key: int): bool {
        const steps = {
            [Qt.Key_Left]: -1,
            [Qt.Key_Right]: 1,
            [Qt.Key_Up]: -2,
            [Qt.Key_Down]: 2
        };
        const next = key in steps ? slots.itemAt(place + steps[key]) : null;
        if (next)
            next.forceActiveFocus();
        return key in steps;
    }

    onListeningChanged: refused = false

    OptionsHeading {
        id: heading
        text: qsTr("Keys")
    }

    ArcadeScroller {
        anchors.fill: parent
        anchors.topMargin: heading.height
        anchors.rightMargin: -16
        anchors.bottomMargin: 44
        contentHeight: grid.height + 12

        Repeater {
            model: table.actions

            ArcadeText {
                required property var modelData
                required property int index

                y: grid.y + index * 30
                width: grid.x - 8
                height: 25
                text: modelData.label
                font.pixelSize: 13
            }
        }

        Grid {
            id: grid
            x: table.width - width
            y: 6
            columns: 2
            spacing: 5

            Repeater {
                id: slots
                model: table.actions.length * 2

                ArcadeButton {
                    required property int index
                    readonly property var action: table.actions[Math.floor(index / 2)]
                    readonly property string key: action.keys[index % 2]

                    objectName: "key-" + action.id + "-" + index % 2
                    width: 104
                    height: 25
                    radius: 6
                    activeFocusOnTab: index === table.tabStop
                    primary: index === table.listening
                    opacity: key || activeFocus ? 1 : 0.45
                    text: primary ? qsTr("Press a key") : key || "–"
                    label: (index % 2 ? qsTr("%1, second key: %2") : qsTr("%1, first key: %2")).arg(action.label).arg(primary ? text : key || qsTr("none"))
                    Keys.forwardTo: primary ? [listener] : []
                    Keys.onPressed: event => event.accepted = table.moveFrom(index, event.key) || event.accepted
                    onActivated: table.listening = index
                    onActiveFocusChanged: {
                        if (activeFocus)
                            table.tabStop = index;
                        else if (primary)
                            table.listening = -1;
                    }
                }
            }
        }
    }

    Item {
        id: listener
        Keys.onPressed: event => {
            event.accepted = true;
            if (!event.isAutoRepeat)
                table.hear(event.key);
        }
    }

    ArcadeText {
        objectName: "keys-hint"
        anchors.bottom: parent.bottom
        width: parent.width - reset.width - 12
        height: reset.height
        wrapMode: Text.Wrap
        font.pixelSize: 11
        color: table.refused ? ArcadeStyle.alarm : ArcadeStyle.quiet
        text: table.refused ? qsTr("Tab, Escape and keys such as Shift are reserved. Press another key.") : table.listening >= 0 ? qsTr("Press the new key. Backspace clears the slot, and Escape cancels.") : qsTr("Choose a slot to change its key.")
    }

    ArcadeButton {
        id: reset
        objectName: "keys-reset"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        height: 32
        label: qsTr("Reset keys")
        onActivated: table.keys.reset()
    }
}
