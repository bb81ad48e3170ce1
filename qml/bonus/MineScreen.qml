import QtQuick
import Reelwright

// A minefield as a machine's bonus round.
TitledScreen {
    id: mines

    required property Player player
    readonly property MineShow show: player.bonusShow(part.partId) as MineShow

    Connections {
        target: mines.show

        function onChosen(choice: int): void {
            mines.player.choose(choice);
        }
    }

    MineBoard {
        x: mines.body.x
        y: mines.body.y
        width: mines.body.width
        height: mines.body.height
        focus: mines.part.shown && mines.player.choosing && mines.player.cabinet.screen === ""
        part: mines.part
        look: mines.player.look
        table: mines.show.table
        won: mines.show.won
        pays: mines.show.pays
    }
}
