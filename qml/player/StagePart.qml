pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// One part of the stage, in its place and of its kind.
Item {
    id: slot

    required property Player player
    required property PartView part
    readonly property bool fillsStage: part.fillsStage

    function componentFor(kind: int): Component {
        switch (kind) {
        case PartView.Image:
            return image;
        case PartView.Text:
            return text;
        case PartView.Reel:
            return reel;
        case PartView.Button:
            return button;
        case PartView.Meter:
            return meter;
        case PartView.Lines:
            return lines;
        case PartView.Highlight:
            return part.lightsBanner ? light : player.board.marksOf(part) ? marks : highlight;
        case PartView.Ladder:
            return ladder;
        case PartView.Banner:
            return banner;
        case PartView.Page:
            return page;
        case PartView.Screen:
            return cabinetScreen;
        case PartView.Emitter:
            return emitter;
        case PartView.Bonus:
            return Qt.createComponent(player.bonusQmlFile(part.partId));
        }
        return null;
    }

    objectName: part.partId
    x: fillsStage ? 0 : part.rect.x
    y: fillsStage ? 0 : part.rect.y
    z: part.layer
    width: fillsStage ? player.look.size.width : part.rect.width
    height: fillsStage ? player.look.size.height : part.rect.height
    rotation: fillsStage ? 0 : part.rotation
    opacity: part.opacity * part.motionOpacity
    enabled: part.motionOpacity > 0 || part.kind !== PartView.Button
    visible: part.shown
    // In Qt 6.4 a Loader cannot load a bound component.
    Component.onCompleted: {
        const kind = componentFor(part.kind);
        const given = part.kind === PartView.Bonus ? {
            "part": part,
            "player": player
        } : {};
        if (kind)
            (kind.createObject(slot, given) as Item).anchors.fill = slot;
    }

    transform: Matrix4x4 {
        matrix: slot.part.motionMatrix
    }

    Component {
        id: image

        Plate {
            part: slot.part
        }
    }

    Component {
        id: text

        Plate {
            part: slot.part
            Accessible.role: Accessible.StaticText
            Accessible.name: slot.part.caption

            Caption {
                anchors.fill: parent
                part: slot.part
                text: slot.part.caption
            }
        }
    }

    Component {
        id: reel

        Reel {
            part: slot.part
            valuesPart: slot.player.look.valuesPart
            stickyPart: slot.player.look.stickyPart
            dim: slot.player.look.dim
            view: slot.part.argument < slot.player.board.reels.length ? slot.player.board.reels[slot.part.argument] as ReelView : null
        }
    }

    Component {
        id: button

        StageButton {
            part: slot.part
            onClicked: slot.player.pressPart(slot.part)
        }
    }

    Component {
        id: meter

        Plate {
            part: slot.part
            Accessible.role: Accessible.StaticText
            Accessible.name: slot.part.name + " " + slot.part.caption

            Caption {
                x: fillsMeter ? 0 : slot.width * 0.06
                y: fillsMeter ? 0 : slot.height * 0.33
                width: slot.width * (fillsMeter ? 1 : 0.88)
                height: slot.height * (fillsMeter ? 1 : 0.64)
                part: slot.part
                text: slot.part.caption
            }
        }
    }

    Component {
        id: lines

        LineOverlay {
            part: slot.part
            board: slot.player.board
        }
    }

    Component {
        id: highlight

        WinLayer {
            part: slot.part
            player: slot.player
        }
    }

    Component {
        id: marks

        MarkLayer {
            part: slot.part
            player: slot.player
        }
    }

    Component {
        id: ladder

        Ladder {
            part: slot.part
            board: slot.player.board
            accent: slot.player.look.accent
        }
    }

    Component {
        id: banner

        Banner {
            part: slot.part
            accent: slot.player.look.accent
        }
    }

    Component {
        id: light

        BannerLight {
            objectName: "shade"
            part: slot.part
            smooth: GraphicsInfo.api !== GraphicsInfo.Software
        }
    }

    Component {
        id: emitter

        ParticleField {
            part: slot.part
            board: slot.player.board
        }
    }

    Component {
        id: cabinetScreen

        CabinetScreen {
            part: slot.part
            player: slot.player
        }
    }

    Component {
        id: page

        HelpScreen {
            part: slot.part
            player: slot.player
        }
    }
}
