pragma ComponentBehavior: Bound

import QtQuick
import Reelwright

// One of the cabinet's screens: rows of figures, entries to press, a note, and buttons along the bottom.
FocusScope {
    id: page

    required property PartView part
    required property Player player
    readonly property CabinetScreens cabinet: player.cabinet
    readonly property bool open: cabinet.screen === part.partId
    // The repeaters count the sheet's lists, and do not take them: a button then keeps the focus as its words change.
    readonly property var sheet: cabinet.sheet
    readonly property int rowCount: open ? sheet.rows.length : 0
    readonly property int entryCount: open ? sheet.entries.length : 0
    readonly property int actionCount: open ? sheet.actions.length : 0
    readonly property bool forTouch: player.look.forTouch && height > width
    readonly property real unit: Math.min(width / (forTouch ? 520 : 800), height / (forTouch ? 900 : 600))
    readonly property int entriesAcross: !forTouch ? sheet.entriesAcross : entryCount <= 7 && sheet.entriesAcross <= 2 ? 1 : Math.min(3, sheet.entriesAcross)
    readonly property real inner: Math.min(width - 56 * unit, 920 * unit)
    readonly property real edge: (width - inner) / 2
    readonly property bool bare: rowCount + entryCount === 0 && part.partId !== "voucher"

    function moveFocus(steps: int): void {
        let item = Window.activeFocusItem;
        for (let step = 0; step < Math.abs(steps); ++step)
            item = item.nextItemInFocusChain(steps > 0);
        item.forceActiveFocus(Qt.TabFocusReason);
    }

    // Up and down go by whole rows among the entries.
    function moveRow(direction: int): void {
        const entry = Window.activeFocusItem as SheetButton;
        const target = entry && entry.isEntry ? entry.index + direction * entriesAcross : -1;
        moveFocus(target < 0 ? direction : Math.min(target, entryCount) - entry.index);
    }

    function takeFocus(): void {
        if (!open || player.posing)
            return;
        let first = 0;
        while (first < entryCount && !sheet.entries[first].enabled)
            ++first;
        const startsAtEntry = first < entryCount && part.partId !== "autoplay";
        const item = startsAtEntry ? entries.itemAt(first) : actions.itemAt(entryCount > 0 ? 0 : actionCount - 1);
        if (item)
            item.forceActiveFocus();
    }

    onOpenChanged: {
        focus = false;
        refocus.restart();
    }
    onActiveFocusChanged: refocus.restart()
    onActionCountChanged: refocus.restart()
    onEntryCountChanged: refocus.restart()
    Accessible.role: Accessible.Dialog
    Accessible.name: part.caption
    Keys.onLeftPressed: moveFocus(-1)
    Keys.onRightPressed: moveFocus(1)
    Keys.onUpPressed: moveRow(-1)
    Keys.onDownPressed: moveRow(1)

    // Once the buttons are there: when the screen has opened, or the one with the focus has gone.
    Timer {
        id: refocus

        interval: 0
        onTriggered: {
            if (!page.focus || page.Window.activeFocusItem === page)
                page.takeFocus();
        }
    }

    Plate {
        anchors.fill: parent
        part: page.part
    }

    Plate {
        x: page.edge - 18 * page.unit
        y: 70 * page.unit
        width: page.inner + 36 * page.unit
        height: buttons.y - y - 6 * page.unit
        part: page.part
        guise: Plate.Card
    }

    Plate {
        x: page.edge
        y: 2 * page.unit
        width: page.inner
        height: 80 * page.unit
        part: page.part
        guise: Plate.Ribbon
    }

    // Keeps clicks from whatever the screen covers.
    MouseArea {
        anchors.fill: parent
    }

    Caption {
        x: page.edge
        y: 16 * page.unit
        width: page.inner
        height: 52 * page.unit
        part: page.part
        tone: Caption.Accent
        text: page.part.caption
    }

    Grid {
        id: rows

        readonly property int lines: Math.ceil(page.rowCount / columns)

        x: page.edge
        y: 78 * page.unit
        height: lines * Math.min(46 * page.unit, (note.y - y - (casino.visible ? casino.height + 18 * page.unit : 0)) / Math.max(1, lines), page.entryCount > 0 ? 36 * page.unit : 1e6)
        columns: page.forTouch ? 1 : page.sheet.rowsAcross
        columnSpacing: 28 * page.unit

        PartRepeater {
            model: page.rowCount

            SheetRow {
                required property int index

                objectName: page.part.partId + "-row-" + index
                width: (page.inner - (rows.columns - 1) * rows.columnSpacing) / rows.columns
                height: rows.height / Math.max(1, rows.lines)
                part: page.part
                cells: page.sheet.rows[index] ?? []
            }
        }
    }

    CasinoField {
        id: casino

        x: page.edge
        y: rows.y + rows.height + 14 * page.unit
        width: page.inner
        height: (page.forTouch ? 56 : 42) * page.unit
        visible: page.part.partId === "admin"
        part: page.part
        player: page.player
    }

    VoucherPicture {
        x: page.edge
        y: rows.y
        width: page.inner
        height: note.y - y - 6 * page.unit
        visible: page.part.partId === "voucher"
        part: page.part
        cabinet: page.cabinet
    }

    Grid {
        id: grid

        readonly property int lines: Math.max(1, Math.ceil(page.entryCount / columns))
        readonly property real lineHeight: Math.min((page.sheet.entriesAcross > 2 ? 110 : 70) * page.unit, (note.y - y) / lines - spacing)

        x: page.edge
        y: rows.y + rows.height + (page.rowCount > 0 ? 16 * page.unit : 0)
        columns: page.entriesAcross
        spacing: 10 * page.unit

        PartRepeater {
            id: entries

            model: page.entryCount

            SheetButton {
                width: (page.inner - (grid.columns - 1) * grid.spacing) / grid.columns
                height: grid.lineHeight
                screenPart: page.part
                player: page.player
                isEntry: true
                button: page.sheet.entries[index]
            }
        }
    }

    Caption {
        id: note

        objectName: page.part.partId + "-note"
        x: page.edge
        y: page.bare ? rows.y : buttons.y - 58 * page.unit
        width: page.inner
        height: buttons.y - y - 6 * page.unit
        part: page.part
        wrapSize: (page.bare ? 28 : 18) * page.unit
        text: page.open ? page.sheet.note : ""
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }

    Row {
        id: buttons

        x: (page.width - width) / 2
        y: page.height - (page.forTouch ? 82 : 62) * page.unit
        spacing: 12 * page.unit

        PartRepeater {
            id: actions

            model: page.actionCount

            SheetButton {
                width: page.forTouch ? Math.min(260 * page.unit, (page.inner + buttons.spacing) / Math.max(1, page.actionCount) - buttons.spacing) : 176 * page.unit
                height: (page.forTouch ? 62 : 42) * page.unit
                screenPart: page.part
                player: page.player
                button: page.sheet.actions[index]
            }
        }
    }
}
