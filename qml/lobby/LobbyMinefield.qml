pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// The lobby's minefield, for times alone: the level, a custom size, New game and the board.
ArcadeDialog {
    id: dialog

    required property Arcade arcade
    readonly property bool custom: game.level === game.levelNames.length - 1

    objectName: "mines"
    title: qsTr("Minefield")
    wantedWidth: Math.max(1100, width * 0.8)
    wantedHeight: Math.max(600, height * 0.8)
    firstFocus: board
    Component.onCompleted: {
        game.look.pixelRatio = Qt.binding(() => dialog.Screen.devicePixelRatio);
        game.enter(arcade);
    }
    onDismissed: game.table.pause()

    Item {
        anchors.fill: parent

        LobbyMines {
            id: game
        }

        Row {
            id: controls
            spacing: 8

            Repeater {
                model: game.levelNames

                ArcadeButton {
                    required property int index
                    required property string modelData

                    objectName: "mines-level-" + index
                    label: modelData
                    primary: game.level === index
                    Accessible.role: Accessible.RadioButton
                    Accessible.checked: primary
                    onActivated: {
                        game.chooseLevel(index);
                        if (!dialog.custom && !game.table.paused)
                            board.forceActiveFocus();
                    }
                }
            }
        }

        Row {
            id: sizes

            readonly property bool wrapped: controls.width + width + again.width + 40 > parent.width

            x: wrapped ? 0 : controls.width + 20
            y: wrapped ? controls.height + 8 : 0
            visible: dialog.custom
            spacing: 12

            LobbyNumber {
                objectName: "mines-width"
                label: qsTr("Width")
                value: game.columns
                onTyped: number => game.chooseSize(number, game.rows, game.mines)
            }

            LobbyNumber {
                objectName: "mines-height"
                label: qsTr("Height")
                value: game.rows
                onTyped: number => game.chooseSize(game.columns, number, game.mines)
            }

            LobbyNumber {
                objectName: "mines-mines"
                label: qsTr("Mines")
                value: game.mines
                onTyped: number => game.chooseSize(game.columns, game.rows, number)
            }
        }

        ArcadeButton {
            id: again
            objectName: "mines-new"
            anchors.right: parent.right
            label: qsTr("New game")
            primary: game.table.verdict !== ""
            onActivated: {
                game.newGame();
                board.forceActiveFocus();
            }
        }

        MineBoard {
            id: board
            anchors.fill: parent
            anchors.topMargin: (sizes.visible ? sizes.y : 0) + controls.height + 16
            tabStop: true
            part: game.look.part("minefield")
            look: game.look
            table: game.table
        }
    }
}
