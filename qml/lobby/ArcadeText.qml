import QtQuick
import Reelwright

Text {
    color: ArcadeStyle.ink
    font.family: ArcadeStyle.textFont
    font.bold: true
    font.pixelSize: 14
    textFormat: Text.PlainText
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
