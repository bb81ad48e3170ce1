import QtQuick
import Reelwright

// The whole window: the lobby or a machine, and the dialogs over it. Only the topmost of them takes input.
Item {
    id: view

    required property Arcade arcade
    // The window puts the machine here.
    readonly property Item seat: seat
    readonly property Item topmost: notice.visible ? notice : options.visible ? options : profiles.visible ? profiles : minefield.visible ? minefield : arcade.playing ? seat : lobby

    function settleFocus(): void {
        for (const layer of [lobby, seat, minefield, profiles, options, notice])
            layer.enabled = layer === topmost;
        topmost.forceActiveFocus();
    }

    onTopmostChanged: settleFocus()
    Component.onCompleted: settleFocus()

    Keys.onPressed: event => {
        if (topmost === seat || event.isAutoRepeat)
            return;
        const action = arcade.options.keys.actionOf(event.key);
        if (action === "full-screen" || event.key === Qt.Key_F11)
            arcade.options.fullScreen = !arcade.options.fullScreen;
        else if (action === "options" && topmost === lobby)
            options.visible = true;
        else if (event.key === Qt.Key_Escape)
            arcade.options.fullScreen = false;
    }

    Binding {
        target: ArcadeStyle
        property: "reducedMotion"
        value: view.arcade.options.reducedMotion
    }

    Connections {
        target: view.arcade

        function onNoticed(title: string, text: string): void {
            // Several dropped files may each have something to say.
            noticeText.text = notice.visible ? noticeText.text + "\n\n" + text : text;
            notice.title = title;
            notice.visible = true;
        }
        function onOptionsWanted(): void {
            options.visible = true;
        }
        function onMinefieldWanted(): void {
            minefield.setSource("LobbyMinefield.qml", {
                "arcade": view.arcade
            });
            const dialog = minefield.item as ArcadeDialog;
            dialog.dismissed.connect(() => minefield.source = "");
            dialog.focus = true;
            dialog.visible = true;
        }
        function onProfilesWanted(): void {
            profiles.visible = true;
        }
    }

    LobbyScreen {
        id: lobby
        objectName: "lobby"
        anchors.fill: parent
        visible: !view.arcade.playing
        arcade: view.arcade
    }

    FocusScope {
        id: seat
        anchors.fill: parent
    }

    // Made only when it is asked for, so that the lobby starts no later for it.
    Loader {
        id: minefield
        anchors.fill: parent
        visible: status === Loader.Ready
    }

    LobbyProfileDialog {
        id: profiles
        objectName: "profiles"
        profiles: view.arcade.profiles
        onDismissed: visible = false
    }

    OptionsScreen {
        id: options
        anchors.fill: parent
        visible: false
        options: view.arcade.options
        onDismissed: visible = false
    }

    ArcadeDialog {
        id: notice
        objectName: "notice"
        wantedWidth: 700
        wantedHeight: noticeText.height
        onDismissed: visible = false
        Keys.onUpPressed: noticeScroller.scrollTo(noticeScroller.contentY - 60)
        Keys.onDownPressed: noticeScroller.scrollTo(noticeScroller.contentY + 60)
        Accessible.description: noticeText.text

        ArcadeScroller {
            id: noticeScroller
            anchors.fill: parent
            contentHeight: noticeText.height

            ArcadeText {
                id: noticeText
                objectName: "notice-text"
                width: noticeScroller.width - 14
                wrapMode: Text.Wrap
                lineHeight: 1.2
            }
        }
    }
}
