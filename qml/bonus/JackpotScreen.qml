pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// A jackpot's name and amount, in a ring of running lights.
TitledScreen {
    id: jackpot

    required property Player player
    readonly property JackpotShow show: player.bonusShow(part.partId) as JackpotShow

    BonusTile {
        id: sign

        x: jackpot.body.x + jackpot.body.width * 0.05
        y: jackpot.body.y + jackpot.body.height * 0.08
        width: jackpot.body.width * 0.9
        height: jackpot.body.height * 0.82
        part: jackpot.part

        PartRepeater {
            model: 32

            Rectangle {
                required property int index
                // Along the top from the left, and back along the bottom.
                readonly property real along: index < 16 ? index : 31 - index

                x: sign.width * (0.08 + 0.84 * along / 15) - width / 2
                y: sign.height * (index < 16 ? 0.07 : 0.93) - width / 2
                width: Math.min(sign.width * 0.03, sign.height * 0.06)
                height: width
                radius: width / 2
                color: jackpot.player.look.accent
                opacity: (index + 32 - Math.floor(jackpot.show.progress * 12)) % 3 === 0 ? 1 : 0.4
            }
        }

        Caption {
            x: sign.width * 0.08
            y: sign.height * 0.15
            width: sign.width * 0.84
            height: sign.height * 0.17
            part: jackpot.part
            text: jackpot.show.name
        }

        Caption {
            objectName: "jackpot-amount"
            x: sign.width * 0.08
            y: sign.height * 0.34
            width: sign.width * 0.84
            height: sign.height * 0.38
            part: jackpot.part
            tone: Caption.Accent
            text: jackpot.show.amount
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }

        Caption {
            x: sign.width * 0.08
            y: sign.height * 0.74
            width: sign.width * 0.84
            height: sign.height * 0.1
            part: jackpot.part
            text: jackpot.show.detail
        }
    }
}
