import QtQuick

// A Repeater for a part that an edit can remove. A plain one's delegates outlive it briefly, with bindings to what is gone.
Repeater {
    Component.onDestruction: model = 0
}
