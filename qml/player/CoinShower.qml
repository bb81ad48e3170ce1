pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// Coins thrown up from the bottom of the stage, for a large win.
Item {
    id: shower

    required property Player player

    PartRepeater {
        model: shower.player.coins

        MoneyPicture {
            required property int index
            // Steps of irrational length spread the coins evenly without a pattern.
            readonly property real across: index * 0.618034 % 1
            readonly property real lift: 0.65 + 0.35 * (index * 0.414214 % 1)
            readonly property real flight: Math.max(0, Math.min(1, (shower.player.shower - 0.55 * (index * 0.754878 % 1)) / 0.45))

            x: shower.width * (0.5 + (across - 0.5) * (0.3 + 0.8 * flight)) - width / 2
            y: shower.height * (1 - 4 * lift * flight * (1 - flight))
            width: Math.min(shower.width, shower.height) * 0.085 * lift
            height: width
            visible: flight > 0 && flight < 1
            rotation: (across - 0.5) * 900 * flight
            smooth: true
            part: shower.player.look.part("banner")
            label: shower.player.cabinet.currencyLabel
        }
    }
}
