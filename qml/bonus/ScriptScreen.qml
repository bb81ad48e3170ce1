pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// A scripted round: its track, and in the room that is left its meters, its die, coin or card, its text and its menu.
TitledScreen {
    id: script

    required property Player player
    readonly property ScriptShow show: player.bonusShow(part.partId) as ScriptShow

    ScriptTrack {
        id: track

        x: script.body.x
        y: script.body.y
        width: script.body.width
        height: script.body.height
        part: script.part
        show: script.show
        accent: script.player.look.accent
    }

    Item {
        id: panel

        readonly property int meters: script.show.meterLabels.length
        readonly property real menuHeight: Math.min(height * 0.25, script.height * 0.13) * (1 + (menu.rows - 1) * 0.5)
        readonly property real textHeight: Math.min(height * 0.15, script.height * 0.08)
        readonly property real table: height - menuHeight - textHeight * 1.5

        x: track.x + script.show.panel.x * track.width
        y: track.y + script.show.panel.y * track.height
        width: script.show.panel.width * track.width
        height: script.show.panel.height * track.height

        PartRepeater {
            model: script.show.meterLabels

            Rectangle {
                id: meter

                required property int index
                required property string modelData

                objectName: "meter-" + index
                x: index % 2 === 0 ? 0 : panel.width - width
                y: panel.table * (panel.meters > 2 ? 0.25 + Math.floor(index / 2) * 0.5 : 0.5) - height / 2
                width: panel.width * 0.26
                height: Math.min(width * 0.66, panel.table * (panel.meters > 2 ? 0.46 : 0.78))
                radius: height / 8
                color: "#50000000"
                border.color: Qt.alpha(script.player.look.accent, 0.45)
                Accessible.role: Accessible.StaticText
                Accessible.name: modelData + " " + reading.text

                Caption {
                    x: meter.width * 0.08
                    y: meter.height * 0.08
                    width: meter.width * 0.84
                    height: meter.height * 0.26
                    part: script.part
                    text: meter.modelData
                }

                Caption {
                    id: reading

                    x: meter.width * 0.08
                    y: meter.height * 0.36
                    width: meter.width * 0.84
                    height: meter.height * 0.58
                    part: script.part
                    tone: Caption.Accent
                    text: script.show.meterTexts[meter.index] ?? ""
                }
            }
        }

        // A prop's properties share one change signal. A binding that reads several of them while they are first being set
        // is taken for a loop, so these read the show.
        ScriptProp {
            id: prop

            objectName: "prop"
            x: (panel.width - width) / 2
            y: (panel.table - height) / 2 - Math.sin(script.show.toss * Math.PI) * height * (script.show.prop === ScriptProp.Coin ? 0.3 : 0.08)
            width: Math.min(panel.table, panel.width * 0.44)
            height: width
            part: script.part
            kind: script.show.prop
            face: script.show.face
            progress: script.show.toss
            Accessible.role: Accessible.Graphic
            Accessible.name: script.show.toss < 1 ? "" : script.show.prop !== ScriptProp.Coin || script.show.face === "" ? script.show.face : script.show.face === "0" ? qsTr("Tails") : qsTr("Heads")
        }

        ScriptProp {
            anchors.centerIn: prop
            width: script.height * 0.7
            height: width
            visible: script.show.burst < 1
            part: script.part
            kind: ScriptProp.Burst
            progress: script.show.burst
        }

        Caption {
            objectName: "script-text"
            y: panel.table + panel.textHeight * 0.2
            width: panel.width
            height: panel.textHeight
            part: script.part
            text: script.show.text
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }

        ScriptMenu {
            id: menu

            y: panel.height - height
            width: panel.width
            height: panel.menuHeight
            part: script.part
            player: script.player
            show: script.show
        }
    }
}
