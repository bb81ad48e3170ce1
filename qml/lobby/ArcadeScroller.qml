import QtQuick
import Reelwright

// Scrolls up and down, and keeps whatever has the focus in view.
Flickable {
    id: scroller

    readonly property Item focused: Window.activeFocusItem
    readonly property real overflow: Math.max(0, Math.floor(contentHeight - height))

    function scrollTo(top: real): void {
        contentY = Math.max(0, Math.min(overflow, top));
    }

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.VerticalFlick
    pixelAligned: true
    onOverflowChanged: scrollTo(contentY)
    onFocusedChanged: {
        let ancestor = focused;
        while (ancestor && ancestor !== contentItem)
            ancestor = ancestor.parent;
        if (ancestor) {
            const top = focused.mapToItem(contentItem, 0, 0).y;
            scrollTo(Math.min(top - 16, Math.max(contentY, top + focused.height + 16 - height)));
        }
    }

    MouseArea {
        parent: scroller
        x: scroller.width - width
        width: 12
        height: scroller.height
        visible: scroller.overflow > 0
        preventStealing: true
        onMouseYChanged: scroller.scrollTo(mouseY / height * scroller.contentHeight - height / 2)

        Rectangle {
            x: 4
            y: scroller.visibleArea.yPosition * scroller.height
            width: 5
            height: scroller.visibleArea.heightRatio * scroller.height
            radius: 2
            color: ArcadeStyle.quiet
            opacity: 0.6
        }
    }
}
