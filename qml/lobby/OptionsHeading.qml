import QtQuick
import Reelwright

ArcadeText {
    width: parent.width
    height: 40
    bottomPadding: 6
    verticalAlignment: Text.AlignBottom
    color: ArcadeStyle.gold
    font.family: ArcadeStyle.figureFont
    font.pixelSize: 21
    font.letterSpacing: 1
    Accessible.role: Accessible.Heading

    Rectangle {
        y: parent.height - 4
        width: parent.width
        height: 1
        color: ArcadeStyle.edge
    }
}
